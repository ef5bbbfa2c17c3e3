from typing import Annotated

import typer

from bullscows import parse_day

from ..games import Guesses, Share, run_game
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(notation=True)
def daily(
    setting: Setting,
    guesses: Guesses = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="A past board. Sets no record.")
    ] = None,
    share: Share = False,
    as_json: AsJson = False,
) -> int:
    """Play today's board: 3 digits, the same for everyone, new at midnight in Korea.

    \b
    Example:
      bc daily
      bc daily --date 2026-01-01
    """
    engine = setting.engine
    game = engine.daily_game(None if date is None else parse_day(date))
    note = setting.narrator.next_board(engine.until_next_board()) if game.mode == "daily" else None
    return run_game(setting, game, guesses, json=as_json, share=share, note=note)
