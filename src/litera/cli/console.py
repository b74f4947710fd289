"""What commands show: results on standard output; notes and progress on standard error."""

import re
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from litera.files import json_line, whole_file
from litera.messages import Wording

if TYPE_CHECKING:
    import rich.console
    import rich.progress

# The settings whose flag is not their name.
_FLAGS = {"valuation": "--values", "with_words": "--with"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Work that ends sooner needs no bar, nor the time that it takes to import one.
_BAR_DELAY_SECONDS = 0.4


def as_flag(setting: str, value: str | None) -> str:
    flag = _FLAGS.get(setting) or "--" + setting.replace("_", "-")
    # Advice is pasted into a shell. A bar parts the values to choose from.
    if value and re.search(r"""^[#~]|[\s&<>;$!*?'"()[\\]""", value):
        value = shlex.quote(value)
    return flag if value is None else f"{flag} {value}"


say = Wording(name_setting=as_flag)
"""A message, or all those in a result, with settings named by their flags."""


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot steer a terminal."""
    return _CONTROL.sub(lambda char: ascii(char[0])[1:-1], say(text))


def note(*messages: str) -> None:
    for message in messages:
        progress_bar.clear()
        sys.stderr.write(printable(message) + "\n")


def echo(text: str = "") -> None:
    """A line of the result."""
    if sys.stdout.isatty():
        progress_bar.clear()
    sys.stdout.write(say(text) + "\n")


def echo_json(value: object) -> None:
    echo(json_line(say(value)))


@contextmanager
def line_writer(path: Path | None) -> Iterator[Callable[[str], object]]:
    """`echo`, or the same into a file that is written whole or not at all."""
    if path is None:
        yield echo
        return
    with whole_file(path) as stream:
        yield lambda line: stream.write(line.encode(errors="replace") + b"\n")


def write_lines(lines: Iterable[str], path: Path | None = None) -> None:
    with line_writer(path) as write:
        for line in lines:
            write(line)


def rich_console() -> "rich.console.Console":
    """For tables and colour on standard output. It reads no markup, so users' text stays text."""
    from rich.console import Console

    class PipeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    progress_bar.clear()
    # A pipe has no width to cut a table to.
    width = None if sys.stdout.isatty() else 160
    return PipeConsole(markup=False, emoji=False, highlight=False, width=width)


class ProgressBar:
    """A `Progress` that draws on standard error, if that is a terminal."""

    def __init__(self) -> None:
        self._bar: rich.progress.Progress | None = None
        self._stage = ""
        self._since = 0.0

    def __call__(self, stage: str, done: float, total: float) -> None:
        if stage != self._stage or done >= total:
            self.clear()
            self._stage = stage
        if done >= total or not sys.stderr.isatty():
            return
        if self._bar is None and time.monotonic() > self._since + _BAR_DELAY_SECONDS:
            self._bar = self._start(stage)
        if self._bar is not None:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    def clear(self) -> None:
        self._since = time.monotonic()
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    @staticmethod
    def _start(stage: str) -> "rich.progress.Progress":
        from rich import progress
        from rich.console import Console

        bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task(printable(stage))
        bar.start()
        return bar


progress_bar = ProgressBar()
"""The one bar of this process. Notes and results clear it before they are written."""
