"""What the keys do at the prompt."""

import re
from collections import deque

from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys


def bindings(pasted: deque[str]) -> KeyBindings:
    """The application's result is the line, or `None` for Ctrl-D.

    Of a paste, the further whole lines go to `pasted`, and last of all the unfinished one.
    """
    keys = KeyBindings()

    @keys.add("enter")
    @keys.add("c-j")
    def enter(event: KeyPressEvent) -> None:
        event.app.exit(result=event.current_buffer.text)

    @keys.add("c-c")
    def drop_line(event: KeyPressEvent) -> None:
        event.current_buffer.reset()

    @keys.add("c-z")
    def suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()

    @keys.add("c-d")
    def leave(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.document.is_cursor_at_the_end:
            event.app.exit(result=None)
        else:
            buffer.delete()

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        first, *rest = re.split(r"\r\n|\r|\n", event.data)
        buffer = event.current_buffer
        buffer.insert_text(first)
        if rest:
            pasted.extend(rest)
            line, buffer.document = buffer.text, Document()
            event.app.exit(result=line)

    return keys
