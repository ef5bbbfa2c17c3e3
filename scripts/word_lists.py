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

# Slurs, obscenities and sexual words, model-labelled. They are left out of the guesses too, or
# the solver would suggest them. In ROT13, so that nobody meets them by accident.
UNWANTED = codecs.decode(
    """
    anapr anmv anmvf arteb betl bsnl cbapl cbapr cbea cbhs cbhsf cevpx chorf chovp cnafl cnxv
    cravf crei creif cvaxb cvzc cvzcf encr encrf encrq fchax fcnm fcrez fcvp fdhnj fnzob frkg
    frkl funt funtf fuvg fuvgf fyhg fyhgf fynir fzhg fzhgf gheq gheqf gjng gjvax gres gvgf jbcf
    jbtf jnax jnaxf jrapu juber lbav lvqf nahf nany nefr nefrf obare obax ohgpu ovgpu pbba pbpx
    pbpxf penc pencf pencl phag phagf phzf puvax pyvg qlxr qlxrf qnexl qntb qntbf qnza qnzaf
    qvpx qvpxf qvxr qvxrf sevt sevtf shpx shpxf snaal sneg snegf sntbg sntf tblf tblvz tlcf
    tnlre tvzc tvzcl ubaxl ubeal ubzb ulzra unbyr wncf wvfz xenhg xnsve xvxr yhoen ylapu zbat
    zbeba zvpx zvpxf zvys zvysf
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
        guesses = words(length, GUESS_LEVEL).difference(UNWANTED, answers)
        for name, chosen in (("answers", answers), ("guesses", guesses)):
            (TARGET / f"{name}{length}.txt").write_text("\n".join(sorted(chosen)) + "\n")
        print(f"{length} letters: {len(answers)} answers, {len(answers | guesses)} guesses")
    shutil.copyfile(NOTICE, TARGET / "SCOWL-NOTICE")


if __name__ == "__main__":
    main()
