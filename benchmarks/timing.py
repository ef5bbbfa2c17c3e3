"""What a whole process costs."""

import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    """Runs compare by their CPU time. On Windows that is the clock's, and memory is unknown."""

    cpu_seconds: float
    wall_seconds: float
    megabytes: float
    output: str


def program(name: str) -> str:
    return str(Path(sysconfig.get_path("scripts"), name))


def run(
    command: Sequence[str],
    env: Mapping[str, str] | None = None,
    statuses: Collection[int] = (0,),
    stderr: int | None = None,
) -> Run:
    """Fails on any other exit status, and if nothing was printed."""
    environment = {**os.environ, **(env or {})}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=stderr, env=environment, encoding="utf-8"
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        if sys.platform == "win32":
            process.wait()
            cpu_seconds, megabytes = time.perf_counter() - started, float("nan")
        else:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            cpu_seconds = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    if process.returncode not in statuses or not output:
        sys.exit(f"No result, with status {process.returncode}, from: {' '.join(command)}")
    return Run(cpu_seconds, time.perf_counter() - started, megabytes, output)
