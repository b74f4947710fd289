"""`litera words why`."""

from dataclasses import replace

import click

from litera.cli.console import echo, echo_json, printable, progress_bar
from litera.cli.options import json_option, word_options
from litera.words import WordChoice, explain_word
from litera.words.language import language


@click.command("why")
@click.argument("word")
@word_options
@json_option
def command(word: str, choice: WordChoice, as_json: bool) -> None:
    """Say why a word is in or out: of --words, or of each built-in list of its language."""
    choice = choice.with_language_of(word).held()
    names = [each.name for each in language(choice.lang).lists] if choice.words is None else []
    for each in [replace(choice, words=name) for name in names] or [choice]:
        status = explain_word(word, each, progress=progress_bar)
        echo_json(status.to_json()) if as_json else echo(printable(status.reason))
