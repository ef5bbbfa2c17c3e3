"""The solver's messages, in English and Korean."""

from bullscows import BullscowsError, Messages

from . import cracking, review, study

MESSAGES: Messages = {**cracking.MESSAGES, **review.MESSAGES, **study.MESSAGES}


class SolverError(BullscowsError):
    """An error worded from the solver's own messages."""

    messages = MESSAGES
