"""What the search is given, and how that is laid out for it."""

from dataclasses import dataclass

import numpy as np

from .fingerprints import code_prints
from .group import find_group
from .lanes import LANES, aligned_zeros
from .limits import UnsearchableError
from .state import MAX_OUTCOMES, WIN, Array, Game


@dataclass(frozen=True)
class Puzzle:
    """A rule set as arrays."""

    codes: Array  # [guess, position] -> symbol, counted from 0
    answers: Array  # [answer] -> the guess that is this answer
    scores: Array  # [guess, answer] -> a byte that stands for the score
    standard_judge: bool  # if so, the scores need no checking for symmetry


def lay_out(puzzle: Puzzle) -> Game:
    scores, outcomes = _outcome_table(puzzle)
    group = find_group(
        puzzle.codes, puzzle.answers, None if puzzle.standard_judge else puzzle.scores
    )
    shape = (len(group.position_run), len(group.symbol_run))
    weights = np.random.default_rng(0).integers(1 << 64, size=shape, dtype=np.uint64)
    return Game(
        scores=scores.reshape(-1),
        stride=scores.shape[1],
        guesses=len(puzzle.codes),
        outcomes=outcomes,
        as_guess=puzzle.answers.astype(np.uint16),
        codes=group.codes,
        symbol_run=group.symbol_run,
        position_run=group.position_run,
        orders=group.orders,
        symmetric=group.symmetric,
        weights=weights,
        prints=code_prints(group.codes[puzzle.answers], weights),
        effort=_effort(len(puzzle.answers)),
    )


def _outcome_table(puzzle: Puzzle) -> tuple[Array, int]:
    """The scores with a row for each answer, renumbered from WIN up, and how many there are."""
    guesses, answers = puzzle.scores.shape
    wins = puzzle.scores[puzzle.answers, np.arange(answers)]
    counts = sum(np.bincount(row, minlength=256) for row in puzzle.scores)
    if np.any(wins != wins[0]) or counts[wins[0]] != answers:
        raise UnsearchableError(
            "the exact search needs a judge that gives the winning score to the answer alone"
        )
    used = [score for score in np.flatnonzero(counts) if score != wins[0]]
    if len(used) >= MAX_OUTCOMES:
        raise UnsearchableError(f"the exact search takes at most {MAX_OUTCOMES} different scores")
    outcome_of = np.full(256, WIN, np.uint8)
    outcome_of[used] = np.arange(1, len(used) + 1)

    table = aligned_zeros(answers, -(-guesses // LANES) * LANES, np.uint8)
    table[:, guesses:] = WIN + 1  # padding: guesses that split nothing
    for start in range(0, guesses, LANES):
        block = outcome_of.take(puzzle.scores[start : start + LANES])
        table[:, start : start + len(block)] = block.T
    return table, len(used) + 1


def _effort(answers: int) -> Array:
    """About how many guesses a part of each size takes in all, in sixteenths."""
    sizes = np.arange(answers + 1)
    return np.rint(16 * sizes * (1 + 0.56 * np.log(np.maximum(sizes, 1)))).astype(np.int64)
