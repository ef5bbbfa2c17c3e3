"""Text as people type it, and text that is safe to show them."""

import unicodedata
from collections.abc import Sequence

#: What may stand between the symbols of a code. The last two come along with pasted text.
SEPARATORS = " ,\t\r\n\u00a0\u200b\ufeff"

# Only the full-width forms: NFKC would also turn look-alikes such as "²" into digits.
_NARROW = {point: point - 0xFEE0 for point in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_TO_SPACE = dict.fromkeys(map(ord, SEPARATORS), 0x20)
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def normalise(text: str) -> str:
    """Narrow full-width forms and compose accents and Hangul."""
    return unicodedata.normalize("NFC", text.translate(_NARROW))


def fold_case(text: str) -> str:
    """The form in which two spellings of one symbol are equal."""
    return text.lower().replace("ς", "σ")


def split_words(text: str) -> list[str]:
    """The runs of text between separators."""
    return [word for word in text.translate(_TO_SPACE).split(" ") if word]


def split_letters(text: str) -> list[str]:
    """The characters that are no separators, each with its combining marks."""
    letters: list[str] = []
    for character in "".join(split_words(text)):
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def printable(text: str) -> str:
    """Spell out control and direction characters, so that a user's text stays text."""
    if text.isprintable():
        return text
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character) in _UNSAFE else character
        for character in text
    )


def shorten(text: str, limit: int = 40) -> str:
    """Cut text that is only quoted back to its author."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def span(symbols: Sequence[str]) -> str:
    """Name some symbols briefly: `0–9`, or `red, green, blue`."""
    if len(symbols) > 3 and all(len(symbol) == 1 for symbol in symbols):
        first = ord(symbols[0])
        if [ord(symbol) for symbol in symbols] == list(range(first, first + len(symbols))):
            return f"{symbols[0]}–{symbols[-1]}"
    return shorten(", ".join(symbols), 120)
