"""Pangram searches beside xcover and standup5x5, on one core and two, and on a large list."""

import argparse
import gzip
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import Measure, best_time, measure_command, table
from litera._native import Control
from litera._native.pangram import Listing, Machine
from litera.pangram import Constraints, Dictionary, Ranking, all_lines, cheapest_sets, rank_words
from litera.pangram.kernel import puzzle_of
from litera.pangram.problem import ROW_END, Problem
from litera.rng import Rng
from litera.runs import Run
from litera.words import Alphabet, WordChoice, load_words

SHORT_SEARCH_WORDS, LONG_SEARCH_WORDS = 20_000, 57_000
USUAL_WORDS = 100_000
V25_WORDS = "words_alpha_five.txt"
GIVEN = "--with", "съешь фрукт плющ мяч"

# Its last line is the time of the solver alone. Numba's code is loaded before that starts.
XCOVER_SCRIPT = """
import json, sys, time, xcover
words = [line.split()[0].upper() for line in open(sys.argv[1], encoding="utf-8")]
list(xcover.covers(["AB", "A", "B", "C"]))
start = time.perf_counter()
covers = list(xcover.covers([list(word) for word in words], primary=list(sys.argv[2])))
seconds = time.perf_counter() - start
for cover in covers:
    print(json.dumps({"words": [words[place] for place in cover]}, ensure_ascii=False))
print(seconds)
"""


@dataclass(frozen=True)
class RankedList:
    """Rows of a word and its Zipf frequency, the best first."""

    name: str
    rows: Sequence[str]
    folder: Path

    def first(self, count: int | None = None) -> Path:
        path = self.folder / f"first-{count}.tsv"
        path.write_text("\n".join(self.rows[:count]) + "\n", encoding="utf-8")
        return path


def add_arguments(parser: argparse._ArgumentGroup) -> None:
    def path_option(name: str, help_text: str) -> None:
        parser.add_argument(name, type=Path, metavar="FILE", help=help_text)

    path_option("--isograms", "Russian isograms, best first: word, tab, Zipf; plain or .gz")
    path_option("--five-letter-words", f"one a line; by default {V25_WORDS} beside v25, or @en-all")
    path_option("--v25", "the program v25 of github.com/stew675/standup5x5")


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ranked = _ranked_list(args.isograms, folder)
        _beside_xcover(ranked)
        _five_words(args.five_letter_words, args.v25, folder)
        _two_cores(ranked)
        _cheapest(ranked)
        _ten_times(ranked)
        if args.long:
            _full_count(ranked)


def _ranked_list(path: Path | None, folder: Path) -> RankedList:
    if path is None:
        # The default weights put 10⁹ sets in the first 20,000 words, which xcover could not list.
        ranking = Ranking(length_weight=0.5, rarity_weight=1)
        dictionary = rank_words(load_words("@ru-isograms"), ranking)
        rows = [f"{each.word}\t{each.zipf}" for each in dictionary]
        return RankedList("@ru-isograms (length weight 0.5, rarity weight 1)", rows, folder)
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return RankedList(path.name, content.decode().splitlines(), folder)


def _litera(
    command: str, words: Path, *flags: object, lang: str = "ru", repeat: int = 1
) -> Measure:
    reading = ("--lang", lang, "--filter", "none", "--weight-kind", "zipf")
    line = ["litera", "pangram", command, "--words", words, *reading[: 6 if lang == "ru" else 4]]
    cache = {"LITERA_CACHE_DIR": str(words.with_name("cache"))}
    return measure_command([*line, "--json", *flags], repeat=repeat, env=cache, codes=(0, 1))


def _dictionary(words: Path, lang: str = "ru") -> Dictionary:
    choice = WordChoice(words=words, lang=lang, weight_kind="zipf" if lang == "ru" else None)
    return rank_words(choice.load("isograms", lang=lang, yo="keep"), Ranking(filter="none"))


