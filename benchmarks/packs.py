"""The planner beside Solution 005 on one list, and planning and repair at ten times the input."""

import argparse
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import Measure, measure_command, table
from benchmarks.wheel import game_lists

LEVELS = 1000

_PHONE = (
    *("--min-letters", 6, "--max-letters", 7, "--min-word-length", 3),
    *("--min-words", 12, "--max-words", 12, "--max-rows", 10, "--max-cols", 10),
)
_LIKE_005 = (
    *("--wheel", "free", "--min-letters", 8, "--max-letters", 9, "--min-word-length", 4),
    *("--min-words", 15, "--max-words", 15, "--max-rows", 14, "--max-cols", 14),
)
_FIGURES = ("r10", "r50", "r100", "Distinct words", "Words a level", "Fill", "Crossings a word")
_COSTS = ("Seconds", "CPU seconds", "MB")


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _side_by_side(folder, args.words_lab)
        _scaling(folder)


def _side_by_side(folder: Path, clone: Path | None) -> None:
    lists, name = game_lists(clone), "the original game's list" if clone else "@en-common"
    packs = {
        f"Solution 005, {name}": ["generate", *lists],
        f"Planned, {name}, free wheels, 15 words": ["plan", *lists, *_LIKE_005, "--gap", 100],
        "Planned, @en-common, 6 or 7 tiles, 12 words, 10 by 10": ["plan", *_PHONE, "--gap", 100],
        "Planned, English, no flags": ["plan"],
        "Planned, Russian, no flags": ["plan", "--lang", "ru"],
    }
    qualities, costs, pack = [], [], folder / "pack.jsonl"
    for title, flags in packs.items():
        _wheel(*flags, "--count", 1)
        costs.append([title, *_costs(_wheel(*flags, "--count", LEVELS, "-o", pack))])
        qualities.append([title, *_figures(pack)])
    table(f"{LEVELS:,} levels, by `litera wheel audit`", ["Pack", *_FIGURES], qualities)
    table("Making them on one core, with a warm cache", ["Pack", *_COSTS], costs)


def _scaling(folder: Path) -> None:
    rows, pack, forbidden = [], folder / "pack.jsonl", folder / "forbidden.txt"
    for count in (LEVELS, 10 * LEVELS):
        planned = _wheel("plan", "--wheel", "free", "--count", count, "-o", pack)
        level = json.loads(pack.read_text(encoding="utf-8").splitlines()[LEVELS // 2])
        forbidden.write_text(level["words"][0]["word"], encoding="utf-8")
        measures = {
            "plan --wheel free": planned,
            "plan --extend, by 100": _wheel("plan", "--extend", pack, "--count", 100, "--json"),
            "repair, of one word": _wheel("repair", pack, "--forbidden", forbidden, "--json"),
        }
        rows += [[name, count, *_costs(measure)] for name, measure in measures.items()]
    rows.sort(key=lambda row: list(measures).index(row[0]))
    table("By the size of the pack, on one core", ["`litera wheel`", "Levels", *_COSTS], rows)


def _wheel(*flags: object) -> Measure:
    return measure_command(["litera", "wheel", *flags, "--seed", 1, "--jobs", 1])


def _costs(measure: Measure) -> Sequence[float]:
    return measure.seconds, measure.cpu_seconds, measure.megabytes


def _figures(pack: Path) -> Sequence[object]:
    audit = json.loads(measure_command(["litera", "wheel", "audit", pack, "--json"]).output)
    shares = [f"{audit[name]:.0%}" if audit[name] else "0" for name in ("r10", "r50", "r100")]
    return *shares, *map(audit.get, ("distinct_words", "words_a_level", "fill", "crossings"))
