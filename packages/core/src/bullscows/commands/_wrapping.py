"""Sentences that break between words on a terminal, and stay whole in a pipe."""

import shutil
import sys
import textwrap
import unicodedata

#: Longer lines are hard to read, however wide the terminal.
MAX_COLUMNS = 100


def wrap(text: str, columns: int | None = None) -> str:
    """Fit each line into `columns`, by default the terminal's. A link or a code stays whole."""
    if columns is None:
        if not sys.stdout.isatty():
            return text
        columns = shutil.get_terminal_size().columns
    width = min(max(columns, 1), MAX_COLUMNS)
    return "\n".join(_wrap_line(line, width) for line in text.split("\n"))


def _wrap_line(line: str, width: int) -> str:
    # textwrap counts characters, so each wide one is given a filler for its second column.
    widened = "".join(c + "\0" * (unicodedata.east_asian_width(c) in "WF") for c in line)
    if len(widened) <= width:
        return line
    parts = textwrap.wrap(widened, width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(parts).replace("\0", "")
