"""Counting outcomes, where the solver spends most of its time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

#: From here on, comparing whole rows beats counting cell by cell.
MANY_GUESSES = 40
#: Sums of bytes are several times as fast as wider ones, but stop here.
_BYTE = 255
#: Below so many cells, one call for all outcomes is quicker than a call for each.
_SMALL = 30_000


def count_outcomes(outcomes: Array, wanted: Sequence[int]) -> Array:
    """[answer, guess] -> outcome becomes [wanted outcome, guess] -> how many answers give it."""
    answers, guesses = outcomes.shape
    if guesses < MANY_GUESSES:
        cells = outcomes + np.arange(0, 256 * guesses, 256)
        return np.bincount(cells.ravel("K"), minlength=256 * guesses).reshape(-1, 256).T[wanted]
    if answers <= _BYTE:
        return _count_in_bytes(outcomes, wanted)
    counts = np.zeros((len(wanted), guesses), np.int32)
    for start in range(0, answers, _BYTE):
        counts += _count_in_bytes(outcomes[start : start + _BYTE], wanted)
    return counts


def _count_in_bytes(outcomes: Array, wanted: Sequence[int]) -> Array:
    if outcomes.size < _SMALL:
        keys = np.array(wanted, np.uint8)[:, None]
        marks = (outcomes.reshape(1, -1) == keys).view(np.uint8).reshape(-1, *outcomes.shape)
        return np.asarray(np.add.reduce(marks, axis=1, dtype=np.uint8))
    counts = np.empty((len(wanted), outcomes.shape[1]), np.uint8)
    for row, outcome in zip(counts, wanted, strict=True):
        np.add.reduce((outcomes == outcome).view(np.uint8), axis=0, out=row)
    return counts
