"""Lists of clues, from a file as it was saved or from a command line."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import _notation
from ._clue_header import Header, read_header
from ._clue_line import Line, is_code, is_guess, read_line, separate, split_line
from ._limits import MAX_CLUES, MAX_LINE
from ._notation import Reading
from ._phrase import BullscowsError
from ._rules import Rules
from ._score import Clue, Code, Score
from ._text import SEPARATORS, normalise, shorten


class _Entry(NamedTuple):
    #: Where it stood, as the key and values of the message that says so.
    place: dict[str, object]
    line: Line
    cows_first: bool = False


def read_clues(
    rules: Rules,
    text: str = "",
    arguments: Sequence[str] = (),
    *,
    source: str = "",
    notation: str | None = None,
) -> list[Clue]:
    """The clues in a file's `text`, then those in `arguments`. `source` names the file in errors.

    A lone `B` is decided from all of them, else by `notation`.
    """
    entries = [*_file_entries(text, rules, source), *_argument_entries(arguments, rules)]
    if len(entries) > MAX_CLUES:
        raise BullscowsError("clue.too_many", limit=MAX_CLUES)
    read: list[tuple[Code, Reading]] = []
    clues = []
    entry = None
    try:
        for entry in entries:
            read.append(read_line(entry.line, rules))
        deciding = [reading for _, reading in read if reading.b_means]
        for entry, (guess, reading) in zip(entries, read, strict=True):
            bulls, cows = score = _notation.decide(reading, deciding, rules, notation)
            turned = entry.cows_first and reading.bare
            clues.append(Clue(guess, Score(cows, bulls) if turned else score))
    except BullscowsError as error:
        raise _located(error, entry.place if entry else {}) from None
    return clues


def _located(error: BullscowsError, place: dict[str, object]) -> BullscowsError:
    if "line" not in place:
        return BullscowsError("in.clue", cause=error, **place)
    return BullscowsError("in.line" if place["path"] else "in.text", cause=error, **place)


def _argument_entries(arguments: Sequence[str], rules: Rules) -> Iterator[_Entry]:
    """The shell splits an unquoted `123:1S 2B`; an argument that starts no clue is joined on."""
    texts: list[str] = []
    for argument in map(normalise, arguments):
        if texts and not _starts_clue(argument, split_line(texts[-1], rules), rules):
            texts[-1] += " " + argument
        elif argument.strip():
            texts.append(argument)
        if texts and len(texts[-1]) > MAX_LINE:
            raise BullscowsError("refused.too_long", limit=MAX_LINE)
    for text in texts:
        for clue in separate(text, rules):
            yield _Entry({"clue": shorten(clue.strip())}, split_line(clue, rules))


def _starts_clue(argument: str, previous: Line, rules: Rules) -> bool:
    line = split_line(argument, rules)
    if not is_code(previous.guess, rules):
        return bool(previous.score)
    is_label = line.guess.lower() in _notation.labels(rules)
    if line.score and _notation.read(argument, rules) is None:
        return is_guess(line.guess, rules) or not is_label
    begins_code = is_guess(line.guess, rules) or (rules.separator and line.guess in rules.symbols)
    return bool(previous.score and begins_code and not is_label)


def _file_entries(text: str, rules: Rules, source: str) -> list[_Entry]:
    entries: list[_Entry] = []
    header: Header | None = None
    announced: tuple[int, dict[str, object]] | None = None
    comment = r"(^|[\s,;\"])(//|#).*" if "#" not in rules.symbols else r"(^|\s)//.*"
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        place: dict[str, object] = {"path": source, "line": number}
        if len(raw) > MAX_LINE:
            raise _located(BullscowsError("refused.too_long", limit=MAX_LINE), place)
        if not raw or len(entries) > MAX_CLUES:
            continue
        raw = normalise(raw).replace("\ufeff", "").rstrip("\x1a")
        # "#" also heads a column of turn numbers.
        row = raw if re.match(r'"?#"?[,;\t]', raw) and not entries else re.sub(comment, "", raw)
        bare = row.strip(SEPARATORS + ';"')
        if not bare or bare.startswith("```"):  # a chat's code fence
            continue
        if not entries:
            if found := read_header(row, rules):
                header = found
                continue
            if re.fullmatch("[0-9]{1,4}", bare) and announced is None:
                announced = (int(bare), place | {"text": bare})
                continue
            if header is None and _is_title(row, rules):
                continue
        if picked := header and header.pick(row):
            entries.append(_Entry(place, picked))
        else:
            cows_first = bool(header and header.cows_first)
            entries += [
                _Entry(place, split_line(c, rules), cows_first) for c in separate(row, rules)
            ]
    if announced and announced[0] != len(entries) <= MAX_CLUES:
        count, place = announced
        if is_guess(str(place["text"]), rules):
            raise _located(BullscowsError("clue.no_score", guess=place["text"]), place)
        raise _located(BullscowsError("clue.miscount", said=count, found=len(entries)), place)
    if not entries and header is None and announced is None and _has_words(text, comment):
        raise BullscowsError("clue.none")
    return entries


def _has_words(text: str, comment: str) -> bool:
    """A file that is all title is most likely the wrong file, or for other rules."""
    return any(character.isalnum() for character in re.sub(comment, "", text, flags=re.M))


def _is_title(row: str, rules: Rules) -> bool:
    """Neither half looks like part of a clue. A first clue with one typo is still reported."""
    line = split_line(row, rules)
    reading = _notation.read(line.score, rules) if line.score else None
    has_score = reading is not None and sum(reading.score) + reading.lone_b <= rules.length
    if rules.words is not None:  # a title may well begin with a word from the list
        return not has_score and not (is_guess(line.guess, rules) and re.match(r"\d", line.score))
    return not has_score and not is_guess(line.guess, rules)
