"""Anagrams: listing and counting beside Debian's `an`, and the best phrases of a name."""

import argparse
import gzip
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import measure_command, table
from litera.pangram import (
    Constraints,
    Ranking,
    all_lines,
    cheapest_sets,
    count_sets,
    find_anagrams,
    rank_words,
)
from litera.words import load_words

LISTED, COUNTED = "statue of liberty", "william shakespeare"
NAMES = {
    "@en-all": ("Christopher Alexander", "Elizabeth Montgomerie"),
    "@ru-forms": ("Татьяна Александрова", "Константин Дмитриенко"),
}


def add_arguments(parser: argparse._ArgumentGroup) -> None:
    parser.add_argument("--an", type=Path, metavar="FILE", help="Debian's an: /usr/games/an")


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_bytes(_english(args.english_words and Path(args.english_words)))
        _beside_an(words, args.an)
    _best_of_a_name()


def _english(path: Path | None) -> bytes:
    if path is None:
        return "\n".join([*load_words("@en-all"), ""]).lower().encode()
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def _cpu_seconds(work: Callable[[], object]) -> float:
    """The least of three calls."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _beside_an(words: Path, an: Path | None) -> None:
    flags = "--words", words, "--lang", "en", "--filter", "none", "--letters"
    listed = measure_command(["litera", "pangram", "search", *flags, LISTED, "--all"], repeat=2)
    counted = measure_command(["litera", "pangram", "count", *flags, COUNTED], repeat=2)
    dictionary = rank_words(load_words(words, lang="en"), Ranking(filter="none"))
    listing, counting = Constraints(letters=LISTED), Constraints(letters=COUNTED)
    lines, count = listed.output.count("\n"), count_sets(dictionary, counting).solutions

    def list_all() -> int:
        return sum(map(len, all_lines(dictionary, listing, line_format="txt")))

    rows = [
        [f"search --all, {LISTED}", lines, listed.cpu_seconds],
        ["all_lines, the list loaded", lines, _cpu_seconds(list_all)],
        [f"count, {COUNTED}", count, counted.cpu_seconds],
        [
            "count_sets, the list loaded",
            count,
            _cpu_seconds(lambda: count_sets(dictionary, counting)),
        ],
    ]
    if an:
        peer = measure_command([an, "--dict", words, LISTED])
        rows = [[f"an, {LISTED}", peer.output.count("\n"), peer.cpu_seconds], *rows]
        rate = rows[0][1] / peer.cpu_seconds
        rows = [[*row, row[1] / row[2] / rate] for row in rows]
    header = ["Run", "Anagrams", "CPU seconds", *["Times an's rate"] * bool(an)]
    table("Every anagram, on one core", header, rows)


def _best_of_a_name() -> None:
    rows = []
    for listed, names in NAMES.items():
        words = load_words(listed)
        for name in names:
            letters = Constraints(letters=name)
            sets = _cpu_seconds(lambda: cheapest_sets(words, letters))  # noqa: B023
            start = time.process_time()
            find_anagrams(name, words)
            first = time.process_time() - start
            again = _cpu_seconds(lambda: find_anagrams(name, words))  # noqa: B023
            rows.append([name, len(name.replace(" ", "")), sets, first, again])
    header = ["Name", "Letters", "Sets", "Phrases", "Phrases again"]
    table("The best 20 with the list loaded, in CPU seconds", header, rows)
