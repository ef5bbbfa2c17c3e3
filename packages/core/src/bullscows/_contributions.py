"""What plugins hand over by name: commands and strategies."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from ._counter import Candidates
from ._rules import Rules
from ._score import Clue, Code, Judge


@dataclass(frozen=True)
class Command:
    """A sub-command of `bc`. Its code is imported only when it is run."""

    name: str
    summary: str
    #: `module:attribute` of a `main(call: bullscows.commands.Call) -> int`, or of a Typer app.
    target: str
    _: KW_ONLY
    #: Whether the REPL has it too. It must be a `main(call)` that reads with `call.ask`.
    in_repl: bool = False
    #: Whether to offer it when a game is over. It gets that game's clues as its arguments.
    after_game: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.target, str):
            raise TypeError("a command's target is a string, like 'my_module:main'")
        if (
            not self.name.replace("-", "").replace("_", "").isalnum()
            or self.name != self.name.lower()
        ):
            raise ValueError(f"a command's name is one lower-case word, not {self.name!r}")


#: Picks the next guess from the clues so far and the answers that fit them, never the secret.
Player = Callable[[Sequence[Clue], Candidates], Code]


@dataclass(frozen=True)
class Strategy:
    """A way for the computer to guess."""

    name: str
    summary: str
    #: Prepares a player for some rules, or raises `BullscowsError` if it cannot play them.
    start: Callable[[Rules, Judge], Player]
