"""How a strategy did against every answer, as `stats` and `optimize` report it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from bullscows import Wording

from .layout import bar, columns


@dataclass(frozen=True)
class Tally:
    #: How many answers took each number of guesses, the winning guess included.
    histogram: Mapping[int, int]

    @property
    def secrets(self) -> int:
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        return sum(guesses * answers for guesses, answers in self.histogram.items())

    @property
    def average(self) -> float:
        return self.total / self.secrets

    @property
    def worst(self) -> int:
        return max(self.histogram)

    def json(self) -> dict[str, object]:
        return {
            "secrets": self.secrets,
            "total": self.total,
            "average": self.average,
            "worst": self.worst,
            "histogram": {str(guesses): n for guesses, n in sorted(self.histogram.items())},
        }

    def figures(self) -> dict[str, str]:
        """The headline figures as text, by the key of their label."""
        return {
            "tally.secrets": f"{self.secrets:,}",
            "tally.total": f"{self.total:,}",
            "tally.average": f"{self.average:.4f}",
            "tally.worst": str(self.worst),
        }

    def text(self, wording: Wording) -> str:
        """The figures and a bar chart. `wording` needs the solver's messages."""
        figures = [[wording.say(label), figure] for label, figure in self.figures().items()]
        most = max(self.histogram.values())
        counts = [(n, self.histogram.get(n, 0)) for n in range(1, self.worst + 1)]
        chart = [[str(n), f"{count:,}", bar(count / most, 40)] for n, count in counts]
        heading = wording.say("tally.histogram")
        return "\n".join([*columns(figures, "<>"), "", heading, *columns(chart, ">><")])


class Branching(Protocol):
    """A guess of a book or of a search, with what follows each score."""

    @property
    def may_win(self) -> bool: ...

    @property
    def branches(self) -> Mapping[Any, "Branching"]: ...


def tally_of(root: Branching) -> Tally:
    wins, level = [], [root]
    while level:
        wins.append(sum(node.may_win for node in level))
        level = [branch for node in level for branch in node.branches.values()]
    return Tally({guesses: answers for guesses, answers in enumerate(wins, 1) if answers})
