"""The files of self-play: figures, reports, tuned bags, and the words that were played."""

from collections import Counter
from collections.abc import Iterable

from litera.bag.formats.writing import BAG_FORMATS, REPORT_FORMAT, export_bag
from litera.bag.play.reports.pages import simulation_report, tuning_report
from litera.bag.play.selfplay.results import FIGURES, Simulation, Tuning
from litera.checks import check_choice
from litera.files import csv_text, json_line

SIMULATION_FORMATS = ("html", "json", "csv", "tsv")
WORDS_FORMATS = ("tsv", "csv", "json")


def export_simulation(simulation: Simulation, format: str = "json") -> bytes:
    """The report as `html`, or a line for each bag as `json`, `csv` or `tsv`."""
    check_choice("A simulation's format", format, SIMULATION_FORMATS)
    if format == REPORT_FORMAT:
        return simulation_report(simulation).html().encode()
    records = simulation.to_json()
    if format == "json":
        return "".join(json_line(record) + "\n" for record in records).encode()
    labels = ("bag", "bot", "seed", "games")
    head = [*labels, *(column for name in FIGURES for column in (name, f"{name}_error"))]
    rows = [
        [*(record[label] for label in labels), *(n for f in FIGURES for n in record[f].values())]
        for record in records
    ]
    return _table([head, *rows], format)


def export_tuning(tuning: Tuning, format: str = "json") -> bytes:
    """The report as `html`, or the tuned bag in one of `BAG_FORMATS`."""
    check_choice("A tuning's format", format, (*BAG_FORMATS, REPORT_FORMAT))
    if format == REPORT_FORMAT:
        return tuning_report(tuning).html().encode()
    return export_bag(tuning.bag, format)


def export_words(simulation: Simulation, format: str = "tsv") -> bytes:
    """The words of all the games with their counts, as `tsv`, `csv` or `json`: a history."""
    check_choice("The format of played words", format, WORDS_FORMATS)
    counts: Counter[str] = Counter()
    for result in simulation.results:
        counts.update(result.words)
    if format == "json":
        return (json_line(dict(counts.most_common())) + "\n").encode()
    return _table([("word", "count"), *counts.most_common()], format)


def _table(rows: Iterable[Iterable[object]], format: str) -> bytes:
    return csv_text(rows, "\t" if format == "tsv" else ",").encode()
