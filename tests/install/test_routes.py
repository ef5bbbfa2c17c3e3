"""Every way of getting from a clone to a game."""

import os
import shutil
import sys

import pytest

from environments import Environment
from programs import ROOT, SCRIPTS, json_lines, run

GAME = "play --secret 472 --json 123 456 472"


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, committed or not, under an awkward name."""
    folder = tmp_path / "my clone"
    listed = run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT, check=True).stdout
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *arguments, cwd=folder, check=True)
    return folder


def assert_won(result):
    assert result.returncode == 0, result.stderr
    assert [line["status"] for line in json_lines(result)] == ["playing", "playing", "won"]


def test_play_py_needs_only_python_and_sets_up_once(clone):
    command = (os.path.realpath(sys.executable), "play.py", *GAME.split())
    first, second = (run(*command, cwd=clone, env={"PATH": os.defpath}) for _ in range(2))
    assert_won(first)
    assert (second.stdout, second.stderr) == (first.stdout, "")


def test_pip_installs_from_a_git_url(clone, tmp_path):
    environment = Environment(tmp_path).install("pip")
    environment.shell(f"pip install --no-compile 'git+{clone.as_uri()}'", check=True)
    shutil.rmtree(clone)
    assert_won(environment.shell(f"bc {GAME}"))


@pytest.mark.parametrize(
    ("arguments", "proof"),
    [
        ("'.[exact]'", f"python -c 'import numba' && bc {GAME}"),
        ("packages/core packages/tui", "bc-repl --version"),
    ],
)
def test_pip_installs_from_a_clone(clone, tmp_path, arguments, proof):
    environment = Environment(tmp_path).install("pip")
    line = f"cd '{clone}' && pip install --no-compile {arguments} && cd .. && {proof}"
    environment.shell(line, check=True)


@pytest.mark.parametrize("line", [f"uv run bc {GAME}", f"uv tool install . && ../bin/bc {GAME}"])
def test_uv(clone, tmp_path, line):
    env = {
        "PATH": os.pathsep.join([str(SCRIPTS), os.defpath]),
        "UV_TOOL_DIR": str(tmp_path / "tools"),
        "UV_TOOL_BIN_DIR": str(tmp_path / "bin"),
        "UV_PROJECT_ENVIRONMENT": str(tmp_path / "venv"),
        "UV_PYTHON": os.path.realpath(sys.executable),
    }
    assert_won(run("/bin/sh", "-c", line, cwd=clone, env=env))
