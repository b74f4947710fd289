"""Composing and suggesting: with no start words, and with nine letters given beside `search`."""

import argparse
import json
import statistics
import sys
import tempfile
from functools import partial

from benchmarks.harness import Measure, best_time, measure_command, table
from litera.pangram import Constraints, Dictionary, cheapest_sets, compose, rank_words, suggest
from litera.runs import Run
from litera.words import load_words

NINE_LETTERS = (
    *("хвощ шприц", "съешь плющ", "грязь шкаф", "мощный дуб", "флэшку мяч"),
    *("жёлтый шар", "хитрый жук", "щипцы флаг", "шмель жгут"),
)
A_TENTH = 33_000
UNTIL_SHOWN = (
    sys.executable,
    "-c",
    "import os; from litera.pangram import compose; from litera.runs import Run\n"
    "compose(run=Run(jobs=2), on_best=lambda best: best and os._exit(0))",
)


def run(args: argparse.Namespace) -> None:
    dictionary = rank_words(load_words("@ru-isograms"))
    _no_start_words(args.long)
    _nine_letters(dictionary)
    _ten_times()


def _litera(command: str, *flags: object, env: dict[str, str] | None = None) -> Measure:
    return measure_command(["litera", "pangram", command, "--json", *flags], env=env)


def _row(name: str, measure: Measure) -> list[object]:
    return [name, measure.seconds, measure.cpu_seconds, measure.megabytes]


def _no_start_words(is_long: bool) -> None:
    _litera("suggest", "--with", NINE_LETTERS[0])
    two = _litera("compose", "--jobs", 2)
    if sum(json.loads(line)["parsed"] for line in two.output.splitlines()) != 20:
        raise SystemExit("compose did not give 20 sentences.")
    rows = [
        _row("Two cores", two),
        _row("Two cores, until a sentence shows", measure_command(UNTIL_SHOWN)),
        _row("`search`, two cores", _litera("search", "--jobs", 2)),
    ]
    if is_long:
        one = _litera("compose", "--jobs", 1)
        if one.output != two.output:
            raise SystemExit("compose gave other sentences on one core.")
        rows.append(_row("One core", one))
        with tempfile.TemporaryDirectory() as folder:
            empty_cache = {"LITERA_CACHE_DIR": folder}
            first = _litera("compose", "--jobs", 2, env=empty_cache)
        rows.append(_row("Two cores, first use: the list and its readings are derived", first))
    table("The best 20 sentences with no start words", ["Run", "Seconds", "CPU", "MB"], rows)


def _nine_letters(dictionary: Dictionary) -> None:
    run, rows, times = Run(jobs=2), [], []
    for words in NINE_LETTERS:
        given = Constraints(with_words=words)
        calls = (
            partial(call, dictionary, given, run=run) for call in (compose, suggest, cheapest_sets)
        )
        composing, suggesting, searching = map(best_time, calls)
        times.append([composing, suggesting, searching, composing / searching])
        parsed = sum(bool(each.parse) for each in compose(dictionary, given).sentences)
        rows.append([words, parsed, *times[-1]])
    rows.append(["Median", "", *map(statistics.median, zip(*times, strict=True))])
    table(
        "Seconds with nine letters given and the list loaded, on two cores",
        ["Start words", "Sentences that parse", "compose", "suggest", "search", "compose / search"],
        rows,
    )


def _ten_times() -> None:
    tenth = "--top-words", A_TENTH
    rows = []
    for command, usual in (("compose", 20), ("suggest", 10)):
        given = "--with", "шкаф"
        _litera(command, *given, *tenth, "--limit", 1)
        for name, flags in (
            (f"{A_TENTH:,} words", tenth),
            ("ten times the words", ()),
            ("ten times the words and the --limit", ("--limit", 10 * usual)),
        ):
            rows.append(_row(f"{command}, {name}", _litera(command, *given, *flags)))
    table("Whole commands with ШКАФ, at ten times the input", ["Run", "Seconds", "CPU", "MB"], rows)
