"""A rule set is data: what a code looks like, and how many tries there are."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from pathlib import Path

from . import _guess, _rule_checks
from ._codes import CodeSpace
from ._phrase import BullscowsError, Refusal
from ._score import Code
from ._text import fold_case, split_letters
from ._words import WordList, spell

DIGITS = "0123456789"


@dataclass(frozen=True)
class Terms:
    """What players call the parts of a score. Give an irregular plural as `match|matches`."""

    bull: str = "bull"
    cow: str = "cow"
    out: str = "out"


@dataclass(frozen=True)
class Rules:
    """One way to play. Impossible or oversized rules raise `BullscowsError`."""

    name: str
    _: KW_ONLY
    length: int = 3
    #: A string of letters, or a sequence of whole words. Default: 0–9, or the words' letters.
    symbols: Sequence[str] = ()
    repeats: bool = False
    leading_zero: bool = True
    tries: int = 10
    #: Each position's own symbols, in place of `length` and `symbols`.
    positions: Sequence[Sequence[str]] = ()
    words: WordList | None = None
    terms: Terms = Terms()
    #: How scores are written unless the player chooses; one of `NOTATIONS`.
    notation: str = "words"
    #: Whether a frontend that can should draw the symbols as coloured pegs.
    pegs: bool = False
    summary: str = ""
    #: The rule set that this is another size of. Menus fold variants under it.
    variant_of: str = ""

    def __post_init__(self) -> None:
        # As in a rule file, plain data will do for these two.
        if isinstance(self.terms, dict):
            object.__setattr__(self, "terms", Terms(**self.terms))
        if self.words is not None and not isinstance(self.words, WordList):
            object.__setattr__(self, "words", WordList(self.words))
        _rule_checks.check_values(self)
        positions = tuple(_rule_checks.clean_symbols(own, "positions") for own in self.positions)
        if positions:
            object.__setattr__(self, "length", len(positions))
            symbols = tuple(dict.fromkeys(symbol for own in positions for symbol in own))
        else:
            symbols = _rule_checks.clean_symbols(self.symbols or self._default_symbols(), "symbols")
        object.__setattr__(self, "positions", positions)
        object.__setattr__(self, "symbols", symbols)
        _rule_checks.check_shape(self)

    def _default_symbols(self) -> Sequence[str]:
        if self.words is None:
            return DIGITS
        sources = (self.words.answers, self.words.guesses)
        found = {s for source in sources for word in spell(source, self.length) for s in word}
        if letters := [symbol for symbol in found if symbol[0].isalnum()]:
            return letters
        raise BullscowsError("rules.no_words", field="words", length=self.length)

    @cached_property
    def choices(self) -> tuple[Code, ...]:
        """The symbols allowed at each position."""
        first, *rest = map(tuple, self.positions or [self.symbols] * self.length)
        return (tuple(s for s in first if self.leading_zero or s != "0"), *rest)

    @cached_property
    def answers(self) -> Sequence[Code]:
        """Every code that can be the secret, ascending."""
        if self.words is None:
            return self._space
        if not (words := self._fitting(self.words.answers)):
            raise BullscowsError("rules.no_words", field="words", length=self.length)
        return tuple(sorted(words))

    @cached_property
    def guesses(self) -> Sequence[Code]:
        """Every valid guess, ascending. Only a word list makes these more than the answers."""
        if self.words is None:
            return self._space
        return tuple(sorted(self._fitting(self.words.guesses).union(self.answers)))

    @cached_property
    def separator(self) -> str:
        """What stands between symbols: nothing, or a space where symbols are whole words."""
        return " " if any(len(split_letters(symbol)) > 1 for symbol in self.symbols) else ""

    @cached_property
    def has_cows(self) -> bool:
        """Whether any symbol can stand in more than one position."""
        return sum(map(len, self.choices)) > len(self.symbols)

    @cached_property
    def unit(self) -> str:
        """What one symbol is called: `digit`, `peg`, `letter`, `word` or `symbol`."""
        if self.pegs or self.separator:
            return "peg" if self.pegs else "word"
        if all(symbol in DIGITS for symbol in self.symbols):
            return "digit"
        return "letter" if all(symbol[0].isalpha() for symbol in self.symbols) else "symbol"

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rules that play alike, whatever their names. Stored records rely on it."""
        import hashlib
        import json

        choices = [sorted(map(fold_case, offered)) for offered in self.choices]
        words = [self.answers, self.guesses] if self.words else []
        essence = json.dumps([choices, self.repeats and self.has_cows, self.tries, words])
        return hashlib.sha256(essence.encode()).hexdigest()[:10]

    def parse(self, text: str) -> Code:
        """Read a guess as a person typed it, or raise `Refusal`."""
        return _guess.parse(self, text)

    def parse_secret(self, text: str) -> Code:
        """Read a chosen secret, which must be one of the answers."""
        secret = self.parse(text)
        if secret not in self.answers:
            raise Refusal("refused.word.secret", word=self.format(secret))
        return secret

    def check_start(self, text: str) -> Refusal | None:
        """What is already wrong with a guess that is still being typed."""
        return _guess.check_start(self, text)

    def format(self, code: Code) -> str:
        """A code as it is shown, and as `parse` reads it back."""
        return self.separator.join(code)

    @cached_property
    def _space(self) -> CodeSpace:
        distinct = not self.repeats and not self.positions
        return CodeSpace(tuple(self.symbols), self.choices, distinct=distinct)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold_case(symbol): symbol for symbol in self.symbols}

    def _fitting(self, source: Sequence[str] | Path) -> set[Code]:
        spellings, first = self._spellings, frozenset(self.choices[0])
        known = frozenset(spellings)
        codes = (
            tuple(map(spellings.__getitem__, word))
            for word in spell(source, self.length)
            if known.issuperset(word) and (self.repeats or len(set(word)) == self.length)
        )
        return {code for code in codes if code[0] in first}
