"""Strategies that rate every valid guess by the parts into which it splits the answers."""

import functools
from collections.abc import Sequence

import numpy as np

from bullscows import Candidates, Clue, Code, Judge, Rules

from .. import measures
from .._messages import SolverError
from ..playout import Progress, SelfPlaying, play_out
from ..position import Position
from ..symmetry import representatives
from ..table import table_for
from ..tally import Tally

#: The most valid guesses, under the standard judge and under a plugin's.
_MAX_GUESSES, _MAX_SLOW_GUESSES = 50_000, 1_500


class OneStepPlayer(SelfPlaying):
    def __init__(self, measure: measures.Measure, rules: Rules, judge: Judge) -> None:
        self._measure, self._table = measure, table_for(rules, judge)
        limit, guesses = (
            _MAX_GUESSES if self._table.standard else _MAX_SLOW_GUESSES,
            len(rules.guesses),
        )
        if guesses > limit:
            raise SolverError("strategy.too_large", rules=rules.name, guesses=guesses, limit=limit)
        self._start = Position(self._table, self._table.answers)

    def __call__(self, clues: Sequence[Clue], candidates: Candidates) -> Code:
        return self._table.code(self._choose(self._start.after(*clues)))

    def tally(self, progress: Progress) -> Tally:
        return play_out(self._start, self._choose, progress)

    def _choose(self, position: Position) -> int:
        table, answers = self._table, position.answers
        if len(answers) <= 2:
            return int(answers[0])
        if len(answers) < 22 and table.sizes(answers, answers).max(axis=0).min() == 1:
            guesses = answers
        else:
            guesses = table.guesses[representatives(table, table.guesses, position.used)]
        ranks = measures.ranks(
            self._measure, table.sizes(answers, guesses), np.isin(guesses, answers)
        )
        return int(guesses[ranks.argmin()])


STRATEGIES = {
    name: functools.partial(OneStepPlayer, getattr(measures, name))
    for name in ("minimax", "expected", "entropy", "parts", "larmouth")
}
