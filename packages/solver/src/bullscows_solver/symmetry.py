"""Symbols and positions that the rules cannot tell apart. Only the standard judge has these."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bullscows import Code, Rules

from .table import Array, Table


def symbol_classes(rules: Rules) -> list[list[str]]:
    """Groups of symbols that are allowed in the same positions, each ascending."""
    classes: dict[tuple[bool, ...], list[str]] = {}
    for symbol in rules.symbols:
        classes.setdefault(tuple(symbol in own for own in rules.choices), []).append(symbol)
    return list(classes.values())


def is_symmetric(table: Table) -> bool:
    return table.standard and table.rules.words is None


def symbols_in(table: Table, guesses: Iterable[int]) -> frozenset[int]:
    return frozenset(table.symbols[:, list(guesses)].ravel().tolist())


def representatives(table: Table, guesses: Array, used: frozenset[int]) -> Array:
    """For each guess, whether it is the lowest of those that differ only in unused symbols.

    Symbols that no guess has `used` yet are interchangeable, so it is enough to bring them in
    in ascending order.
    """
    keep = np.ones(len(guesses), bool)
    if not is_symmetric(table):
        return keep
    symbols = table.symbols.take(guesses, axis=1)
    for members in symbol_classes(table.rules):
        fresh = [n for n in map(table.rules.symbols.index, members) if n not in used]
        if len(fresh) < 2:
            continue
        turn = np.zeros(len(table.rules.symbols), np.uint8)
        turn[fresh] = np.arange(1, len(fresh) + 1)
        reached = np.zeros(len(guesses), np.uint8)
        for turns in turn.take(symbols):
            keep &= turns <= reached + 1
            np.maximum(reached, turns, out=reached)
    return keep


class Relabelling(NamedTuple):
    """Position `i` takes what stood at `order[i]`, under its new name."""

    order: Sequence[int]
    names: dict[str, str]

    def __call__(self, code: Code) -> Code:
        return tuple(self.names[code[position]] for position in self.order)


def find_relabelling(rules: Rules, old: Sequence[Code], new: Sequence[Code]) -> Relabelling | None:
    """The first symmetry of the rules that turns each old code into its new one."""
    classes = symbol_classes(rules)
    class_of = {symbol: n for n, members in enumerate(classes) for symbol in members}

    def extend(order: list[int], names: dict[str, str]) -> Iterator[Relabelling]:
        place = len(order)
        if place == rules.length:
            yield Relabelling(order, _completed(names, classes))
            return
        for source in range(rules.length):
            if source in order or rules.choices[source] != rules.choices[place]:
                continue
            pairs = {(a[source], b[place]) for a, b in zip(old, new, strict=True)} | {
                *names.items()
            }
            one_to_one = len(dict(pairs)) == len({b for _, b in pairs}) == len(pairs)
            if one_to_one and all(class_of[a] == class_of[b] for a, b in pairs):
                yield from extend([*order, source], dict(pairs))

    return next(extend([], {}), None)


def _completed(names: dict[str, str], classes: list[list[str]]) -> dict[str, str]:
    """Pair off the symbols that are left, lowest with lowest."""
    pairs = (
        zip(
            [symbol for symbol in members if symbol not in names],
            [symbol for symbol in members if symbol not in names.values()],
            strict=True,
        )
        for members in classes
    )
    return names | dict(itertools.chain.from_iterable(pairs))