def _solve(problem: Problem, avx2: bool = True) -> int:
    """From masks to the word numbers of every solution, on one core."""
    machine, control = Machine(avx2, 1, 1 << 30), Control()
    listing = Listing(puzzle_of(problem), machine)
    listing.prepare(28, machine, control)
    return int((listing.solutions(([], 0), [], sys.maxsize, control)[0] == ROW_END).sum())


def _write_lines(problem: Problem) -> None:
    for _ in all_lines(problem.dictionary, problem.constraints, run=Run(jobs=1)):
        pass


def _sets_in(lines: Sequence[str]) -> list[list[str]]:
    return sorted(sorted(json.loads(line)["words"]) for line in lines)


def _beside_xcover(ranked: RankedList) -> None:
    words = ranked.first(SHORT_SEARCH_WORDS)
    problem = Problem.of(_dictionary(words))
    first, again = (_litera("search", words, "--all", "--jobs", 1, repeat=n) for n in (1, 5))
    peer_solver = peer_command = None
    if find_spec("xcover"):
        script = sys.executable, "-c", XCOVER_SCRIPT
        measure_command([sys.executable, "-c", "import xcover"])  # Compiles it, the first time.
        peer = measure_command([*script, words, Alphabet.of("ru").letters])
        *lines, solver_seconds = peer.output.splitlines()
        if _sets_in(lines) != _sets_in(again.output.splitlines()):
            raise SystemExit("xcover and Litera found different sets.")
        peer_solver, peer_command = float(solver_seconds), peer.seconds
    times = [
        ("Solver", best_time(lambda: _solve(problem), 9), peer_solver),
        ("Solver, without AVX2", best_time(lambda: _solve(problem, False), 9), peer_solver),
        ("`all_lines`, with its text", best_time(lambda: _write_lines(problem), 9), peer_solver),
        ("Whole command, a new list", first.seconds, peer_command),
        ("Whole command, again", again.seconds, peer_command),
    ]
    table(
        f"All {_solve(problem):,} sets of the first {SHORT_SEARCH_WORDS:,} words of {ranked.name}, "
        "on one core",
        ["", "Litera, s", "xcover, s", "Times faster"],
        [[name, ours, peer or "-", peer / ours if peer else "-"] for name, ours, peer in times],
    )


def _five_words(source: Path | None, v25: Path | None, folder: Path) -> None:
    if source is None and v25 and v25.with_name(V25_WORDS).exists():
        source = v25.with_name(V25_WORDS)
    listed = source.read_text(encoding="utf-8").split() if source else load_words("@en-all").words
    words = folder / "five.txt"
    words.write_text("".join(f"{word.lower()}\n" for word in listed if len(word) == 5))
    problem = Problem.of(_dictionary(words, "en"), Constraints(spare=1))
    peer_solver = peer_command = None
    if v25:
        line = [v25.resolve(), "-v", "-t", 1, "-f", words]
        peers = [measure_command(line, cwd=folder) for _ in range(30)]
        peer_solver = min(_v25_solver_seconds(peer.output) for peer in peers)
        peer_command = min(peer.seconds for peer in peers)
        merged = _litera("count", words, "--spare", 1, "--merge-anagrams", lang="en")
        if f"SOLUTIONS = {json.loads(merged.output)['solutions']}\n" not in peers[0].output:
            raise SystemExit("v25 and Litera found different numbers of sets.")
    command = _litera("search", words, "--all", "--spare", 1, "--jobs", 1, lang="en", repeat=3)
    times = [("Solver", best_time(lambda: _solve(problem), 30), peer_solver)]
    if _solve(problem):
        times += [("`all_lines`", best_time(lambda: _write_lines(problem), 30), peer_solver)]
    times += [("Whole command, with Python's start", command.seconds, peer_command)]
    table(
        f"Five words with 25 letters: {_solve(problem):,} sets of {len(problem.ranks):,} isograms, "
        "on one core",
        ["", "Litera, ms", "v25, ms", "Litera / v25"],
        [
            [name, 1000 * ours, *((1000 * peer, ours / peer) if peer else "--")]
            for name, ours, peer in times
        ],
    )


