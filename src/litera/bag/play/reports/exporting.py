"""The files of self-play: figures, reports, tuned bags, and the words that were played."""

from collections import Counter
from collections.abc import Iterable

from litera.bag.formats.writing import BAG_FORMATS, REPORT_FORMAT, Reader, export_bag, report_page
from litera.bag.play.reports.pages import simulation_report, tuning_report
from litera.bag.play.reports.study_page import study_report
from litera.bag.play.selfplay.results import Simulation, Tuning
from litera.bag.play.study_result import Study
from litera.checks import check_choice
from litera.files import csv_text, json_line
from litera.messages import SOURCE_LANG

SIMULATION_FORMATS = ("html", "json", "csv", "tsv")
STUDY_FORMATS = ("html", "json")
WORDS_FORMATS = ("tsv", "csv", "json")


def export_simulation(
    simulation: Simulation, format: str = "json", *, lang: Reader = SOURCE_LANG
) -> bytes:
    """The report as `html`, or a line for each bag as `json`, `csv` or `tsv`.

    >>> from litera.bag.play import SimulateSettings, load_setups, simulate
    >>> played = simulate(load_setups(["at", "tea"]), SimulateSettings(games=20), seed=1)
    >>> export_simulation(played, "csv").decode().splitlines()[1].split(",")[:4]
    ['scrabble-en', 'greedy', '1', '20']
    """
    check_choice("format", format, SIMULATION_FORMATS)
    if format == REPORT_FORMAT:
        return report_page(simulation_report(simulation), lang)
    records = simulation.to_json()
    if format == "json":
        return "".join(json_line(record) + "\n" for record in records).encode()
    labels = ("bag", "bot", "seed", "games")
    figures = simulation.results[0].figures
    head = [*labels, *(column for name in figures for column in (name, f"{name}_error"))]
    rows = [
        [*(record[label] for label in labels), *(n for f in figures for n in record[f].values())]
        for record in records
    ]
    return _table([head, *rows], format)


def export_tuning(tuning: Tuning, format: str = "json", *, lang: Reader = SOURCE_LANG) -> bytes:
    """The report as `html`, or the tuned bag in one of `BAG_FORMATS`.

    >>> from litera.bag.play import TuneSettings, load_setups, tune
    >>> tuned = tune(load_setups("@en-common")[0], TuneSettings(games=50, pins=["Q"]), seed=1)
    >>> "Q,1,10,0" in export_tuning(tuned, "csv").decode()
    True
    """
    check_choice("format", format, (*BAG_FORMATS, REPORT_FORMAT))
    if format == REPORT_FORMAT:
        return report_page(tuning_report(tuning), lang)
    return export_bag(tuning.bag, format)


def export_study(study: Study, format: str = "html", *, lang: Reader = SOURCE_LANG) -> bytes:
    """The page as `html`, or the bags and their figures as `json`.

    >>> from litera.bag.play import StudySettings, load_setups, study
    >>> quick = StudySettings(games=10, tuning_games=50, bot="greedy")
    >>> b"<h1>" in export_study(study(load_setups("@en-common"), quick, seed=1), lang="ru")
    True
    """
    check_choice("format", format, STUDY_FORMATS)
    if format == REPORT_FORMAT:
        return report_page(study_report(study), lang)
    return (json_line(study.to_json()) + "\n").encode()


def export_words(simulation: Simulation, format: str = "tsv") -> bytes:
    """The words of all the games with their counts, as `tsv`, `csv` or `json`: a history.

    >>> from litera.bag.play import SimulateSettings, load_setups, simulate
    >>> played = simulate(load_setups(["at", "tea"]), SimulateSettings(games=20), seed=1)
    >>> sorted(export_words(played).decode().split()[2::2])
    ['AT', 'TEA']
    """
    check_choice("format", format, WORDS_FORMATS)
    counts: Counter[str] = Counter()
    for result in simulation.results:
        counts.update(result.words)
    if format == "json":
        return (json_line(dict(counts.most_common())) + "\n").encode()
    return _table([("word", "count"), *counts.most_common()], format)


def _table(rows: Iterable[Iterable[object]], format: str) -> bytes:
    return csv_text(rows, "\t" if format == "tsv" else ",").encode()
