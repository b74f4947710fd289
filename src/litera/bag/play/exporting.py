"""A simulation's files: its figures, its report, and the words that were played."""

from collections import Counter

from litera.bag.play.report import simulation_report
from litera.bag.play.results import FIGURES, Simulation
from litera.errors import check_choice
from litera.files import csv_text, json_line

SIMULATION_FORMATS = ("html", "json", "jsonl", "csv", "tsv")


def export_simulation(simulation: Simulation, format: str) -> str:
    """The report as `html`, or a line for each bag as `json`, `jsonl`, `csv` or `tsv`."""
    check_choice("A simulation's format", format, SIMULATION_FORMATS)
    if format == "html":
        return simulation_report(simulation).html()
    records = simulation.to_json()
    if format in ("json", "jsonl"):
        return "".join(json_line(record) + "\n" for record in records)
    labels = ("bag", "bot", "seed", "games")
    head = [*labels, *(column for name in FIGURES for column in (name, f"{name}_error"))]
    rows = [
        [*(record[label] for label in labels), *(n for f in FIGURES for n in record[f].values())]
        for record in records
    ]
    return csv_text([head, *rows], "\t" if format == "tsv" else ",")


def export_words(simulation: Simulation, separator: str = "\t") -> str:
    """The words of all the bags' games with their counts, as a history for `bag design`."""
    counts: Counter[str] = Counter()
    for result in simulation.results:
        counts.update(result.words)
    return csv_text([("word", "count"), *counts.most_common()], separator)
