"""Remake the word lists from Debian's `scowl` package: python scripts/word_lists.py"""

import codecs
import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).parent.parent / "packages/core/src/bullscows/words"
ANSWER_LEVEL = 35
GUESS_LEVEL = 70

# Slurs, obscenities and sexual words, model-labelled. They may be guessed, and are never the
# answer. In ROT13, so that nobody meets them by accident.
UNWANTED = codecs.decode(
    """
    nany nahf nefr nefrf ovgpu obare ohgpu puvax pyvg pbpx pbpxf pbba penc pencf phag phagf
    qntb qntbf qnza qnzaf qvpx qvpxf qvxr qvxrf qlxr qlxrf sntf sneg snegf shpx shpxf tvzc tlcf
    ubzb ubaxl ubeal wncf wvfz xvxr xenhg ylapu zvpx anmv anmvf arteb betl cravf cvzc cvzcf cbea
    cevpx chorf chovp encr encrq encrf fuvg fuvgf fynir fyhg fyhgf fzhg fzhgf fcrez fcvp fdhnj
    gvgf gheq gheqf gjng jnax jnaxf jrapu juber jbcf lvqf frkl obax funt funtf zbeba
    phzf sntbg fchax cnafl tnlre
    """,
    "rot13",
).split()


def words(length: int, level: int) -> set[str]:
    """Lower-case words with no repeated letter, in American or British spelling."""
    found: set[str] = set()
    for spelling in ("english", "american", "british"):
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= level:
                found.update(path.read_text(encoding="utf-8", errors="replace").split())
    return {w for w in found if re.fullmatch(f"[a-z]{{{length}}}", w) and len(set(w)) == length}


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing. Install it with: apt-get install scowl")
    for length in (4, 5):
        answers = words(length, ANSWER_LEVEL).difference(UNWANTED)
        guesses = words(length, GUESS_LEVEL) - answers
        for name, chosen in (("answers", answers), ("guesses", guesses)):
            (TARGET / f"{name}{length}.txt").write_text("\n".join(sorted(chosen)) + "\n")
        print(f"{length} letters: {len(answers)} answers, {len(answers | guesses)} guesses")
    shutil.copyfile(NOTICE, TARGET / "SCOWL-NOTICE")


if __name__ == "__main__":
    main()
