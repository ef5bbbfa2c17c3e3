"""The `bc` and `bullscows` programs. Nothing else in this package is public."""

import sys


def main() -> int:
    """`bullscows`, which is always the game."""
    from .program import run

    return run("bullscows", sys.argv[1:])


def bc() -> int:
    """`bc`, which is the game unless it is called like the calculator."""
    from . import calculator

    if calculator.is_meant(sys.argv[1:]):
        return calculator.hand_over(sys.argv[1:])
    from .program import run

    return run("bc", sys.argv[1:])
