"""The planner beside Solution 005 on one list, ten times the input, and the targets for speed."""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.harness import Measure, measure_command, table
from benchmarks.studio import Client, _server
from benchmarks.wheel import game_lists

LEVELS = 1000
_EDITED = range(1500, 1510)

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
        _targets(folder)


def _side_by_side(folder: Path, clone: Path | None) -> None:
    lists, name = game_lists(clone), "the original game's list" if clone else "@en-common"
    packs = {
        f"Solution 005, {name}": ["generate", *lists],
        f"Planned, {name}, free wheels, 15 words": ["plan", *lists, *_LIKE_005, "--gap", 100],
        "Planned, @en-common, 6 or 7 tiles, 12 words, gap 75": ["plan", *_PHONE, "--gap", 75],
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


def _targets(folder: Path) -> None:
    pack, copy = folder / "pack.jsonl", folder / "edited.jsonl"
    planned = min((_wheel("plan", "--count", LEVELS, "-o", pack) for _ in range(3)), key=_costs)
    _wheel("plan", "--count", 2 * LEVELS, "-o", pack)
    levels = [json.loads(line) for line in pack.read_text(encoding="utf-8").splitlines()]
    shortest = {n: min((w["word"] for w in levels[n - 1]["words"]), key=len) for n in _EDITED}
    rows = [["plan, 1,000 levels", planned.seconds, planned.cpu_seconds, 2]]
    for flags in (["--reroll"], ["--remove", shortest[_EDITED[0]]]):
        edit = ("edit", pack, "--level", _EDITED[0], *flags, "-o", copy)
        best = min((_wheel(*edit) for _ in range(3)), key=_costs)
        rows.append([f"edit {flags[0]}, 2,000 levels", best.seconds, best.cpu_seconds, 1])
    with _server() as (port, _):
        for name, seconds in asyncio.run(_edit_in_studio(port, shortest)).items():
            rows.append([f"POST wheel/edit, {name}, 2,000 levels", seconds, "", 0.2])
    table("Against their targets", ["Task", "Seconds", "CPU seconds", "Target, seconds"], rows)


async def _edit_in_studio(port: int, words: dict[int, str]) -> dict[str, float]:
    """The median of edits that each start from the pack that the last one gave."""
    client = Client(*await asyncio.open_connection("127.0.0.1", port))
    _, job = await client.call("POST", "/api/wheel/plan", {"count": 2 * LEVELS, "seed": 1})
    while job["state"] == "running":
        _, job = await client.call("GET", f"/api/jobs/{job['id']}?wait=5")
    reply, times = job["result"], {"remove": [], "reroll": []}
    for level, word in words.items():
        for name, value in (("remove", [word]), ("reroll", True)):
            body = {"pack": reply["pack"]["id"], "level": level, "edit": {name: value}, "seed": 1}
            start = time.perf_counter()
            status, reply = await client.call("POST", "/api/wheel/edit", body)
            times[name].append(time.perf_counter() - start)
            if status != 200:
                raise SystemExit(f"The edit failed: {reply}")
    client.writer.close()
    return {name: median(each) for name, each in times.items()}


def _wheel(*flags: object) -> Measure:
    return measure_command(["litera", "wheel", *flags, "--seed", 1, "--jobs", 1])


def _costs(measure: Measure) -> Sequence[float]:
    return measure.seconds, measure.cpu_seconds, measure.megabytes


def _figures(pack: Path) -> Sequence[object]:
    audit = json.loads(measure_command(["litera", "wheel", "audit", pack, "--json"]).output)
    shares = [f"{audit[name]:.0%}" if audit[name] else "0" for name in ("r10", "r50", "r100")]
    return *shares, *map(audit.get, ("distinct_words", "words_a_level", "fill", "crossings"))
