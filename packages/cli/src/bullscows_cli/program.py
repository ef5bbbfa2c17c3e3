"""From the command line to one command. Only that command's code is imported."""

import gc
import os
import re
import sys
from collections.abc import Callable, Sequence

from bullscows import Command, Engine, Phrase
from bullscows.commands import Call, guarded, language_in, load_command, run_command

from . import plugin
from .messages import CliError

_ROOT_FLAGS = ("-h", "--help", "--version", "--install-completion", "--show-completion")
_SWITCHES = ("--json", "--repeats", "--share")


def make_engine(warn: Callable[[Phrase], None]) -> Engine:
    return Engine({plugin.FRONTEND: plugin}, warn=warn)


def run(prog: str, args: Sequence[str]) -> int:
    language = language_in(args)
    status = guarded(lambda: _dispatch(prog, list(args), language), language)
    gc.freeze()  # or Python would search every imported module for garbage on the way out
    return status


def _dispatch(prog: str, args: list[str], language: str) -> int:
    completing = f"_{prog.upper()}_COMPLETE" in os.environ

    def warn(phrase: Phrase) -> None:
        if not completing:
            print(phrase.word(language), file=sys.stderr)

    engine = make_engine(warn)
    commands = engine.commands()
    args = _rejoin_signs(args)
    leading = _leading_flags(args)
    rest = args[leading:]
    if completing or (rest and rest[0] in _ROOT_FLAGS):
        from .root import run_root

        return run_root(Call(engine, rest, prog, language), commands)
    if rest[:1] == ["help"] and "help" not in commands:
        return _dispatch(prog, [*rest[1:2], "--help"], language)
    # `bc --digits 4 1234` plays, where `bc --digits 4 count` counts.
    if not rest or (leading and rest[0] not in commands):
        name = "play"
    else:
        name, args = rest[0], [*rest[1:], *args[:leading]]
    if name not in commands:
        raise _unknown(prog, name, list(commands))
    return _run(commands[name], Call(engine, args, f"{prog} {name}", language))


def _leading_flags(args: Sequence[str]) -> int:
    """How many arguments are a command's flags that stand before its name."""
    count = 0
    while count < len(args) and args[count].startswith("-") and args[count] not in _ROOT_FLAGS:
        count += 1 if args[count] in _SWITCHES or "=" in args[count] else 2
    return min(count, len(args))


def _rejoin_signs(args: Sequence[str]) -> list[str]:
    """The shell splits the score in `123:+1 -2`, and the second half would pass for a flag."""
    joined: list[str] = []
    for argument in args:
        if joined and re.fullmatch(r"-\d", argument) and re.search(r"\+\d$", joined[-1]):
            joined[-1] += f" {argument}"
        else:
            joined.append(argument)
    return joined


def _run(command: Command, call: Call) -> int:
    target = load_command(command)
    # Typer takes longer to import than most commands take to run, so it is never imported to ask.
    typer = sys.modules.get("typer")
    if typer is None or not isinstance(target, typer.Typer):
        return run_command(command, call)
    from .typer_apps import run_app

    return run_command(command, call, main=lambda call: run_app(target, call))


def _unknown(prog: str, name: str, known: list[str]) -> CliError:
    import difflib

    nearest = difflib.get_close_matches(name.lower(), known, n=1) or ["play"]
    return CliError("command.unknown", prog=prog, name=name[:40], nearest=nearest[0])
