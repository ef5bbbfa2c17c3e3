"""Messages as values, to be worded later in the reader's language."""

import re
from collections.abc import Mapping
from typing import ClassVar

from ._messages import CATALOGUE
from ._text import printable

LANGUAGES = ("en", "ko")

#: Templates by key, in the order of `LANGUAGES`.
Messages = Mapping[str, tuple[str, str]]


class Phrase:
    """A message key with its values. A key that no catalogue has is itself the template.

    `{name}` inserts a value, and `{name|one|many}` picks a form by it. Values may be phrases.
    """

    #: A subclass brings its own templates here.
    messages: ClassVar[Messages] = {}

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def word(self, language: str = "en", messages: Messages | None = None) -> str:
        """The text in one language, safe to print."""
        templates = (messages or {}).get(self.key) or self.messages.get(self.key)
        templates = templates or CATALOGUE.get(self.key)
        template = templates[LANGUAGES.index(language)] if templates else printable(self.key)

        def fill(field: re.Match[str]) -> str:
            name, one, many = field.groups()
            if name not in self.values:
                return field[0]
            value = self.values[name]
            if one is not None:
                return one if value == 1 else many
            if isinstance(value, Phrase):
                return value.word(language, messages)
            return f"{value:,}" if isinstance(value, int) else printable(str(value))

        return re.sub(r"\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}", fill, template)

    def __str__(self) -> str:
        return self.word()


class BullscowsError(Phrase, Exception):
    """Bad input, or a fault that the user can put right. Frontends show it in one line."""


class Refusal(BullscowsError):  # noqa: N818 - the game's own word for it
    """Why some text is no valid guess.

    `code` is stable: `too_long`, `symbol`, `length`, `repeated`, `leading_zero` or `word`.
    """

    @property
    def code(self) -> str:
        return self.key.split(".")[1]
