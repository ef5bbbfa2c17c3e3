"""The secret is a plane, typed as words: `yellow us biplane`.

No word can stand in two positions, so the standard judge never finds a cow, and the only score
is how many match. The whole game is data.
"""

from bullscows import Rules, Terms, hookimpl

PLANES = Rules(
    "planes",
    positions=[
        ["red", "yellow", "green", "blue"],
        ["us", "uk", "france", "japan"],
        ["biplane", "glider", "seaplane", "jet"],
    ],
    terms=Terms(bull="match|matches", out="no match"),
    tries=8,
)


@hookimpl
def bullscows_rulesets() -> list[Rules]:
    return [PLANES]
