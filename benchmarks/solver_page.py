"""How long the solver page and the review take in Chromium, and how long they hold the page up.

    python benchmarks/solver_page.py [--slowdown N]

Each rule set gets the same few games. A time is the median of a case's three runs, each in a
fresh page, and the table gives the worst case. A pause is the longest that a message waited to
be handled, drawing included.
"""

import argparse
import random
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from bullscows import Clue, Code, Engine, Rules, challenge_code

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browser import chromium

BC = str(Path(sysconfig.get_path("scripts"), "bullscows"))
RULE_SETS = ("digits3", "digits4", "mastermind", "repeats4", "words5", "mastermind6x8")
GAMES, RUNS = 3, 3
ENGINE = Engine(discover=False)

#: Does something, and watches until the page has announced the result and drawn it.
WATCH = """async (action) => {
  const turn = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  const said = () => document.querySelectorAll(".voice p").length;
  const [start, before] = [performance.now(), said()];
  let [last, pause, drawn] = [start, 0, false];
  if (action.startsWith("#panel")) document.querySelector(action).click();
  else location.hash = action;
  while (!drawn) {
    if (said() > before) requestAnimationFrame(() => setTimeout(() => (drawn = true)));
    await turn();
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  }
  return [last - start, pause];
}"""

Figures = Sequence[float]


def play(rules: Rules, chance: random.Random) -> tuple[Code, list[Clue]]:
    """Like a person: two guesses at random, and then guesses that fit."""
    judge, secret = ENGINE.judge(rules), chance.choice(rules.answers)
    clues: list[Clue] = []
    while len(clues) < rules.tries and not (clues and clues[-1].guess == secret):
        pool = rules.guesses if len(clues) < 2 else list(ENGINE.candidates(rules, clues))
        guess = chance.choice(pool)
        clues.append(Clue(guess, judge(secret, guess)))
    return secret, clues


def advise(page: Page, site: str, rules: Rules, clues: Sequence[Clue]) -> Figures:
    page.goto(f"{site}/solver.html?rules={rules.name}")
    page.wait_for_selector(".solver:not([data-busy])")
    written = "/".join(f"{rules.format(guess)}:{bulls},{cows}" for guess, (bulls, cows) in clues)
    return list(page.evaluate(WATCH, written))


def review(page: Page, site: str, rules: Rules, secret: Code, clues: Sequence[Clue]) -> Figures:
    page.goto("about:blank")
    page.goto(f"{site}/index.html#challenge={challenge_code(ENGINE, rules, rules.format(secret))}")
    for guess, _ in clues:
        page.fill("#play input", rules.format(guess))
        page.keyboard.press("Enter")
    page.wait_for_selector("#panel-review")
    return list(page.evaluate(WATCH, "#panel-review"))


def worst(cases: Sequence[Callable[[], Figures]]) -> Figures:
    runs = [[case() for _ in range(RUNS)] for case in cases]
    return [max(statistics.median(run[n] for run in own) for own in runs) for n in (0, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=1, help="4 is like a modest phone.")
    slowdown = parser.parse_args().slowdown
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        build = [BC, "web", "build", folder, "--with=solver", "--with=review"]
        subprocess.run(build, check=True, capture_output=True)
        site = Path(folder).as_uri()
        page = browser.new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        print(f"{'milliseconds':<14}{'advice':>8}{'pause':>8}{'review':>8}{'pause':>8}")
        for name in RULE_SETS:
            rules, chance = ENGINE.rules(name), random.Random(name)
            games = [play(rules, chance) for _ in range(GAMES)]
            starts = [clues[:count] for count, (_, clues) in enumerate(games, 1)]
            figures = [
                *worst([partial(advise, page, site, rules, clues) for clues in starts]),
                *worst([partial(review, page, site, rules, *game) for game in games]),
            ]
            print(f"{name:<14}" + "".join(f"{figure:>8.0f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
