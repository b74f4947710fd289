"""Lines of results, on standard output or in the file that `-o` names."""

import os
import select
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, get_args

from litera.cli.console import progress_bar
from litera.cli.options import json_option, output_option
from litera.errors import SettingsError, TimeLimitError
from litera.files import csv_text, whole_file
from litera.messages import caption
from litera.pangram.line_formats import LineFormat
from litera.runs import Run

Chunks = Iterable[bytes | memoryview]

LIST_INCOMPLETE = caption("The list is incomplete.")

_FORMATS: dict[str, LineFormat] = {"json": "jsonl", **{name: name for name in get_args(LineFormat)}}
_OTHER_FORMATS = frozenset(
    {"docx", "gz", "htm", "html", "ods", "pdf", "png", "svg", "xls", "xlsx", "xml", "zip"}
)
# A write to a pipe of up to this many bytes is never cut. Windows makes no such promise.
_WHOLE_WRITE: int = getattr(select, "PIPE_BUF", 0)


@dataclass(frozen=True)
class Output:
    """Where results go, and in what format. With no `path`, to standard output."""

    path: Path | None
    format: LineFormat

    def table(self, rows: Iterable[Iterable[object]]) -> str:
        return csv_text(rows, "\t" if self.format == "tsv" else ",").removesuffix("\n")

    def write_lines(self, lines: Iterable[str]) -> None:
        self.write(["".join(f"{line}\n" for line in lines).encode(errors="replace")])

    def write(self, chunks: Chunks) -> None:
        """Chunks are whole lines. A file keeps those that came before the time limit, and is left
        alone if none came."""
        chunks = iter(chunks)
        if (first := next(chunks, None)) is None:
            return
        cut: list[TimeLimitError] = []
        chunks = chain([first], _until_time_limit(chunks, cut))
        with whole_file(self.path) if self.path else nullcontext(sys.stdout.buffer) as stream:
            for chunk in _as_array(chunks) if _suffix(self.path) == "json" else chunks:
                _write(chunk, stream)
        if cut:
            raise cut[0]


def output_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes `output`, an `Output`. A file that would belie its suffix is refused at once."""

    @wraps(command)
    def passing(as_json: bool, output: Path | None, **values: Any) -> Any:
        if output and _suffix(output) in _OTHER_FORMATS:
            raise SettingsError(
                "pangram_output_suffix",
                "Cannot write {suffix}: end {name} in .txt, .jsonl, .json, .csv or .tsv.",
                suffix=output.suffix,
                name=output,
            )
        named = _FORMATS.get(_suffix(output), "jsonl" if as_json else "txt")
        return command(output=Output(output, named), **values)

    return json_option(output_option("Write there: .txt, .jsonl, .json, .csv or .tsv.")(passing))


def stopped(run: Run, outcome: str = LIST_INCOMPLETE) -> TimeLimitError:
    return TimeLimitError(
        "pangram_incomplete",
        "Stopped at the time limit of {seconds:g} s. {outcome}",
        seconds=run.time_limit,
        outcome=outcome,
    )


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _write(chunk: bytes | memoryview, stream: BinaryIO) -> None:
    if stream.isatty():
        progress_bar.clear()
    if _is_pipe(stream):
        _write_to_pipe(bytes(chunk), stream.fileno())
    else:
        stream.write(chunk)
        stream.flush()


def _is_pipe(stream: BinaryIO) -> bool:
    try:
        return _WHOLE_WRITE > 0 and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _write_to_pipe(text: bytes, pipe: int) -> None:
    """A few lines at a time, so that Ctrl-C leaves the reader no half of one."""
    start = 0
    while start < len(text):
        end = text.rfind(b"\n", start, start + _WHOLE_WRITE) + 1 or len(text)
        start += os.write(pipe, text[start:end])


def _suffix(output: Path | None) -> str:
    return output.suffix.lower()[1:] if output else ""


def _until_time_limit(chunks: Chunks, cut: list[TimeLimitError]) -> Iterator[bytes | memoryview]:
    try:
        yield from chunks
    except TimeLimitError as error:
        cut.append(error)


def _as_array(chunks: Chunks) -> Iterator[bytes]:
    for number, chunk in enumerate(chunks):
        yield (b",\n" if number else b"[\n") + bytes(chunk[:-1]).replace(b"\n", b",\n")
    yield b"\n]\n"
