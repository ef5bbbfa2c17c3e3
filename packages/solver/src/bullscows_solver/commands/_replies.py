"""What a line typed to `bc crack` means."""

import itertools
import re
import unicodedata

from bullscows import BullscowsError, Code, Refusal, Rules, read_score
from bullscows.commands import spoken_command

from .._messages import SolverError

_WORDS = {
    "yes": "yes y win won correct right 정답 맞아 맞음 네 예",
    "undo": "undo u 취소 무르기",
    "fix": "fix 수정",
    "quit": "q",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_GAP = re.compile(r"\s*(?:->|[→:=,\s])\s*")


def meaning_of(text: str, rules: Rules, *, expects_code: bool) -> str | None:
    """A key of `_WORDS`, or one of the core's commands. Only `fix` has more after it."""
    first, *rest = unicodedata.normalize("NFKC", text).lower().split() or [""]
    meaning = _MEANINGS.get(first.lstrip(":/").rstrip(".!"))
    if meaning == "fix" or (meaning == "undo" and not rest):
        return meaning
    if expects_code and _code_in(text, rules):  # a secret may be “help”, “quit” or “right”
        return None
    return spoken_command(text, None) or (None if rest else meaning)


def without_guess(text: str, guess: Code, rules: Rules) -> str:
    """The score in a line that may repeat the guess first, like `134 0 1`."""
    if is_score(text, rules):
        return text
    line = unicodedata.normalize("NFKC", text)
    for gap in itertools.islice(_GAP.finditer(line), rules.length):
        code, rest = _code_in(line[: gap.start()], rules), line[gap.end() :]
        if code == guess and rest:
            return rest
        if code and is_score(rest, rules):
            other = rules.format(code)
            raise SolverError("crack.other_guess", other=other, guess=rules.format(guess))
    return text


def is_score(text: str, rules: Rules) -> bool:
    try:
        read_score(text, rules)
    except BullscowsError as error:
        return error.key != "score.unreadable"
    return True


def error_code(error: BullscowsError) -> str:
    """A stable name for what was wrong, whatever hint came with it."""
    if isinstance(cause := error.values.get("cause"), BullscowsError):
        return error_code(cause)
    return error.code if isinstance(error, Refusal) else error.key


def _code_in(text: str, rules: Rules) -> Code | None:
    try:
        return rules.parse(text)
    except Refusal:
        return None
