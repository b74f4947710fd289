"""Designing a bag and drawing from one, at the usual input and at ten times its size."""

import argparse
import json
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import Measure, best_time, measure_command, table
from litera.bag import FiniteBag, InfiniteBag, LetterStatistics, design_bag, preset_bag
from litera.rng import Rng
from litera.words import Lexicon, load_words

SCALES = (1, 10)
TEXT_WORDS = 100_000
GAMES = 1_000

# The peer: the short-words formula as one would write it for one clean list.
PLAIN_SCRIPT = """
import collections, json, sys
words = [w for w in set(open(sys.argv[1], encoding="utf-8").read().split()) if 2 <= len(w) <= 7]
shares = collections.Counter()
for word in words:
    for letter in word:
        shares[letter] += 1 / len(word) / len(words)
print(json.dumps(shares))
"""


def run(args: argparse.Namespace) -> None:
    nouns = load_words("@ru-nouns")
    default = measure_command(["litera", "bag", "design"], repeat=3)
    table(
        "`litera bag design` with no flags and a warm cache",
        ["Words", "Seconds", "MB"],
        [[len(nouns), default.seconds, default.megabytes]],
    )
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_measure_commands(nouns, scale, Path(folder)) for scale in SCALES)
    table(
        f"At one and ten times the input: a list of {len(nouns):,} words, a text or history of "
        f"{TEXT_WORDS:,} words, {GAMES:,} games of 131 draws",
        ["Command", "CPU seconds", "At 10×", "Ratio", "MB", "At 10×"],
        [_scaling_row(name, small[name], large[name]) for name in small],
    )
    _compare_library_calls(nouns)


def _scaling_row(name: str, one: Measure, ten: Measure) -> list[object]:
    ratio = ten.cpu_seconds / one.cpu_seconds
    return [name, one.cpu_seconds, ten.cpu_seconds, ratio, one.megabytes, ten.megabytes]


def _measure_commands(nouns: Lexicon, scale: int, folder: Path) -> dict[str, Measure]:
    words, text = folder / f"words-{scale}.txt", folder / f"text-{scale}.txt"
    words.write_text("\n".join(_grown(nouns.words, scale)), encoding="utf-8")
    text.write_text("\n".join(_used(nouns.words, scale * TEXT_WORDS)), encoding="utf-8")

    def litera(*flags: object, repeat: int = 2) -> Measure:
        cache = {"LITERA_CACHE_DIR": str(folder / "cache")}
        return measure_command(["litera", "bag", *flags], repeat=repeat, env=cache)

    draw = ("draw", "--draws", 131, "--games", scale * GAMES, "--seed", 1)
    measures = {
        "plain script: frequencies only": measure_command(
            [sys.executable, "-c", PLAIN_SCRIPT, words], repeat=2
        ),
        "design --json, a new list": litera("design", "--words", words, "--json", repeat=1),
        "design --json, cached": litera("design", "--words", words, "--json"),
        "design, cached": litera("design", "--words", words),
        "design -o report.html, cached": litera(
            "design", "--words", words, "-o", folder / "r.html"
        ),
        "design --text": litera("design", "--text", text, "--json"),
        "design --history, a new list": litera("design", "--history", text, "--json", repeat=1),
        "draw": litera(*draw),
        "draw --infinite": litera(*draw, "--infinite"),
    }
    plain, ours, *_ = measures.values()
    _check_agreement(json.loads(plain.output), json.loads(ours.output)["tiles"])
    return measures


def _check_agreement(shares: dict[str, float], tiles: list[dict]) -> None:
    if max(abs(tile["frequency"] - shares.get(tile["letter"], 0)) for tile in tiles) > 1e-9:
        raise SystemExit("Litera and the plain script disagree on the frequencies.")


def _grown(words: Sequence[str], scale: int) -> list[str]:
    """The words, and shuffled copies of them up to `scale` times as many."""
    rng, grown = Rng(1, "grow"), set(words)
    while len(grown) < scale * len(words):
        letters = list(rng.choice(words))
        rng.shuffle(letters)
        grown.add("".join(letters))
    return sorted(grown)


def _used(words: Sequence[str], count: int) -> list[str]:
    """Words drawn by Zipf's law."""
    rng, ranked = Rng(1, "use"), list(words)
    rng.shuffle(ranked)
    return [ranked[int(len(ranked) ** rng.random()) - 1].lower() for _ in range(count)]


def _compare_library_calls(nouns: Lexicon) -> None:
    bag, stock = preset_bag("erudit"), random.Random(1)
    tiles = FiniteBag(bag, seed=1).draw(131)
    statistics = LetterStatistics.of(nouns)
    calls = {
        "FiniteBag.draw(131), random.sample": (
            lambda: FiniteBag(bag, seed=1).draw(131),
            lambda: stock.sample(tiles, 131),
        ),
        "InfiniteBag.draw(131), random.choices": (
            lambda: InfiniteBag(bag, seed=1).draw(131),
            lambda: stock.choices(bag.letters, bag.counts, k=131),
        ),
        "design_bag of kept statistics, of the list": (
            lambda: design_bag(statistics),
            lambda: design_bag(nouns),
        ),
    }
    times = {name: [1000 * best_time(call, 20) for call in pair] for name, pair in calls.items()}
    table(
        "Library calls",
        ["Call, and the one beside it", "Milliseconds", "Beside it", "Ratio"],
        [[name, ours, other, ours / other] for name, (ours, other) in times.items()],
    )
