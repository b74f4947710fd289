"""`litera words list`."""

from pathlib import Path

import click

from litera.cli.options import json_option, load_words, output_option, word_options
from litera.cli.words._listing import length_options, show_words, within
from litera.words import WordChoice
from litera.words.language import DEFAULT_LANGS


@click.command("list")
@word_options
@length_options
@json_option
@output_option("Write the list there; .csv, .tsv, .json and .jsonl keep its numbers and clues.")
def command(choice: WordChoice, lengths: range, as_json: bool, output: Path | None) -> None:
    """Print the playable words, one a line."""
    lexicon = within(load_words(choice, "accepted", lang=DEFAULT_LANGS["words"]), lengths)
    show_words(lexicon, range(len(lexicon)), as_json, output)
