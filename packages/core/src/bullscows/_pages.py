"""What plugins hand to the web exporter."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Script:
    """A JavaScript module: the web frontend's answer to the store and I/O hooks."""

    path: Path


@dataclass(frozen=True)
class Page:
    """An addition to the site, chosen with `bc web build --with NAME`."""

    name: str
    summary: str
