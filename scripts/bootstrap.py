"""A private virtual environment for `play.py` and `check.py`, made with the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name: str, install: "list[str]", depends_on: "list[Path]") -> Path:
    """Give the programs folder of `.envs/NAME`, made anew whenever `depends_on` has changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells the user
        sys.exit(f"bullscows needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder = ROOT / ".envs" / name
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    sources = [str(ROOT).encode(), sys.version.encode(), *(p.read_bytes() for p in depends_on)]
    wanted = hashlib.sha256(b"\0".join(sources)).hexdigest()
    stamp = folder / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return programs

    print(f"Setting up {folder}. This happens once.", file=sys.stderr)
    try:
        venv.create(folder, clear=True, with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        sys.exit(f"Cannot make {folder}: {error}. On Debian or Ubuntu, install python3-venv.")
    pip = [str(programs / "python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    # Standard input and output belong to the game.
    if subprocess.call([*pip, "install", *install], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The installation failed; pip's reason is above. Check the network and run again.")
    stamp.write_text(wanted)
    return programs


def become(program: Path, arguments: "list[str]") -> None:
    """Run a program in place of this one."""
    if os.name == "nt":
        sys.exit(subprocess.call([str(program), *arguments]))
    os.execv(program, [str(program), *arguments])
