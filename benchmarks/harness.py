"""Timing and printing for every benchmark."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

LITERA = str(Path(sys.executable).with_name("litera"))
_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024
# A child inherits its parent's peak memory, so a small fresh process starts and measures it.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[2:])
_, status, usage = os.wait4(child.pid, 0)
figures = time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss
with open(sys.argv[1], "w") as report:
    print(*figures, os.waitstatus_to_exitcode(status), file=report)
"""


@dataclass(frozen=True)
class Measure:
    """One command's wall time, CPU time, peak memory and standard output."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def measure_command(
    command: Sequence[object],
    *,
    repeat: int = 1,
    cwd: Path | str | None = None,
    env: Mapping[str, str] | None = None,
    codes: Sequence[int] = (0,),
) -> Measure:
    """The fastest of `repeat` runs. A first word `litera` is this environment's command."""
    words = [LITERA if n == 0 and word == "litera" else str(word) for n, word in enumerate(command)]
    runs = [_run(words, cwd, {**os.environ, **(env or {})}, codes) for _ in range(repeat)]
    return min(runs, key=lambda run: run.seconds)


def best_time(work: Callable[[], object], repeat: int = 3) -> float:
    """The wall seconds of the fastest call."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table, ready for the docs."""
    lines = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(len(line[n]) for line in lines) for n in range(len(header))]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for line in lines:
        print("| " + " | ".join(map(str.ljust, line, widths)) + " |", flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _run(
    words: list[str], cwd: Path | str | None, env: Mapping[str, str], codes: Sequence[int]
) -> Measure:
    with tempfile.TemporaryDirectory() as folder:
        report, output = Path(folder, "report"), Path(folder, "output")
        with output.open("wb") as stream:
            launch = [sys.executable, "-S", "-c", _LAUNCHER, str(report), *words]
            done = subprocess.run(launch, stdout=stream, stderr=subprocess.PIPE, cwd=cwd, env=env)
        if done.returncode or int(report.read_text().split()[3]) not in codes:
            raise SystemExit(f"{' '.join(words)} failed: {done.stderr.decode()[-500:]}")
        seconds, cpu_seconds, peak, _ = map(float, report.read_text().split())
        text = output.read_text(encoding="utf-8", errors="replace")
    return Measure(seconds, cpu_seconds, peak * _MAXRSS_BYTES / 2**20, text)
