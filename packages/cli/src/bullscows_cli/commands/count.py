import sys
from typing import Annotated

import typer

from bullscows.commands import gather_clues, print_json

from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(rules=True, notation=True)
def count(
    setting: Setting,
    clues: Annotated[
        list[str] | None, typer.Argument(metavar="CLUE", help="Such as 123:1,1 or 123:1A1B.")
    ] = None,
    file: Annotated[
        str | None,
        typer.Option("--file", metavar="FILE", help="A file of clues; - is standard input."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Count the answers that fit. If the clues contradict each other, the exit status is 1.

    \b
    Example:
      bc count 123:out
      bc count --rules baseball 123:1S1B 356:1S
    """
    rules, narrator = setting.rules, setting.narrator
    given = gather_clues(rules, clues or (), file, narrator.notation, narrator.language)
    remaining = len(setting.engine.candidates(rules, given))
    if as_json:
        print_json({"remaining": remaining})
    else:
        print(remaining, flush=True)
    if not remaining:
        print(narrator.say("clue.contradiction"), file=sys.stderr)
    return 0 if remaining else 1
