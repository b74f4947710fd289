"""Lines of results, on standard output or in the file that `-o` names."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import get_args

from litera.cli.console import progress_bar
from litera.errors import TimeLimitError
from litera.files import whole_file
from litera.pangram.lines import LineFormat

Chunks = Iterable[bytes | memoryview]

OUTPUT_HELP = "Write there: .txt, .jsonl, .json, .csv or .tsv."


def format_for(as_json: bool, output: Path | None) -> LineFormat:
    suffix = "jsonl" if _suffix(output) == "json" else _suffix(output)
    formats: tuple[LineFormat, ...] = get_args(LineFormat)
    return next((name for name in formats if name == suffix), "jsonl" if as_json else "txt")


def write_chunks(chunks: Chunks, output: Path | None) -> None:
    """Chunks are whole lines. A file keeps those that came before the time limit, and is left
    alone if none came."""
    chunks = iter(chunks)
    if (first := next(chunks, None)) is None:
        return
    cut: list[TimeLimitError] = []
    chunks = chain([first], _until_time_limit(chunks, cut))
    with whole_file(output) if output else nullcontext(sys.stdout.buffer) as stream:
        for chunk in _as_array(chunks) if _suffix(output) == "json" else chunks:
            if stream.isatty():
                progress_bar.clear()
            stream.write(chunk)
            stream.flush()
    if cut:
        raise cut[0]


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
