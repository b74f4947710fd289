"""Time and memory of an audit, each export and an import, at one and ten times the usual pack."""

import sys
import tempfile
from pathlib import Path

from benchmarks.harness import measure_command, table

# The floor for any tool that reads a pack.
_PARSE_ONLY = "import json, sys; levels = [json.loads(line) for line in open(sys.argv[1], 'rb')]"
_FORMATS = ("ipuz", "csv", "svg", "json", "html", "pdf")
_USUAL = 1000


def run(args):
    with tempfile.TemporaryDirectory() as folder:
        large = _pack(Path(folder))
        usual = large.with_name("usual.jsonl")
        usual.write_bytes(b"".join(large.read_bytes().splitlines(keepends=True)[:_USUAL]))
        rows = [*_rows(usual, _USUAL, _FORMATS)]
        rows += _rows(large, 10 * _USUAL, _FORMATS if args.long else _FORMATS[:-1])
    header = ["Command", "Levels", "CPU s", "MB", "CPU over json.loads"]
    table("Auditing and exporting a pack (--long adds the large PDF)", header, rows)


def _pack(folder):
    path = folder / "large.jsonl"
    settings = ["--count", 10 * _USUAL, "--max-words", 12, "--effort", 0, "--seed", 1]
    measure_command(["litera", "wheel", "generate", *settings, "-o", path])
    return path


def _rows(pack, levels, formats):
    floor = measure_command([sys.executable, "-c", _PARSE_ONLY, pack], repeat=3)
    commands = {
        "audit, with a report": ["audit", pack, "-o", pack.with_suffix(".report.html")],
        **{
            f"export {kind}": ["export", pack, "-o", pack.with_suffix(f".{kind}")]
            for kind in formats
        },
        "import csv": ["import", pack.with_suffix(".csv"), "-o", pack.with_name("back.jsonl")],
    }
    for name, command in commands.items():
        took = measure_command(["litera", "wheel", *command])
        yield name, levels, took.cpu_seconds, took.megabytes, took.cpu_seconds / floor.cpu_seconds
