"""Every size limit. Past one, the refusal comes before anything is built."""

MAX_ANSWERS = 5_000_000
MAX_LENGTH = 10
MAX_SYMBOLS = 100
MAX_TRIES = 1_000
MAX_LINE = 1_000
MAX_CLUES = 1_000
MAX_NAME = 100
SMALL_FILE_MB = 1
LARGE_FILE_MB = 20
