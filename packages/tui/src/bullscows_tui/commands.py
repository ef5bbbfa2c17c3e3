"""The REPL's commands, and telling one from a guess."""

import os
import shlex
from collections.abc import Callable
from typing import NamedTuple

from bullscows import (
    Command,
    Narrator,
    Refusal,
    View,
    challenge_code,
    challenge_game,
    challenge_link,
    parse_day,
    share_text,
)
from bullscows.commands import Call, run_command, spoken_command

from .console import Console
from .messages import MESSAGES, ReplError
from .session import Session


class Request(NamedTuple):
    name: str
    argument: str


def plugged_in(session: Session) -> dict[str, Command]:
    offered = session.engine.commands()
    return {name: c for name, c in offered.items() if c.in_repl and name not in _BUILT_IN}


def summaries(session: Session) -> dict[str, str]:
    """Every command's name, and what it does."""
    known = session.narrator.templates(["command."])
    plugged = {name: c.summary for name, c in plugged_in(session).items()}
    return {name: known.get(f"command.{name}") or plugged[name] for name in [*_BUILT_IN, *plugged]}


def recognise(line: str, session: Session) -> Request | None:
    """In a word game `help` is a guess like any other, and `/help` is the command."""
    if spoken := spoken_command(line, session.running.rules if session.running else None):
        return Request(spoken, "")
    text = line.strip()
    is_word = text.replace("/", "", 1)[:1].isalpha()
    forced = text.startswith("/") and is_word
    word, _, argument = text.removeprefix("/").partition(" ")
    name = word.lower()
    if not forced and (name not in summaries(session) or _is_guess(line, session)):
        return None
    return Request(name, argument.strip())


def _is_guess(line: str, session: Session) -> bool:
    if session.running is None:
        return False
    try:
        session.running.rules.parse(line)
    except Refusal:
        return False
    return True


def carry_out(request: Request, session: Session, console: Console) -> None:
    if action := _BUILT_IN.get(request.name):
        action(session, console, request.argument)
    elif command := plugged_in(session).get(request.name):
        _run_plugged_in(command, session, console, request.argument)
    else:
        raise ReplError("repl.unknown", name=request.name[:40])


def offer(session: Session) -> str:
    """What to do now that the game is over."""
    after = [name for name, command in plugged_in(session).items() if command.after_game]
    played = [*after, "share"] if session.view and session.view.turns else []
    names = ["new", "daily", *played, "challenge", "quit"]
    return session.narrator.say("repl.next", commands=", ".join(names))


def _run_plugged_in(command: Command, session: Session, console: Console, argument: str) -> None:
    try:
        args = shlex.split(argument, posix=os.name != "nt")
    except ValueError:
        raise ReplError("repl.quotes") from None
    rules, narrator = session.rules, session.narrator
    if command.after_game:
        view = _finished(session)  # and so no help while a game runs
        rules = view.rules
        if all(arg.startswith("-") for arg in args):
            args += [f"{rules.format(guess)}:{b},{c}" for guess, (b, c) in view.clues]
    console.show([("", "")])
    call = Call(
        session.engine, args, command.name, narrator.language, rules, narrator.notation, console.ask
    )
    run_command(command, call)


def _finished(session: Session) -> View:
    if session.view is None or session.running:
        raise ReplError("repl.not_over")
    return session.view


def _new(session: Session, console: Console, argument: str) -> None:
    if argument:
        session.rules = session.engine.rules(argument.strip("'\""))
    session.next_game = session.engine.new_game(session.rules)


def _daily(session: Session, console: Console, argument: str) -> None:
    session.next_game = session.engine.daily_game(parse_day(argument) if argument else None)


def _rules(session: Session, console: Console, argument: str) -> None:
    if argument:
        _new(session, console, argument)
        return
    console.show(
        ("", f"{'*' if rules == session.rules else ' '} {name}: {session.narrator.describe(rules)}")
        for name, rules in session.engine.rulesets().items()
        if not rules.variant_of or rules == session.rules
    )


def _records(session: Session, console: Console, argument: str) -> None:
    engine, narrator = session.engine, session.narrator
    month = parse_day(argument, month=True) if argument else None
    lines = narrator.records(engine.labelled(session.store.load()), engine.today(), month)
    console.show([("", ""), *(("", line) for line in lines)])
    console.show([("class:dim", narrator.say("repl.past"))])


def _giveup(session: Session, console: Console, argument: str) -> None:
    raise ReplError("repl.no_game")  # while a game runs, the loop takes it as a move


def _share(session: Session, console: Console, argument: str) -> None:
    console.show(("", line) for line in ["", *share_text(_finished(session)).split("\n"), ""])


def _challenge(session: Session, console: Console, argument: str) -> None:
    rules, secret = session.rules, argument
    if not secret:
        view = _finished(session)
        rules, secret = view.rules, view.rules.format(view.answer or ())
    code = challenge_code(session.engine, rules, secret)
    console.show(("", line) for line in session.narrator.challenge(code, challenge_link(code)))


def _accept(session: Session, console: Console, argument: str) -> None:
    if not argument:
        raise ReplError("repl.no_code")
    session.next_game = challenge_game(session.engine, argument)


def _lang(session: Session, console: Console, argument: str) -> None:
    other = "ko" if session.narrator.language == "en" else "en"
    session.narrator = Narrator(argument or other, session.narrator.notation, MESSAGES)


def _help(session: Session, console: Console, argument: str) -> None:
    narrator = session.narrator
    for title, text in narrator.help():
        console.show([("", ""), ("class:title", title), ("", text)])
    console.show([("", ""), ("class:title", narrator.say("repl.commands"))])
    console.show(("", f"{name:<10} {summary}") for name, summary in summaries(session).items())
    console.show([("class:dim", narrator.say("repl.keys"))])


def _quit(session: Session, console: Console, argument: str) -> None:
    session.leaving = True


_BUILT_IN: dict[str, Callable[[Session, Console, str], None]] = {
    "new": _new,
    "daily": _daily,
    "rules": _rules,
    "records": _records,
    "giveup": _giveup,
    "share": _share,
    "challenge": _challenge,
    "accept": _accept,
    "lang": _lang,
    "help": _help,
    "quit": _quit,
}
