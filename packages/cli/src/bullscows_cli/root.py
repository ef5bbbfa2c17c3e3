"""The program itself: its help, its version and shell completion."""

import contextlib
import io
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from bullscows import BullscowsError, Command, __version__
from bullscows.commands import Call, load_command, run_command

from .typer_apps import new_app, run_app

_HELP = """Bulls and Cows. With no command, it starts a game.

Called like the calculator (piped input, -l, a file), `bc` hands over to the next bc on PATH.
`bullscows` is always the game.

\b
Examples:
  bc play --digits 4
  bc daily
  bc count 123:1,1 356:1,0
"""


def run_root(call: Call, commands: Mapping[str, Command]) -> int:
    class Commands(TyperGroup):
        def list_commands(self, ctx: Any) -> list[str]:
            # `play` and its kin first, then the other packages' commands.
            return sorted(commands, key=lambda name: "bullscows_cli." not in commands[name].target)

        def get_command(self, ctx: Any, cmd_name: str) -> Any:
            if cmd_name not in commands:
                return None
            return TyperCommand(cmd_name, help=commands[cmd_name].summary)

        def resolve_command(self, ctx: Any, args: list[str]) -> Any:
            """Reached only by completion, which needs one command's flags."""
            if args[0] not in commands:
                return None, None, args[1:]
            return args[0], _completable(commands[args[0]], call), args[1:]

    app = new_app(completion=True)

    @app.callback(cls=Commands, help=_HELP, invoke_without_command=True)
    def root(
        version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    ) -> None:
        if version:
            print(f"bullscows {__version__}")

    return run_app(app, call)


def _completable(command: Command, call: Call) -> Any:
    with contextlib.suppress(BullscowsError):
        if isinstance(target := load_command(command), typer.Typer):
            return typer.main.get_command(target)
    # Any other command's flags are read off its help.
    text = io.StringIO()
    with contextlib.suppress(BullscowsError), contextlib.redirect_stdout(text):
        run_command(command, replace(call, args=["--help"]))
    flags = sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text.getvalue())))

    class Flags(TyperCommand):
        def shell_complete(self, ctx: Any, incomplete: str) -> Any:
            from typer._click.shell_completion import CompletionItem

            wanted = (flag for flag in flags if incomplete and flag.startswith(incomplete))
            return [CompletionItem(flag) for flag in wanted]

    return Flags(command.name, context_settings={"ignore_unknown_options": True})
