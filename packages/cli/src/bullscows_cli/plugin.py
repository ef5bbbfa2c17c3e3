"""What `bc` adds to the engine: its store, its way of asking and telling, and its commands."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bullscows import IO, Command, Phrase, RecordStore, TomlStore, Wording, hookimpl

FRONTEND = "cli"

_SUMMARIES = {
    "play": "Play a game.",
    "daily": "Play today's board, the same for everyone.",
    "judge": "Score one guess.",
    "count": "Count the answers that fit some clues.",
    "records": "Show bests and streaks; export, import or reset them.",
    "rules": "List the rule sets, or print one as a file.",
    "plugins": "List the plugins, and who answers each hook.",
    "challenge": "Make a code and a link for a secret that you choose.",
    "sheet": "Write a printable board for pencil and paper.",
}


@hookimpl(trylast=True)
def bullscows_commands() -> Iterable[Command]:
    return [
        Command(name, summary, f"bullscows_cli.commands.{name}:app")
        for name, summary in _SUMMARIES.items()
    ]


@hookimpl(trylast=True)
def bullscows_record_store(frontend: str, warn: Callable[[Phrase], None]) -> RecordStore | None:
    return TomlStore(warn=warn) if frontend == FRONTEND else None


@hookimpl(trylast=True)
def bullscows_io(frontend: str, wording: Wording, options: Mapping[str, Any]) -> IO | None:
    if frontend != FRONTEND:
        return None
    from .game_io import choose_io

    return choose_io(wording, options)
