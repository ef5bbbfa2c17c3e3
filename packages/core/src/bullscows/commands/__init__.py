"""For writing a sub-command that behaves like the built-in ones, in `bc` and in the REPL.

def main(call: Call) -> int:
    parser = Parser(call, "Print the highest answer that fits.", example="123:1,1")
    options = parser.add_clues().add_rules().read()
    rules = parser.rules(options)
    ...
"""

from ._flags import RULE_FLAGS, Flag, choose_rules
from ._gathering import gather_clues
from ._parser import Parser
from ._running import Call, guarded, language_in, load_command, print_json, read_line, run_command
from ._words import spoken_command
from ._wrapping import wrap

__all__ = [
    "RULE_FLAGS",
    "Call",
    "Flag",
    "Parser",
    "choose_rules",
    "gather_clues",
    "guarded",
    "language_in",
    "load_command",
    "print_json",
    "read_line",
    "run_command",
    "spoken_command",
    "wrap",
]
