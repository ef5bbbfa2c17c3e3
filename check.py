"""Run every check from a fresh clone: `python3 check.py`, with any arguments that `nox` takes."""

import sys

from scripts.bootstrap import ROOT, become, prepare

if __name__ == "__main__":
    pins = ROOT / "requirements" / "nox.txt"
    try:
        programs = prepare("nox", ["--require-hashes", "-r", str(pins)], [pins])
    except KeyboardInterrupt:
        sys.exit(130)
    become(programs / "nox", ["--noxfile", str(ROOT / "noxfile.py"), *sys.argv[1:]])
