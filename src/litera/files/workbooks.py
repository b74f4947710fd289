"""Spreadsheet files, which a process of their own reads.

A file of a few hundred bytes can stand for gigabytes of cells, and the reader ends its process when
it runs out of memory.
"""

import io
import os
import pickle
import subprocess
import sys

from litera.errors import InputError, LimitError, LiteraError
from litera.files.limits import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_SECONDS
from litera.files.source import Blob

Rows = list[tuple[int, list[str]]]
"""The rows that have any text, each with its number from 1, and its cells from column A."""


def workbook_sheets(blob: Blob) -> dict[str, Rows]:
    """Each sheet that has any cells, by its name."""
    try:
        reader = subprocess.run(
            [sys.executable, "-P", "-m", "litera.files.sheet_reader"],
            input=pickle.dumps(blob),
            capture_output=True,
            timeout=MAX_WORKBOOK_SECONDS,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise too_large(blob.name) from None
    if reader.returncode == 1:  # Python's own code for an error, such as a missing package.
        raise unreadable(blob.name, reader.stderr.decode(errors="replace").strip().split("\n")[-1])
    if reader.returncode:
        raise too_large(blob.name)
    sheets: dict[str, Rows] = {}
    answers = io.BytesIO(reader.stdout)
    while answers.tell() < len(reader.stdout):
        if isinstance(answer := pickle.load(answers), LiteraError):
            raise answer
        sheets.setdefault(answer[0], []).extend(answer[1])
    return sheets


def too_large(name: str) -> LimitError:
    return LimitError(
        "spreadsheet_too_large",
        "{name} is over the limit of {megabytes:,} MB of memory or {seconds:g} s for reading a "
        "spreadsheet: save its sheet as CSV.",
        name=name,
        megabytes=MAX_WORKBOOK_BYTES >> 20,
        seconds=MAX_WORKBOOK_SECONDS,
    )


def unreadable(name: str, fault: object) -> InputError:
    return InputError(
        "bad_spreadsheet", "{name} is not a readable spreadsheet: {fault}.", name=name, fault=fault
    )
