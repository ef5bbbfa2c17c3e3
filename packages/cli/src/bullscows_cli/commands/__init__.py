"""One module for each sub-command, so that a run imports only its own."""
