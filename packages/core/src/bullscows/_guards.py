"""Wrappers that keep a plugin's fault from becoming a traceback."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ._counter import Candidates, all_candidates
from ._files import reason
from ._phrase import BullscowsError, Phrase
from ._records import Records, RecordStore
from ._rules import Rules
from ._score import Clue, Code, Judge, Score, standard_judge

Warn = Callable[[Phrase], None]


def as_phrase(error: BaseException) -> Phrase:
    return error if isinstance(error, Phrase) else Phrase("{reason}", reason=reason(error))


def plugin_fault(plugin: str, error: BaseException) -> Phrase:
    return Phrase("plugin.failed", plugin=plugin, reason=as_phrase(error))


def guard_judge(judge: Judge, plugin: str, rules: Rules) -> Judge:
    """Try the judge once, so that a plainly broken one is passed over before the game begins."""
    if judge is standard_judge:
        return judge

    def score(secret: Code, guess: Code) -> Score:
        return Score(*map(operator.index, judge(secret, guess)))

    def guarded(secret: Code, guess: Code) -> Score:
        try:
            return score(secret, guess)
        except Exception as error:
            # No other judge can take over: its scores would not fit the ones already given.
            raise BullscowsError("plugin.judge", plugin=plugin, reason=reason(error)) from error

    score(rules.answers[0], rules.answers[-1])
    return guarded


@dataclass(frozen=True, eq=False)
class GuardedCandidates:
    """A plugin's counter. When it fails, the built-in one catches up and takes over."""

    inner: Candidates
    plugin: str
    rules: Rules
    judge: Judge
    warn: Warn
    clues: tuple[Clue, ...] = ()

    def __len__(self) -> int:
        return len(self.inner)

    def __iter__(self) -> Iterator[Code]:
        return iter(self.inner)

    def narrow(self, clue: Clue) -> Candidates:
        clues = (*self.clues, clue)
        try:
            narrowed = self.inner.narrow(clue)
            len(narrowed)
        except Exception as error:
            self.warn(plugin_fault(self.plugin, error))
            narrowed = all_candidates(self.rules, self.judge)
            for earlier in clues:
                narrowed = narrowed.narrow(earlier)
            return narrowed
        return replace(self, inner=narrowed, clues=clues)


@dataclass(frozen=True)
class GuardedStore:
    """Unreadable records are a warning, and any failure to save is a `BullscowsError`."""

    inner: RecordStore
    warn: Warn

    def load(self) -> Records:
        try:
            records = self.inner.load()
            return Records(records.best, records.daily)
        except Exception as error:
            self.warn(Phrase("store.unreadable", reason=as_phrase(error)))
            return Records()

    def update(self, change: Callable[[Records], Records]) -> None:
        try:
            self.inner.update(change)
        except BullscowsError:
            raise
        except Exception as error:
            raise BullscowsError("store.failed", reason=reason(error)) from error
