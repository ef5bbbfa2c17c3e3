"""The game's values in the player's language and notation."""

import os
import sys
from collections.abc import Sequence

from . import _notation
from ._messages import CATALOGUE
from ._phrase import LANGUAGES, BullscowsError, Messages, Phrase
from ._rules import Rules
from ._score import Score
from ._text import printable, shorten, span

_USUAL_TERMS = ("bull", "cow", "strike", "ball", "out")


def choose_language(wanted: str | None = None) -> str:
    """`wanted` (`ko`, `ko_KR`, `en-GB`), else the locale's language, else English."""
    if wanted:
        language = wanted.lower().replace("-", "_").partition("_")[0].partition(".")[0]
        if language not in LANGUAGES:
            known = ", ".join(LANGUAGES)
            raise BullscowsError("language.unknown", name=shorten(wanted), known=known)
        return language
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import locale

        name = locale.getlocale()[0] or ""
    if name not in ("C", "POSIX"):
        name = os.environ.get("LANGUAGE") or name
    prefix = name.lower().replace("-", "_").replace(":", "_").replace(".", "_").partition("_")[0]
    return "ko" if prefix in ("ko", "korean") else "en"


class Wording:
    """Words things for one reader. `messages` adds a package's own templates to the catalogue."""

    def __init__(
        self, language: str = "en", notation: str | None = None, messages: Messages | None = None
    ) -> None:
        self.language = choose_language(language)
        self.notation = _notation.notation_named(notation) if notation else None
        self._messages = messages or {}

    def say(self, message: str | Phrase, /, **values: object) -> str:
        """A catalogue key with its values, or a phrase such as an error."""
        phrase = Phrase(message, **values) if isinstance(message, str) else message
        return phrase.word(self.language, self._messages)

    def templates(self, prefixes: Sequence[str] = ("",)) -> dict[str, str]:
        """The catalogue's raw templates, for a frontend that fills them in itself."""
        column = LANGUAGES.index(self.language)
        catalogue = {**CATALOGUE, **self._messages}
        return {k: texts[column] for k, texts in catalogue.items() if k.startswith(tuple(prefixes))}

    def term(self, role: str, rules: Rules, count: int = 2) -> str:
        """What `count` of a `bull`, `cow` or `out` is called under these rules."""
        term: str = getattr(rules.terms, role)
        if self.language != "en" and term in _USUAL_TERMS:
            return self.say(f"term.{role}")
        return _notation.term_forms(term)[count != 1 and role != "out"]

    def score(self, score: Score, rules: Rules) -> str:
        """`1 bull, 2 cows`, or the same in the chosen notation."""
        notation = self.notation or rules.notation
        if notation != "words":
            return _notation.write(score, rules, notation)
        parts = [
            self.say("score.part", n=count, term=self.term(role, rules, count))
            for role, count in zip(("bull", "cow"), score, strict=True)
            if count
        ]
        return self.say("score.join").join(parts) or self.term("out", rules)

    def describe(self, rules: Rules) -> str:
        """`3 digits of 0–9, no repeats`, unless the rules have their own summary."""
        if rules.summary:
            return printable(rules.summary)
        size = Phrase(f"unit.{rules.unit}", n=rules.length)
        if rules.positions:
            choices = "; ".join(span(own) for own in rules.positions)
            return self.say("describe.positions", size=size, choices=choices)
        kind = "describe.words" if rules.words else "describe.symbols"
        parts = [
            self.say(kind, size=size, symbols=span(rules.symbols)),
            self.say("describe.repeats" if rules.repeats else "describe.no_repeats"),
        ]
        if not rules.leading_zero:
            parts.append(self.say("describe.no_zero"))
        return ", ".join(parts)

    def legend(self, rules: Rules) -> str:
        """One line on what a score means."""
        terms = {role: self.term(role, rules, 1) for role in ("bull", "cow")}
        return self.say("legend.both" if rules.has_cows else "legend.bulls", **terms)
