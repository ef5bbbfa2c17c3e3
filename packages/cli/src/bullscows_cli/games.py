"""Running one game, for `play` and `daily`."""

import shlex
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from bullscows import Game, View, challenge_code, play

from .plugin import FRONTEND
from .typer_apps import Setting

Guesses = Annotated[
    list[str] | None,
    typer.Argument(metavar="GUESS", help="Played first; further guesses are read as lines."),
]
Share = Annotated[bool, typer.Option("--share", help="End with a result to paste into a chat.")]


def run_game(setting: Setting, game: Game, guesses: Sequence[str] | None, **options: object) -> int:
    """Play it to the end, and give the exit status."""
    engine = setting.engine
    io = engine.io(FRONTEND, setting.narrator, guesses=guesses or (), **options)
    view = play(game, io, engine.store(FRONTEND))
    if not options["json"]:
        if view.status == "playing":
            print(setting.narrator.say("game.unfinished"), file=sys.stderr)
        elif view.turns and sys.stdout.isatty():
            print("", *_offers(setting, view), sep="\n")
    return 0 if view.status == "won" else 1


def _offers(setting: Setting, view: View) -> list[str]:
    """What can be done with a finished game, as command lines to copy."""
    rules, say = view.rules, setting.narrator.say
    flags = setting.rule_arguments if rules == setting.rules else ["--rules", rules.name]
    if rules not in (setting.rules, setting.engine.rulesets().get(rules.name)):
        return []  # rules from inside a challenge have no name to give to another command
    clues = [f"{rules.format(guess)}:{bulls},{cows}" for guess, (bulls, cows) in view.clues]
    offers = [
        say("play.offer", command=f"{setting.prog} {shlex.join([command.name, *flags, *clues])}")
        for command in setting.engine.commands().values()
        if command.after_game
    ]
    if view.mode == "ordinary" and view.answer:
        code = challenge_code(setting.engine, rules, rules.format(view.answer))
        offers.append(say("play.dare", command=f"{setting.prog} play --challenge {code}"))
    return offers
