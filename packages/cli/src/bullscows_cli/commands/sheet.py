import os
import sys
from typing import Annotated

import typer

from bullscows import write_text
from bullscows.commands import print_json

from ..messages import CliError
from ..paper import sheet_html
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags(rules=True)
def sheet(
    setting: Setting,
    out: Annotated[
        str | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="Default: a pipe if there is one, else sheet.html."
        ),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Write an HTML board for two players with pencils. It prints on one page of A4 or Letter.

    \b
    Example:
      bc sheet --digits 4 --out sheet.html
    """
    html = sheet_html(setting.rules, setting.narrator)
    if out is None and sys.stdout.isatty() and not as_json:
        out = "sheet.html"
        if os.path.lexists(out):
            raise CliError("sheet.exists", path=out)
    if out is not None:
        write_text(out, html)
    if as_json:
        print_json({"html": html} if out is None else {"path": out})
    elif out is None:
        sys.stdout.buffer.write(html.encode())  # UTF-8 as it declares, whatever the locale
    else:
        print(setting.narrator.say("sheet.written", path=out), file=sys.stderr)
    return 0
