from typing import Annotated

import typer

from bullscows import Game, Refusal, challenge_game

from ..games import Guesses, Share, run_game
from ..messages import CliError
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(rules=True, notation=True)
def play(
    setting: Setting,
    guesses: Guesses = None,
    secret: Annotated[
        str | None, typer.Option(metavar="CODE", help="Choose the answer. Sets no record.")
    ] = None,
    challenge: Annotated[
        str | None, typer.Option(metavar="CODE", help="Play a challenge code or link.")
    ] = None,
    share: Share = False,
    as_json: AsJson = False,
) -> int:
    """Play a game. The exit status is 0 for a win, and 1 if it is lost or left unfinished.

    \b
    Example:
      bc play --digits 4
      bc play --secret 472 --json 123 456 472
    """
    return run_game(setting, _game(setting, secret, challenge), guesses, json=as_json, share=share)


def _game(setting: Setting, secret: str | None, challenge: str | None) -> Game:
    if challenge is not None:
        if secret is not None or setting.rule_arguments:
            raise CliError("play.challenge_alone", flag=[*setting.rule_arguments, "--secret"][0])
        return challenge_game(setting.engine, challenge)
    try:
        return setting.engine.new_game(setting.rules, secret)
    except Refusal as refusal:
        raise CliError.about("play.secret", refusal) from None