def _v25_solver_seconds(report: str) -> float:
    """By its own clock, without reading the list and writing the sets."""
    stages = re.findall(r"(?:Frequency Set Build|Main Algorithm) *= ([\d.]+)s", report)
    building, searching = map(float, stages)
    return building + searching


def _two_cores(ranked: RankedList) -> None:
    cases = (
        (LONG_SEARCH_WORDS, "search", "--all", "--force", "-o", os.devnull),
        (3 * LONG_SEARCH_WORDS // 2, "count"),
    )
    rows = []
    for count, command, *flags in cases:
        words = ranked.first(count)
        sets = json.loads(_litera("count", words).output)["solutions"]
        one, two = (_litera(command, words, *flags, "--jobs", jobs) for jobs in (1, 2))
        times = one.seconds, two.seconds, one.seconds / two.seconds
        rows.append([" ".join([command, *flags[:1]]), count, sets, *times, two.megabytes])
    table(
        "Whole commands on one core and two; the lines are written and discarded",
        ["Command", "Words", "Sets", "One core, s", "Two cores, s", "Ratio", "MB"],
        rows,
    )


def _cheapest(ranked: RankedList) -> None:
    words = ranked.first()
    dictionary, rows = _dictionary(words), []
    for limit in (20, 1000):
        loaded = best_time(lambda limit=limit: cheapest_sets(dictionary, limit=limit))
        command = _litera("search", words, "--limit", limit, repeat=2)
        rows.append([limit, loaded, command.seconds, command.megabytes])
    table(
        f"The cheapest sets of all {len(dictionary):,} words",
        ["Sets", "Once loaded, s", "Whole command, s", "MB"],
        rows,
    )


def _ten_times(ranked: RankedList) -> None:
    one, ten = (_measure_commands(ranked, scale) for scale in (1, 10))
    table(
        f"At one and ten times a list of {USUAL_WORDS:,} isograms, or a text of as many words; "
        f'searches are `{GIVEN[0]} "{GIVEN[1]}"`',
        ["Command", "Seconds", "At 10×", "MB", "At 10×"],
        [[n, one[n].seconds, ten[n].seconds, one[n].megabytes, ten[n].megabytes] for n in one],
    )


def _measure_commands(ranked: RankedList, scale: int) -> dict[str, Measure]:
    words = ranked.folder / f"grown-{scale}.tsv"
    words.write_text("\n".join(islice(_grown(ranked.rows), scale * USUAL_WORDS)), encoding="utf-8")
    reading = (
        "import sys; from litera.cli.main import main; sys.stdin = open(sys.argv.pop(1)); main()"
    )
    check = [sys.executable, "-c", reading, words, "pangram", "check", "--lang", "ru", "-"]
    return {
        "words, a new list": _litera("words", words, "--limit", 30),
        "words --json": _litera("words", words),
        "search": _litera("search", words, *GIVEN),
        "search --all": _litera("search", words, *GIVEN, "--all", "-o", os.devnull),
        "count": _litera("count", words, *GIVEN),
        "check": measure_command(check, codes=(1,)),
    }


def _grown(rows: Sequence[str]) -> Iterator[str]:
    """The rows, and then made-up isograms: real ones with a letter from another word."""
    yield from rows
    rng, words = Rng(1), [row.split()[0] for row in rows]
    seen = set(words)
    for word in cycle(words):
        place = rng.below(len(word))
        made = word[:place] + rng.choice(rng.choice(words)) + word[place + 1 :]
        if made not in seen and len(set(made)) == len(made):
            seen.add(made)
            yield f"{made}\t0"


def _full_count(ranked: RankedList) -> None:
    words, rows = ranked.first(), []
    for flags in ([], ["--memory", "1GB"], ["--merge-anagrams"]):
        done = _litera("count", words, *flags)
        sets = json.loads(done.output)["solutions"]
        rows.append([" ".join(["count", *flags]), sets, done.seconds, done.megabytes])
    table(f"All of {ranked.name}, on all cores", ["Command", "Sets", "Seconds", "MB"], rows)
