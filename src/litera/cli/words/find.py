"""`litera words find`."""

from pathlib import Path

import click

from litera.cli.options import json_option, load_words, output_option, word_options
from litera.cli.words._listing import length_options, show_words, within
from litera.errors import NoResultError
from litera.words import WordChoice
from litera.words.language import DEFAULT_LANGS


@click.command("find")
@click.argument("letters")
@word_options
@length_options
@json_option
@output_option("Write the words there.")
def command(
    letters: str, choice: WordChoice, lengths: range, as_json: bool, output: Path | None
) -> None:
    """Print the words that these tiles can spell, longest first. ? is a blank."""
    choice = choice.with_language_of("".join(filter(str.isalpha, letters)))
    lexicon = within(load_words(choice, "accepted", lang=DEFAULT_LANGS["words"]), lengths)
    ids = [
        place for word in lexicon.spelled_by(letters) if (place := lexicon.find(word)) is not None
    ]
    if not ids:
        raise NoResultError(
            "nothing_from_letters",
            "No word of {name} can be spelled from {letters!r}.",
            name=lexicon.name,
            letters=letters,
        )
    show_words(lexicon, ids, as_json, output)
