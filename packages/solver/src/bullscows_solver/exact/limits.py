"""What the search can take on. This needs no compiler, so a refusal comes at once."""

from .state import MAX_CODES

MEGABYTE = 1 << 20
DEFAULT_MEMORY = 2048 * MEGABYTE
SLOT_BYTES = 16

_PROCESS_BYTES = 400 * MEGABYTE  # Python and numba, at the peak of compiling
_BYTES_PER_THREAD_AND_GUESS = 400
_FEWEST_SLOTS = 1 << 16


class UnsearchableError(ValueError):
    """The search cannot take these rules, or not in the memory allowed."""


def memo_slots(guesses: int, answers: int, threads: int, memory: int) -> int:
    """How large the memo may grow with the whole process inside `memory` bytes."""
    if guesses > MAX_CODES:
        raise UnsearchableError(
            f"these rules have {guesses:,} codes, and the exact search takes at most {MAX_CODES:,}"
        )
    tables = 2 * guesses * answers  # the caller's scores, and the search's own copy
    fixed = _PROCESS_BYTES + tables + threads * guesses * _BYTES_PER_THREAD_AND_GUESS
    slot_bytes = SLOT_BYTES * 3 // 2  # while it doubles, the old memo is there too
    slots = (memory - fixed) // slot_bytes
    if slots < _FEWEST_SLOTS:
        needed = -(-(fixed + _FEWEST_SLOTS * slot_bytes) // MEGABYTE)
        raise UnsearchableError(
            f"the exact search needs at least {needed:,} MB for these rules,"
            f" and may use {memory // MEGABYTE:,} MB"
        )
    return 1 << (slots.bit_length() - 1)
