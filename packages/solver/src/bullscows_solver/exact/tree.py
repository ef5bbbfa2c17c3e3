"""A strategy, as the search hands it back."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Tree:
    """A guess, and what to do after each score that does not win."""

    guess: int
    may_win: bool
    branches: dict[int, "Tree"]

    @cached_property
    def histogram(self) -> dict[int, int]:
        """How many answers take each number of guesses."""
        wins = []
        level = [self]
        while level:
            wins.append(sum(tree.may_win for tree in level))
            level = [branch for tree in level for branch in tree.branches.values()]
        return {guesses: answers for guesses, answers in enumerate(wins, 1) if answers}

    @property
    def total(self) -> int:
        return sum(guesses * answers for guesses, answers in self.histogram.items())

    @property
    def worst(self) -> int:
        return max(self.histogram)

    @property
    def at_worst(self) -> int:
        return self.histogram[self.worst]
