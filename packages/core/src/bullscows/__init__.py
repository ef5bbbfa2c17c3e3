"""Bulls and Cows. This is the whole public API, with `bullscows.commands` and `.testing`."""

from ._challenge import challenge_code, challenge_game, challenge_link
from ._clues import read_clues
from ._contributions import Command, Player, Strategy
from ._counter import Candidates
from ._daily import parse_day
from ._engine import Engine
from ._files import home, read_text, write_text
from ._game import Game, Turn, View
from ._json import event_json
from ._loop import GIVE_UP, IO, Ended, Event, Move, Refused, Scored, Started, play
from ._narrator import Narrator
from ._notation import read_score
from ._pages import Page, Script
from ._phrase import LANGUAGES, BullscowsError, Messages, Phrase, Refusal
from ._policy import Outcome
from ._record_formats import export_records, import_records
from ._records import Records, RecordStore
from ._rule_checks import NOTATIONS
from ._rule_file import rules_to_toml
from ._rules import Rules, Terms
from ._score import Clue, Code, Judge, Score, standard_judge
from ._share import share_text
from ._store import TomlStore
from ._text import printable
from ._wording import Wording
from ._words import WordList
from .hookspecs import hookimpl

__version__ = "0.1.0+bc"

# fmt: off
__all__ = [  # noqa: RUF022 - by topic
    "Engine", "hookimpl", "Command", "Strategy", "Player", "Page", "Script",
    "Rules", "Terms", "WordList", "rules_to_toml",
    "Code", "Score", "Clue", "Judge", "standard_judge", "Candidates",
    "Game", "View", "Turn", "play", "IO", "Move", "GIVE_UP",
    "Event", "Started", "Scored", "Refused", "Ended", "Outcome", "event_json",
    "Records", "RecordStore", "TomlStore", "export_records", "import_records",
    "read_clues", "read_score", "parse_day", "NOTATIONS",
    "share_text", "challenge_code", "challenge_link", "challenge_game",
    "Wording", "Narrator", "Phrase", "Messages", "LANGUAGES", "BullscowsError", "Refusal",
    "home", "read_text", "write_text", "printable",
]
# fmt: on
