"""The built-in strategies. Each module has `STRATEGIES`: a way to start each, by name."""
