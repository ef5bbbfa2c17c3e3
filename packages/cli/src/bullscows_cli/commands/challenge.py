from typing import Annotated

import typer

from bullscows import Refusal, challenge_code, challenge_link
from bullscows.commands import print_json

from ..messages import CliError
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(rules=True)
def challenge(
    setting: Setting,
    secret: Annotated[
        str | None, typer.Argument(metavar="SECRET", help="Asked for, unseen, if left out.")
    ] = None,
    given: Annotated[str | None, typer.Option("--secret", hidden=True)] = None,
    random: Annotated[
        bool, typer.Option("--random", help="Draw the secret, so that you can play it too.")
    ] = False,
    site: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where the page is hosted (default: BULLSCOWS_SITE)."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Make a code and a link from which others can play your secret. It sets no record.

    \b
    Example:
      bc challenge 472 --site https://example.org/bulls/
    """
    engine, rules, say = setting.engine, setting.rules, setting.narrator.say
    secret = secret or given
    if random and not secret:
        secret = rules.format(engine.new_game(rules).secret)
    if not (secret := secret or setting.call.ask(say("duel.own_secret"), hidden=True)):
        raise CliError("challenge.no_secret", prog=setting.call.prog)
    try:
        code = challenge_code(engine, rules, secret)
    except Refusal as refusal:
        raise CliError.about("judge.secret", refusal) from None
    link = challenge_link(code, site)
    if as_json:
        print_json({"code": code, "link": link})
    else:
        print(*setting.narrator.challenge(code, link, setting.prog), sep="\n")
    return 0
