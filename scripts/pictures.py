"""Take the README's pictures, each of a real game: python3 check.py -s generate"""

import sys
import tempfile
from html import escape
from pathlib import Path

from playwright.sync_api import Browser

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browser import chromium
from programs import ROOT, World, bc, program
from terminal import Terminal
from web.visits import Visit, new_context

PICTURES = ROOT / "docs" / "pictures"
ANSWER_NUMBER = 338  # 472
GUESSES = ["123", "456", "427"]
WIDTH, HEIGHT = 480, 640
COLOURS = {"green": "#6fd08c", "brown": "#f2c55c", "red": "#ff8080", "brightblack": "#98a0ab"}


def photograph(browser: Browser, terminal: Terminal, name: str) -> None:
    """Draw the emulated screen, cell by cell."""
    screen, cells = terminal.screen, []
    for y in range(screen.lines):
        for cell in (screen.buffer[y][x] for x in range(screen.columns)):
            colour = COLOURS.get(cell.fg, "#e8eaed")
            style = f"color:#16191d;background:{colour}" if cell.reverse else f"color:{colour}"
            weight = "bold" if cell.bold else "normal"
            cells.append(f'<span style="{style};font-weight:{weight}">{escape(cell.data)}</span>')
    grid = f"display:grid;grid-template-columns:repeat({screen.columns},minmax(0,1fr))"
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=1.5)
    page.set_content(
        f'<body style="margin:16px;background:#16191d;font:13px/22px monospace;white-space:pre;'
        f'{grid};grid-auto-rows:22px">{"".join(cells)}'
    )
    page.screenshot(path=PICTURES / f"{name}.png")
    terminal.close()


def main(folder: Path) -> None:
    env = {"BULLSCOWS_HOME": str(folder), "LC_ALL": "C.UTF-8"}
    env |= World(folder, draw=ANSWER_NUMBER).env
    PICTURES.mkdir(exist_ok=True)
    with chromium() as browser:
        terminal = Terminal(program("bc"), env=env, rows=27, columns=56)
        for number, guess in enumerate([*GUESSES, "472"], 1):
            terminal.wait_for(f"Guess {number} ›")
            terminal.send(guess + "\r")
        terminal.exit_status()
        photograph(browser, terminal, "cli")

        terminal = Terminal(program("bc-repl"), env=env, rows=27, columns=56)
        terminal.await_prompt()
        for guess in GUESSES:
            terminal.enter(guess)
        terminal.send("44")
        terminal.wait_for("repeated")
        photograph(browser, terminal, "repl")

        bc("web", "build", folder / "site", env=env, check=True)
        size = {"width": WIDTH * 9 // 8, "height": HEIGHT * 9 // 8}
        context = new_context(browser, viewport=size, device_scale_factor=4 / 3)
        visit = Visit(context, folder / "site").start("472")
        visit.guess(*GUESSES)
        visit.page.keyboard.type("47")
        visit.page.screenshot(path=PICTURES / "page.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
