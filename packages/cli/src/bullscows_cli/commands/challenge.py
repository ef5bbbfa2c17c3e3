from typing import Annotated

import typer

from bullscows import Refusal, challenge_code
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
        str,
        typer.Option(metavar="URL", envvar="BULLSCOWS_SITE", help="Where the page is hosted."),
    ] = "",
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
    if not (secret := secret or setting.call.ask(say("challenge.ask"), hidden=True)):
        raise CliError("challenge.no_secret", prog=setting.call.prog)
    try:
        code = challenge_code(engine, rules, secret)
    except Refusal as refusal:
        raise CliError.about("judge.secret", refusal) from None
    link = f"{site.partition('#')[0]}#challenge={code}"
    if as_json:
        print_json({"code": code, "link": link})
    else:
        print(say("challenge.code", code=code))
        print(say("challenge.play", command=f"{setting.prog} play --challenge {code}"))
        print(say("challenge.link" if site else "challenge.fragment", link=link))
    return 0
