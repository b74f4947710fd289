"""Solution 005 beside the lab that it comes from, and its commands at ten times the usual input."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time
from timeit import Timer

from benchmarks.harness import Measure, best_time, measure_command, table
from litera.wheel import Generator, Step, simulate_stats
from litera.wheel.words import WheelWords

GAMES = 100_000
PEER_GAMES = 300
LEVELS = 1000

_LAB = Path("lab", "crossword_repeatability")
_ASSETS = Path("app", "src", "main", "assets")


def add_arguments(parser: argparse._ArgumentGroup) -> None:
    parser.add_argument("--words-lab", type=Path, metavar="DIR", help="a clone of ustaslive/words")


def game_lists(clone: Path | None) -> list[object]:
    """The flags for the original game's lists; none, and so the built-in ones, without a clone."""
    if clone is None:
        return []
    assets = clone / _ASSETS
    return ["--words", assets / "words.txt", "--forbidden", assets / "forbidden_words.txt"]


def run(args: argparse.Namespace) -> None:
    _race(args.words_lab)
    _commands()


def _race(clone: Path | None) -> None:
    stats = ["--stats", clone / _LAB / "005.stat.txt"] if clone else []
    flags = [*game_lists(clone), *stats, "--jobs", 1]
    _litera("stats", "--games", 1, *flags)
    own = _litera("stats", "--games", GAMES, *flags, repeat=3).cpu_seconds / GAMES
    if clone:
        name, peer = "The lab of ustaslive/words, without its start-up", _lab_seconds(clone)
    else:
        name, peer = "A plain scan of the dictionary for each seed, with no layout", _scan_seconds()
    table(
        "Simulated games of Solution 005 on one core, on "
        + ("the original game's list" if clone else "@en-common; give --words-lab to compare"),
        ["Program", "Games", "CPU µs a game", "Litera is"],
        [
            ["`litera wheel stats`, start-up included", GAMES, own * 1e6, ""],
            [name, PEER_GAMES, peer * 1e6, f"{peer / own:,.0f}× as fast"],
        ],
    )


def _lab_seconds(clone: Path) -> float:
    """Runs a copy, because the lab writes beside its scripts."""
    with tempfile.TemporaryDirectory() as folder:
        for part in (_LAB, _ASSETS):
            shutil.copytree(clone / part, folder / part)
        script = [sys.executable, folder / _LAB / "generate_005_word_stats.py"]
        start_up = measure_command([*script, 1], repeat=3)
        whole = measure_command([*script, 1 + PEER_GAMES])
    return (whole.cpu_seconds - start_up.cpu_seconds) / PEER_GAMES


def _scan_seconds() -> float:
    """For the very seeds that Litera's games look at."""
    words, steps = WheelWords.of(), list[Step]()
    simulate_stats(words, games=PEER_GAMES, seed=1, trace=steps.append)
    counted = [Counter(word) for word in words.grid if 4 <= len(word) <= 9]

    def buildable(seed: Counter[str]) -> Sequence[Counter[str]]:
        return [word for word in counted if word.keys() <= seed.keys() and word <= seed]

    # CPU time, like Litera's: on a busy machine, wall time would flatter the ratio.
    timer = Timer(lambda: [buildable(Counter(step.letters)) for step in steps], timer=process_time)
    return min(timer.repeat(repeat=3, number=1)) / PEER_GAMES


def _commands() -> None:
    rows = []
    for flags in (
        ["generate"],
        ["generate", "--lang", "ru"],
        ["generate", "--count", LEVELS, "--json"],
        ["generate", "--count", 10 * LEVELS, "--json"],
        ["stats", "--games", GAMES // 10],
        ["stats", "--games", GAMES],
    ):
        measured = _litera(*flags, repeat=3 if len(flags) < 4 and "generate" in flags else 1)
        name = f"`litera wheel {' '.join(map(str, flags))}`"
        rows.append([name, measured.seconds, measured.cpu_seconds, measured.megabytes])
    table("With a warm cache, on all cores", ["Command", "Seconds", "CPU seconds", "MB"], rows)

    generator = Generator()
    seconds = best_time(lambda: list(generator.levels(LEVELS, seed=1)))
    table("In a game loop", ["Call", "ms"], [["`Generator.next_level`", 1000 * seconds / LEVELS]])


def _litera(*flags: object, repeat: int = 1) -> Measure:
    return measure_command(["litera", "wheel", *flags, "--seed", 1], repeat=repeat)
