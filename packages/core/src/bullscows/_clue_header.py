"""The header row of a table of clues."""

import re
from typing import NamedTuple

from . import _notation
from ._clue_line import Line
from ._rules import Rules
from ._text import fold_case

_GUESS = ("guess", "guesses", "code", "number", "word", "try", "추측", "숫자", "입력")
_SCORE = ("score", "result", "feedback", "clue", "response", "결과", "점수", "판정")


class Header(NamedTuple):
    """Which column holds what. `delimiter` is `None` for spaces."""

    delimiter: str | None
    width: int
    guess: int
    #: The column of bulls and that of cows, or the one column of whole scores.
    score: tuple[int, ...]

    @property
    def cows_first(self) -> bool:
        return self.score[0] > self.score[-1]

    def pick(self, row: str) -> Line | None:
        """The row's guess and score, or `None` if it does not have these columns."""
        cells = _cells(row, self.delimiter)
        needed = max(self.guess, *self.score) + 1
        # An unquoted `1,2` under a single score column spills into the next cell.
        if len(cells) < needed or any(cells[self.width :]):
            return None
        parts = [cells[column] for column in self.score]
        # An empty cell may be a zero or an oversight, so the score counts as missing.
        score = " ".join(parts) if all(parts) else ""
        return Line(cells[self.guess].lstrip("='").strip('"'), score)


def read_header(text: str, rules: Rules) -> Header | None:
    delimiter = next((mark for mark in "\t;,|" if mark in text), None)
    names = [fold_case(cell).strip(": ") for cell in _cells(text, delimiter)]
    if any(name.isdigit() for name in names):
        return None
    roles = _notation.labels(rules)
    columns = {roles[name]: index for index, name in enumerate(names) if name in roles}
    if "b" in columns:
        columns.setdefault("cow" if "bull" in columns else "bull", columns["b"])
    if "bull" in columns and "cow" in columns:
        score: tuple[int, ...] = (columns["bull"], columns["cow"])
    else:
        score = tuple(index for index, name in enumerate(names) if name in _SCORE)[:1]
    if not score:
        return None
    guesses = [names.index(name) for name in _GUESS if name in names]
    if guesses:
        return Header(delimiter, len(names), guesses[0], score)
    # With no guess column it is a header only if little else is there: "Cows and bulls" is a title.
    others = [index for index in range(len(names)) if index not in score]
    if len(score) == 2 and others == [0]:
        return Header(delimiter, len(names), 0, score)
    if len(score) == 2 and not others:
        return Header(delimiter, 3, 0, (score[0] + 1, score[1] + 1))
    return None


def _cells(row: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return [cell.strip('"') for cell in re.findall(r'"[^"]*"|[^\s:]+', row)]
    import csv

    cells = next(csv.reader([row.replace("\0", "\ufffd")], delimiter=delimiter), [])
    return [cell.strip() for cell in cells]
