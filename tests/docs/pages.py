"""Reading the commands out of the README and the docs."""

import re
from typing import NamedTuple

from programs import ROOT

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


class Block(NamedTuple):
    kind: str
    option: str
    text: str


def blocks(name):
    fenced = re.findall(r"^```(\w*) ?(.*)\n((?s:.*?))^```$", PAGES[name].read_text("utf-8"), re.M)
    return [Block(*parts) for parts in fenced]


def exchanges(text):
    """The commands of a console block, each with the output shown after it."""
    return [part.partition("\n")[::2] for part in re.split(r"^\$ ", text, flags=re.M)[1:]]


def matches(expected, output):
    """`...` stands for any text, and alone on a line for any lines."""
    pattern = re.escape(_tidy(expected)).replace(re.escape("\n...\n"), r"\n(?:.*\n)?")
    return re.fullmatch(pattern.replace(re.escape("..."), ".*"), _tidy(output), re.S) is not None


def _tidy(text):
    return "".join(f"\n{line.rstrip()}" for line in text.strip("\n").splitlines()) + "\n"
