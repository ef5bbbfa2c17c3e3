from typing import Annotated

import typer

from bullscows import BullscowsError, Rules, rules_to_toml
from bullscows.commands import print_json

from ..typer_apps import AsJson, Setting, complete_rules, new_app, shared_flags

app = new_app()


@app.callback(invoke_without_command=True, subcommand_metavar="[COMMAND]")
@shared_flags()
def rules(setting: Setting, as_json: AsJson = False) -> int:
    """List the rule sets: the built-in ones, the plugins', and the files in your folder.

    \b
    Example:
      bc rules
      bc rules show baseball > mine.toml
    """
    rulesets, narrator = list(setting.engine.rulesets().values()), setting.narrator
    if as_json:
        print_json([_fields(rules) for rules in rulesets])
        return 0
    names = {rules.name for rules in rulesets}
    listed = [rules for rules in rulesets if rules.variant_of not in names]
    width = max(len(rules.name) for rules in listed)
    for rules in listed:
        size = _size(rules)
        facts = [narrator.say("rules.size", n=size)] if size else []
        if variants := [other.name for other in rulesets if other.variant_of == rules.name]:
            facts.append(narrator.say("rules.variants", first=variants[0], last=variants[-1]))
        print(f"{rules.name:<{width}}  {narrator.describe(rules)} ({'; '.join(facts)})")
    return 0


@app.command()
@shared_flags(rules=True)
def show(
    setting: Setting,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", autocompletion=complete_rules)
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Print a rule set as a rule file to start from.

    \b
    Example:
      bc rules show baseball > mine.toml
    """
    if name is not None:
        setting.flags["rules"] = name
    if as_json:
        print_json(_fields(setting.rules))
    else:
        print(rules_to_toml(setting.rules), end="")
    return 0


def _size(rules: Rules) -> int:
    """A plugin's missing word list should not take the whole listing with it."""
    try:
        return len(rules.answers)
    except BullscowsError:
        return 0


def _fields(rules: Rules) -> dict[str, object]:
    names = ("name", "length", "symbols", "repeats", "leading_zero", "tries", "variant_of")
    return {name: getattr(rules, name) for name in names} | {"answers": _size(rules)}
