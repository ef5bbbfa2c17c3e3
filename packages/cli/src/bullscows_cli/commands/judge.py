from typing import Annotated

import typer

from bullscows import Code, Refusal, Rules
from bullscows.commands import print_json

from ..messages import CliError
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(rules=True, notation=True)
def judge(
    setting: Setting,
    secret: Annotated[str, typer.Argument(metavar="SECRET")],
    guess: Annotated[str, typer.Argument(metavar="GUESS")],
    as_json: AsJson = False,
) -> int:
    """Score GUESS against SECRET.

    \b
    Example:
      bc judge 123 321
      bc judge --digits 4 --notation 1A2B 4271 1234
    """
    rules = setting.rules
    codes = _parse(rules, secret, "judge.secret"), _parse(rules, guess, "judge.guess")
    score = setting.engine.judge(rules)(*codes)
    if as_json:
        print_json(score._asdict())
    else:
        print(setting.narrator.score(score, rules))
    return 0


def _parse(rules: Rules, text: str, which: str) -> Code:
    try:
        return rules.parse(text)
    except Refusal as refusal:
        raise CliError.about(which, refusal) from None
