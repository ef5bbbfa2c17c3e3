"""How `bc` asks and tells: for a terminal, for a pipe, and as JSON."""

import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from bullscows import (
    GIVE_UP,
    IO,
    Ended,
    Event,
    Move,
    Narrator,
    Refused,
    Scored,
    Started,
    View,
    Wording,
    event_json,
    printable,
    share_text,
)
from bullscows.commands import print_json, read_line, spoken_command, wrap

from .messages import MESSAGES

BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "31", "32", "33"


def choose_io(wording: Wording, options: Mapping[str, Any]) -> IO:
    kind = JsonIO if options.get("json") else TerminalIO if sys.stdout.isatty() else PlainIO
    narrator = Narrator(wording.language, wording.notation, MESSAGES)
    return kind(narrator, options.get("guesses", ()), options.get("note"), options.get("share"))


class PlainIO:
    """Plays the arguments, then lines of input. `note` is one more line for the opening."""

    def __init__(
        self, narrator: Narrator, guesses: Sequence[str], note: str | None, share: bool | None
    ) -> None:
        self.narrator, self.note, self.share = narrator, note, share
        self.waiting = list(guesses)

    def ask(self, view: View) -> str | Move | None:
        prompt = self.narrator.say("play.prompt", n=len(view.turns) + 1)
        while (line := self.read(prompt)) is not None:
            command = spoken_command(line, view.rules)
            if command == "help":
                for title, text in self.narrator.help():
                    print(f"\n{title}\n{wrap(text)}", file=sys.stderr)
            elif command:
                return GIVE_UP if command == "giveup" else None
            else:
                return line
        return None

    def read(self, prompt: str) -> str | None:
        if self.waiting:
            return self.waiting.pop(0)
        # In `bc play | tee log` a prompt would overtake the lines that it follows.
        while (line := read_line(prompt if sys.stdout.isatty() else "")) is not None:
            if line.strip("\ufeff \t"):
                break
        return line

    def tell(self, event: Event) -> None:
        narrator = self.narrator
        if isinstance(event, Started):
            _print(*narrator.opening(event), self.note)
        elif isinstance(event, Scored):
            _print(narrator.turn(event.view))
        elif isinstance(event, Refused):
            print(f"{printable(event.text[:40])}: {narrator.say(event.refusal)}", file=sys.stderr)
        elif isinstance(event, Ended):
            _print(*narrator.ending(event), f"\n{share_text(event.view)}" if self.share else None)


class JsonIO(PlainIO):
    def ask(self, view: View) -> str | None:
        """Every line is a guess, and gets a line back."""
        return self.read("")

    def tell(self, event: Event) -> None:
        if line := event_json(event):
            if self.share and event.view.status != "playing":
                line["share"] = share_text(event.view)
            print_json(line)
        elif isinstance(event, Ended) and event.outcome.kind == "unsaved":
            print(self.narrator.ending(event)[-1], file=sys.stderr)


class TerminalIO(PlainIO):
    """Colour and marks only repeat what the words say."""

    def read(self, prompt: str) -> str | None:
        unseen = self.waiting or sys.stdin is None or not sys.stdin.isatty()
        line = super().read(prompt)
        if unseen and line is not None:
            _print(prompt + printable(line[:40]))
        return line

    def tell(self, event: Event) -> None:
        narrator, view = self.narrator, event.view
        if isinstance(event, Started):
            title, *rest = narrator.opening(event)
            hints = (_paint(narrator.say(key), DIM) for key in ("play.keys", "game.empty"))
            _print(_paint(title, BOLD), *rest, self.note, *hints, "")
        elif isinstance(event, Scored):
            bulls, cows = score = view.turns[-1].score
            misses = "·" * (view.rules.length - bulls - cows)
            marks = _paint("●" * bulls, GREEN) + _paint("○" * cows, YELLOW) + _paint(misses, DIM)
            words = _paint(narrator.score(score, view.rules), BOLD)
            _print(f"  {marks}  {words}  {_paint(f'({narrator.standing(view)})', DIM)}")
        elif isinstance(event, Refused):
            reason = _paint(f"✗ {narrator.say(event.refusal)}", RED)
            _print(f"  {reason} {_paint(narrator.say('play.free'), DIM)}")
        elif isinstance(event, Ended):
            verdict, *rest = narrator.ending(event)
            if event.outcome.kind == "new_best":
                rest = [_paint(f"★ {line}", YELLOW) for line in rest]
            colour = GREEN if view.status == "won" else RED
            _print("", _paint(verdict, f"{BOLD};{colour}"), *rest)
            if view.turns and (self.share or view.mode in ("daily", "challenge")):
                _print("", share_text(view))


def _paint(text: str, style: str) -> str:
    if not text or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    if os.name == "nt" and not ({"WT_SESSION", "TERM"} & os.environ.keys()):
        return text  # the old console shows escape codes as they are
    return f"\x1b[{style}m{text}\x1b[0m"


def _print(*lines: str | None) -> None:
    # Flushed, so that a closed pipe is noticed before any record is written.
    print(*(line for line in lines if line is not None), sep="\n", flush=True)
