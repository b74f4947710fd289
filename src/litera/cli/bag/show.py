"""`litera bag show`."""

from pathlib import Path

import click

from litera.bag.designing.report_text import contents
from litera.bag.formats.writing import BAG_FORMATS
from litera.cli.bag._bag_files import (
    bag_alphabet_options,
    checked_format,
    load_chosen_bag,
    write_result,
)
from litera.cli.console import echo, printable
from litera.cli.options import json_option, output_option
from litera.words import WordChoice


@click.command()
@click.argument("source", metavar="[BAG]", required=False)
@bag_alphabet_options
@output_option("Save the bag in the format that the suffix names.")
@click.option("--format", type=click.Choice(BAG_FORMATS), help="The format, whatever the suffix.")
@json_option
def command(
    source: str | None, choice: WordChoice, output: Path | None, format: str | None, as_json: bool
) -> None:
    """Show a bag, or convert it to another format.

    BAG is a file, or one of erudit, scrabble-en and scrabble-ru. Left out, it is the bag of --lang.
    """
    format = checked_format(output, format, as_json)
    bag = load_chosen_bag(source, choice)
    if write_result(bag, output, format, as_json):
        return
    echo(printable(f"{bag.name}: {contents(bag)}"))
    for value in sorted({tile.value for tile in bag.tiles if tile.count}):
        tiles = [f"{t.letter}×{t.count}" for t in bag.tiles if t.count and t.value == value]
        worth = f"{value:,} point{'s' * (value != 1)}:"
        echo(printable(f"{worth:>12} {' '.join(tiles)}"))
    if absent := [tile.letter for tile in bag.tiles if not tile.count]:
        echo(printable(f"{'no tiles:':>12} {' '.join(absent)}"))
