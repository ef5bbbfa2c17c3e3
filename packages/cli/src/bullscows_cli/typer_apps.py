"""Making and running Typer apps in the way that all of `bc` shares."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

import typer

from bullscows import NOTATIONS, BullscowsError, Engine, Narrator, Rules
from bullscows.commands import RULE_FLAGS, Call, choose_rules

from .messages import MESSAGES

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@dataclass(frozen=True)
class Setting:
    """What the shared flags chose. It is the first argument of each of our commands."""

    call: Call
    narrator: Narrator
    flags: dict[str, Any]

    @property
    def engine(self) -> Engine:
        return self.call.engine

    @property
    def prog(self) -> str:
        """How the user starts us, such as `bc`."""
        return self.call.prog.rpartition(" ")[0]

    @cached_property
    def rules(self) -> Rules:
        return choose_rules(self.engine, self.flags)

    @property
    def rule_arguments(self) -> list[str]:
        """The rule flags as they were given, for a command line that we suggest."""
        arguments = []
        for name, value in self.flags.items():
            if value is not None and value is not False:
                arguments += [f"--{name}"] if value is True else [f"--{name}", str(value)]
        return arguments


def new_app(*, completion: bool = False) -> typer.Typer:
    # No Rich: it is slow to import, and its markup would swallow a user's [text].
    return typer.Typer(
        add_completion=completion,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def run_app(app: typer.Typer, call: Call) -> int:
    """The call is the context's `obj`, for a plugin's app too."""
    command = typer.main.get_command(app)
    try:
        status = command.main(list(call.args), call.prog, obj=call, standalone_mode=False)
    except typer.Abort:
        return 1
    except typer.TyperException as error:
        problem = error.format_message().rstrip(".")
        raise BullscowsError("command.usage", problem=problem, prog=call.prog) from None
    return status if isinstance(status, int) else 0


def shared_flags(
    *, rules: bool = False, notation: bool = False
) -> Callable[[Callable[..., int]], Callable[..., int]]:
    """Give a command `--lang` and the flags asked for, and pass it their `Setting`."""
    options = []
    for flag in RULE_FLAGS if rules else ():
        completer = complete_rules if flag.name == "rules" else None
        info = typer.Option(
            *flag.spellings, metavar=flag.metavar or None, help=flag.help, autocompletion=completer
        )
        options.append(_option(flag.name, flag.kind, info))
    if notation:
        text = f"How to write scores: {', '.join(NOTATIONS)}."
        options.append(_option("notation", str, typer.Option(metavar="NAME", help=text)))
    text = "The language (default: the locale's)."
    options.append(_option("lang", str, typer.Option(metavar="en|ko", help=text)))

    def decorate(function: Callable[..., int]) -> Callable[..., int]:
        def command(context: typer.Context, **values: Any) -> int:
            call: Call = context.obj
            flags = {option.name: values.pop(option.name) for option in options}
            language, notation = flags.pop("lang") or call.language, flags.pop("notation", None)
            if context.invoked_subcommand:
                return 0
            if context.parent and context.parent.params.get("as_json"):  # bc rules --json show
                values["as_json"] = True
            return function(Setting(call, Narrator(language, notation, MESSAGES), flags), **values)

        own = list(inspect.signature(function).parameters.values())[1:]
        parameters = [next(iter(inspect.signature(command).parameters.values())), *own, *options]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in parameters}
        command.__name__, command.__doc__ = function.__name__, function.__doc__
        return command

    return decorate


def _option(name: str, kind: Any, info: Any) -> inspect.Parameter:
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if kind is bool else None,
        annotation=Annotated[kind if kind is bool else kind | None, info],
    )


def complete_rules(incomplete: str) -> list[str]:
    rulesets = Engine(warn=lambda _: None).rulesets()
    return [
        name
        for name, rules in rulesets.items()
        if name.startswith(incomplete) and incomplete.startswith(rules.variant_of)
    ]
