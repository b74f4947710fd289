"""`litera bag tune`."""

import re
from functools import partial
from pathlib import Path
from typing import Any

import click

from litera.bag import play
from litera.bag.formats.writing import REPORT_FORMAT, format_of
from litera.bag.play import TuneSettings, Tuning
from litera.bag.play.reports import tables
from litera.bag.play.selfplay.settings import TUNING_GAMES
from litera.cli.bag._bag_files import BAG_HELP
from litera.cli.bag._number_flags import MINIMUM_OPTION, matches, minimums_of, whole_option
from litera.cli.bag._play_options import (
    BOT_OPTION,
    RulesChoice,
    report_option,
    rules_options,
)
from litera.cli.bag._report_lang import report_lang_option
from litera.cli.console import echo_json, note
from litera.cli.options import (
    gathered,
    json_option,
    long_run_options,
    option,
    output_option,
    seed_option,
    word_options,
)
from litera.errors import TimeLimitError
from litera.files import write_whole
from litera.messages import Wording
from litera.runs import Run
from litera.words import WordChoice

_PIN = re.compile(r"([^=]+)(?:=([0-9]{1,9})?(?::([0-9]{1,9}))?(?<!=))?")
_whole = partial(whole_option, TuneSettings)


def _settings(pin: tuple[str, ...] = (), minimum: tuple[str, ...] = (), **rest: Any) -> object:
    pins = matches("--pin", pin, _PIN, "Q, Q=2, Q=2:8 or Q=:8")
    return TuneSettings(
        pins=tuple(letter for letter, count, value in pins if not (count or value)),
        counts={letter: int(count) for letter, count, _ in pins if count},
        values={letter: int(value) for letter, _, value in pins if value},
        minimums=minimums_of(minimum),
        **rest,
    )


@click.command()
@click.option("--bag", metavar="BAG", help=f"The bag to start from. {BAG_HELP}")
@gathered(
    "settings",
    _settings,
    _whole("--games", "The whole budget of games.  [default: 80000, or 200000 with --values free]"),
    option(
        "--values",
        "valuation",
        type=click.Choice(list(TUNING_GAMES)),
        help="Keep values in the order of rarity and counts near the language's shares, or not.  "
        "[default: ordered]",
    ),
    _whole("--changes", "Change the letter of at most N tiles, and list what each buys."),
    BOT_OPTION,
    _whole("--tiles", "The total of letter tiles.  [default: the bag's]"),
    _whole("--points", "The total of their values.  [default: within 10% of the bag's]"),
    option(
        "--pin",
        metavar="LETTER[=N:V]",
        multiple=True,
        help="Q keeps Q as it is; Q=2, Q=:8 and Q=2:8 fix its count, its value, or both.",
    ),
    _whole("--min-count", "The fewest tiles of any letter.  [default: 1 of each that the bag has]"),
    MINIMUM_OPTION,
    _whole("--max-count", "The most tiles of any letter."),
    _whole("--min-value", "The lowest value."),
    _whole("--max-value", "The highest value."),
    option("--keep-counts", is_flag=True, help="Tune only the values."),
    option("--keep-values", is_flag=True, help="Tune only the counts."),
)
@rules_options
@word_options
@seed_option
@long_run_options
@report_option
@report_lang_option
@output_option("Save the bag in the format that the suffix names, or the report as .html.")
@json_option
def command(
    bag: str | None,
    settings: TuneSettings,
    rules: RulesChoice,
    choice: WordChoice,
    seed: int,
    run: Run,
    report: Path | None,
    reader: Wording,
    output: Path | None,
    as_json: bool,
) -> None:
    """Find counts and values by self-play, and check them on fresh seeds.

    The counts are to lay more tiles and more different words, and the values to make all letters
    equally good to draw.
    """
    format = format_of(output) if output else None
    (setup,) = rules.setups(choice, [bag] if bag else [])
    tuning = play.tune(setup, settings, seed=seed, run=run)
    note(*tuning.notes)
    try:
        for path, content in ((output, format), (report, REPORT_FORMAT)):
            if path and content:
                write_whole(path, play.export_tuning(tuning, content, lang=reader))
                note(f"Wrote {path}.")
    finally:
        # Minutes of work are shown even if they could not be saved.
        echo_json(tuning.to_json()) if as_json else _show_tuning(tuning)
    if not tuning.complete:
        raise TimeLimitError(
            "tuning_cut_short", "Stopped at the time limit: the bag is not fully tuned and checked."
        )


def _show_tuning(tuning: Tuning) -> None:
    from litera.cli.bag._play_view import show_blocks

    show_blocks(
        [
            tables.tuned_table(tuning),
            tables.firmness(tuning),
            *tables.steps_blocks(tuning),
            *tables.tuning_advice(tuning),
        ]
    )
    for check in tuning.checks:
        show_blocks(tables.check_blocks(check))
    for own in tuning.checks[:1]:
        show_blocks([*tables.remarks(own), *tables.verdict_blocks(own)])
