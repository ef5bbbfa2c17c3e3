"""The solver's hooks. Every start of `bc` imports this, so the rest is imported on demand."""

from collections.abc import Iterable

from bullscows import Command, Strategy, hookimpl


def _command(
    name: str, summary: str, *, in_repl: bool = False, after_game: bool = False
) -> Command:
    target = f"bullscows_solver.commands.{name}:main"
    return Command(name, summary, target, in_repl=in_repl, after_game=after_game)


@hookimpl(trylast=True)
def bullscows_commands() -> Iterable[Command]:
    return [
        _command("list", "List the answers that fit some clues."),
        _command("solve", "Give the best next guess for some clues."),
        _command("crack", "Think of a code, and score the computer's guesses.", in_repl=True),
        _command("review", "See the skill and luck in a game.", in_repl=True, after_game=True),
        _command("stats", "Play a strategy against every answer."),
        _command("optimize", "Search for the best strategy, and prove it."),
    ]


@hookimpl(trylast=True)
def bullscows_strategies() -> Iterable[Strategy]:
    return []
