"""The solver's hooks. Every start of `bc` imports this, so the rest is imported on demand."""

from collections.abc import Iterable
from importlib import import_module

from bullscows import Command, Judge, Page, Player, Rules, Strategy, hookimpl


def _command(
    name: str, summary: str, *, in_repl: bool = False, after_game: bool = False
) -> Command:
    target = f"bullscows_solver.commands.{name}:main"
    return Command(name, summary, target, in_repl=in_repl, after_game=after_game)


def _strategy(name: str, module: str, summary: str) -> Strategy:
    def start(rules: Rules, judge: Judge) -> Player:
        players = import_module(f"bullscows_solver.strategies.{module}")
        player: Player = players.STRATEGIES[name](rules, judge)
        return player

    return Strategy(name, summary, start)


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
    return [
        _strategy("lowest", "simple", "The lowest answer that fits."),
        _strategy("random", "simple", "Any answer that fits."),
        _strategy("casual", "simple", "Like a person, who now and then overlooks a clue."),
        _strategy("minimax", "one_step", "The smallest worst part (Knuth's)."),
        _strategy("expected", "one_step", "The smallest expected part."),
        _strategy("entropy", "one_step", "The most information."),
        _strategy("parts", "one_step", "The most parts."),
        _strategy("larmouth", "one_step", "Entropy, with a bonus for a guess that may win."),
        _strategy("optimal", "optimal", "The advice of `bc solve`: optimal where it is proven."),
    ]


@hookimpl(trylast=True)
def bullscows_pages() -> Iterable[Page]:
    from .web.pages import PAGES

    return PAGES
