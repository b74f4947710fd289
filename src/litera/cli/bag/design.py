"""`litera bag design`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from litera.bag.designing.apportionment import ROUNDINGS
from litera.bag.designing.from_files import DesignSources, design_from
from litera.bag.formats.writing import BAG_FORMATS, REPORT_FORMAT
from litera.bag.settings import METHODS, VALUATIONS, DesignSettings
from litera.cli.bag._bag_files import BAG_HELP, checked_format, write_result
from litera.cli.bag._number_flags import MINIMUM_OPTION, malformed, minimums_of, whole_option
from litera.cli.console import note, progress_bar
from litera.cli.options import gathered, json_option, option, output_option, word_options
from litera.words import WordChoice

_DEFAULTS = DesignSettings()
_whole = partial(whole_option, DesignSettings)


def _settings(length_weights: str = "", minimum: tuple[str, ...] = (), **rest: Any) -> object:
    pairs = (pair.split("=") for pair in length_weights.replace(",", " ").split())
    try:
        weights = {int(n): float(y) for n, y in pairs}
    except ValueError:
        raise malformed("--length-weights", "2=1,3=2.5,4=2", length_weights) from None
    return DesignSettings(length_weights=weights, minimums=minimums_of(minimum), **rest)


_source_options = gathered(
    "sources",
    DesignSources,
    option("--text", metavar="FILE", help="Running text, for the text method."),
    option(
        "--history",
        metavar="FILE",
        multiple=True,
        help="Played words with counts, a GCG file or a folder of them. Repeatable.",
    ),
    option("--keep-openings", is_flag=True, help="Count the first word of each GCG game too."),
    option("--frequencies", metavar="FILE", help="A ready table of letters and frequencies."),
    option(
        "--compare",
        metavar="BAG",
        help=f"{BAG_HELP} Or none.  [default: the language's classic bag]",
    ),
)

_settings_options = gathered(
    "settings",
    _settings,
    _whole("--tiles", "Letter tiles in the bag."),
    _whole("--blanks", "Blanks, on top of those."),
    option(
        "--method",
        type=click.Choice(METHODS),
        help="What to count.  [default: that of the file given, else short-words]",
    ),
    _whole("--min-length", "The shortest word counted.  [default: 2 for short-words]"),
    _whole("--max-length", "The longest word counted.  [default: 7 for short-words]"),
    option(
        "--length-weights",
        metavar="N=Y,...",
        help="Each length's weight, in place of its share of the words.",
    ),
    option(
        "--rounding",
        type=click.Choice(ROUNDINGS),
        help=f"How shares become tiles.  [default: {_DEFAULTS.rounding}]",
    ),
    _whole("--min-count", "The fewest tiles of any letter."),
    MINIMUM_OPTION,
    option(
        "--values",
        type=click.Choice(VALUATIONS),
        help=f"1/frequency scaled or as it is, or the old ones.  [default: {_DEFAULTS.values}]",
    ),
    _whole("--min-value", "The lowest scaled value."),
    _whole("--max-value", "The highest scaled value."),
    _whole("--points", "The total of scaled values.  [default: in step with the compared bag]"),
)


@click.command()
@_settings_options
@_source_options
@word_options
@click.option("--brief", is_flag=True, help="Show the bag without the figures behind it.")
@output_option("Save the bag in the format that the suffix names, or the report as .html.")
@click.option(
    "--format",
    type=click.Choice([*BAG_FORMATS, REPORT_FORMAT]),
    help="The format, whatever the suffix.",
)
@json_option
def command(
    settings: DesignSettings,
    sources: DesignSources,
    choice: WordChoice,
    brief: bool,
    output: Path | None,
    format: str | None,
    as_json: bool,
) -> None:
    """Find how many tiles of each letter a game needs, and what each is worth.

    With no flags: 128 tiles from the short Russian nouns, beside Erudit's classic bag.
    """
    format = checked_format(output, format, as_json)
    design = design_from(choice, sources=sources, settings=settings, progress=progress_bar)
    note(*design.notes)
    if not write_result(design, output, format, as_json):
        from litera.cli.bag._design_view import show_design

        show_design(design, brief=brief)
