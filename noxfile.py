"""Every check. `python3 check.py` runs the default sessions, and `-l` lists them all."""

import os
import shutil
from pathlib import Path

import nox

nox.options.default_venv_backend = "uv"
nox.options.reuse_venv = "yes"
nox.options.sessions = ["lint", "types", "tests"]

ROOT = Path(__file__).parent
PARTS = sorted(path.parent for path in ROOT.glob("packages/*/pyproject.toml"))
SOURCES = [*(part / "src" for part in PARTS), *sorted(ROOT.glob("examples/*/*.py"))]


def set_up(session: nox.Session) -> None:
    """The pinned tools, and our packages as wheels: the tests run on what users install."""
    session.install("--quiet", "--require-hashes", "-r", "requirements/dev.txt")
    ours = ("--no-deps", "--no-sources", "--no-build-isolation", "--reinstall", "--no-cache")
    session.install("--quiet", *ours, *map(str, PARTS))
    session.run("python", "scripts/system_tools.py")
    # Playwright brings a current Node, where the system's may be too old for the linter.
    node = next(Path(session.virtualenv.location).glob("[Ll]ib/**/playwright/driver"))
    session.env["PATH"] = os.pathsep.join([session.bin, str(node), os.environ["PATH"]])
    npm(session, "install", "--no-package-lock", "--no-audit", "--no-fund")


def npm(session: nox.Session, *arguments: str) -> None:
    session.run("npm", "--silent", *arguments, external=True)


def pytest(session: nox.Session, *paths: str) -> None:
    set_up(session)
    session.run("pytest", "-q", "-n", "auto", "--dist", "worksteal", *(session.posargs or paths))


@nox.session
def lint(session: nox.Session) -> None:
    """Lint all Python and JavaScript, and check which package imports which."""
    set_up(session)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-cache", silent=True)
    npm(session, "run", "lint")


@nox.session
def types(session: nox.Session) -> None:
    """Type-check the source."""
    set_up(session)
    session.run("mypy", *map(str, SOURCES))
    npm(session, "run", "types")


@nox.session
def tests(session: nox.Session) -> None:
    """All tests, those of the next five sessions included. Takes pytest's arguments after --."""
    pytest(session, "tests")


@nox.session
def wheels(session: nox.Session) -> None:
    """Install the built wheels outside the checkout, and play there."""
    pytest(session, "tests/install/test_wheels.py")


@nox.session
def install(session: nox.Session) -> None:
    """Install from a local git URL, and by the README's other routes."""
    pytest(session, "tests/install/test_routes.py")


@nox.session
def faults(session: nox.Session) -> None:
    """Plant faults in the frontends, and see the conformance suite catch each."""
    pytest(session, "tests/conformance/test_planted_faults.py")


@nox.session
def examples(session: nox.Session) -> None:
    """Install and test the example plugins."""
    pytest(session, "tests/examples")


@nox.session
def docs(session: nox.Session) -> None:
    """Run the commands in the README and the docs."""
    pytest(session, "tests/docs")


@nox.session
def bench(session: nox.Session) -> None:
    """Run a benchmark by name, with its arguments: `-- exact PEER`. Default: engine and page."""
    set_up(session)
    name, *arguments = session.posargs or [""]
    for benchmark in [name] if name else ["engine", "page"]:
        script = f"benchmarks/{benchmark}.py"
        session.run("python", script, *arguments, env={"PYTHONDONTWRITEBYTECODE": None})


@nox.session
def generate(session: nox.Session) -> None:
    """Remake the README's pictures and the hook reference."""
    set_up(session)
    session.run("python", "scripts/hook_reference.py")
    session.run("python", "scripts/pictures.py")


@nox.session(python=False)
def build(session: nox.Session) -> None:
    """Build the release wheels into dist/."""
    shutil.rmtree(ROOT / "dist", ignore_errors=True)
    arguments = ("build", "--all-packages", "--wheel")
    session.run(nox.virtualenv.UV, *arguments, env={"BULLSCOWS_RELEASE": "1"})


@nox.session(python=False)
def pin(session: nox.Session) -> None:
    """Pin the tools again. uv.lock itself is not kept, because it records the index's host."""
    export = (nox.virtualenv.UV, "export", "--quiet", "--frozen", "--no-emit-workspace")
    plain = ("--no-header", "--no-annotate", "-o")
    session.run(nox.virtualenv.UV, "lock", "--upgrade")
    session.run(*export, "--all-packages", "--all-extras", *plain, "requirements/dev.txt")
    session.run(*export, "--only-group", "nox", *plain, "requirements/nox.txt")
