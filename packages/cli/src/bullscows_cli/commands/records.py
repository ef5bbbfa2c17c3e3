import itertools
import shlex
import sys
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from bullscows import (
    BullscowsError,
    Records,
    export_records,
    home,
    import_records,
    parse_day,
    read_text,
    write_text,
)
from bullscows.commands import print_json

from ..plugin import FRONTEND
from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.callback(invoke_without_command=True, subcommand_metavar="[COMMAND]")
@shared_flags()
def records(
    setting: Setting,
    month: Annotated[
        str | None, typer.Option(metavar="YYYY-MM", help="The calendar's month.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Show the bests, and the streaks, histogram and calendar of the daily boards.

    \b
    Example:
      bc records
      bc records export > records.json
    """
    engine, narrator, today = setting.engine, setting.narrator, setting.engine.today()
    shown = None if month is None else parse_day(month, month=True)
    kept = engine.labelled(engine.store(FRONTEND).load())
    if as_json:
        daily = {day.isoformat(): count for day, count in kept.daily.items()}
        print_json({"best": dict(kept.best), "daily": daily, "streaks": vars(kept.streaks(today))})
    else:
        past = narrator.say("records.past", prog=setting.prog, day=today - timedelta(days=1))
        print(*narrator.records(kept, today, shown), "", past, sep="\n")
    return 0


@app.command()
@shared_flags()
def export(setting: Setting, as_json: AsJson = False) -> int:
    """Print the records as JSON that `import` and the page read.

    \b
    Example:
      bc records export > records.json
    """
    # Strict, since an export that lacks records could replace a good backup.
    print(export_records(setting.engine.store(FRONTEND, strict=True).load()), end="")
    return 0


@app.command("import")
@shared_flags()
def import_(
    setting: Setting,
    file: Annotated[str, typer.Argument(metavar="FILE", help="An export; - is standard input.")],
    as_json: AsJson = False,
) -> int:
    """Merge an export in: the lower best wins, and a day already written stands.

    \b
    Example:
      bc records import records.json
    """
    text = read_text(file)
    try:
        incoming = import_records(text)
    except BullscowsError as error:
        raise BullscowsError("in.file", path=file, cause=error) from None
    changed: dict[str, int] = {}

    def merge(before: Records) -> Records:
        after = before.merge(incoming)
        changed["bests"] = len(after.best.items() - before.best.items())
        changed["days"] = len(after.daily) - len(before.daily)
        return after

    setting.engine.store(FRONTEND).update(merge)
    if as_json:
        print_json(changed)
    else:
        print(setting.narrator.say("records.imported", **changed))
    return 0


@app.command()
@shared_flags()
def reset(
    setting: Setting,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> int:
    """Erase the records, after asking. A backup is left in your folder.

    \b
    Example:
      bc records reset
    """
    store, say = setting.engine.store(FRONTEND), setting.narrator.say
    kept = store.load()
    backup = None
    if not _is_empty(setting):
        question = say("reset.ask", bests=len(kept.best), days=len(kept.daily))
        if not yes and not _is_yes(setting.call.ask(question)):
            print(say("reset.kept"), file=sys.stderr)
            return 1
        backup = _backup_path(setting)

        def erase(current: Records) -> Records:
            # Inside the update, so that a game which ends meanwhile is in the backup too.
            backup.parent.mkdir(parents=True, exist_ok=True)
            write_text(backup, export_records(current))
            return Records()

        store.update(erase)
    if as_json:
        print_json({"backup": backup and str(backup)})
    else:
        restore = f"{setting.prog} records import {shlex.quote(str(backup))}"
        print(say("reset.done", command=restore) if backup else say("reset.empty"))
    return 0


def _is_empty(setting: Setting) -> bool:
    try:
        return setting.engine.store(FRONTEND, strict=True).load() == Records()
    except BullscowsError:
        return False


def _is_yes(answer: str | None) -> bool:
    return (answer or "").strip().lower() in ("y", "yes", "네", "예", "ㅇ", "ㅛ")


def _backup_path(setting: Setting) -> Path:
    paths = (home() / f"backup-{setting.engine.today()}-{n}.json" for n in itertools.count(1))
    return next(path for path in paths if not path.exists())
