"""How threads share the work.

Every thread runs the whole search. One that comes to a guess that another is working on
puts it last, by when the memo usually has the result. Claims only change the order in which
guesses are tried, so a lost or stale one is harmless.
"""

import numpy as np

from .compiler import inlined
from .fingerprints import Fingerprint, scramble
from .state import Shared

SLOTS = 1 << 12
CLAIM_FROM = 40  # work on a smaller set is over too soon to be worth sharing


@inlined
def ticket_for(key: Fingerprint, guess: int) -> int:
    return int(np.int64(scramble(key[0] + np.uint64(guess))))


@inlined
def is_claimed(shared: Shared, ticket: int) -> bool:
    return bool(shared.claims[ticket & (SLOTS - 1)] == ticket)


@inlined
def claim(shared: Shared, ticket: int) -> None:
    shared.claims[ticket & (SLOTS - 1)] = ticket


@inlined
def release(shared: Shared, ticket: int) -> None:
    shared.claims[ticket & (SLOTS - 1)] = 0
