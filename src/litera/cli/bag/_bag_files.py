"""The flags and output that the commands share for bag files."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from litera.bag.designing.default_bag import default_bag
from litera.bag.designing.design import Design
from litera.bag.formats.reading import load_bag
from litera.bag.formats.writing import export_bag, format_of, save_bag
from litera.bag.presets import CLASSIC_BAGS, PRESET_BAGS
from litera.bag.tileset import Bag
from litera.cli.console import echo_json, note, progress_bar, say
from litera.cli.options import gathered, option
from litera.errors import SettingsError
from litera.words import WordChoice
from litera.words.language import DEFAULT_LANGS, language

BAG_HELP = f"A bag file, or one of {', '.join(PRESET_BAGS)}."

bag_alphabet_options = gathered(
    "choice",
    WordChoice,
    option("--lang", metavar="CODE", help="The bag's language, where the guess is wrong."),
    option("--alphabet", metavar="LETTERS", help="Any other alphabet, with long tiles as in [CH]."),
    option("--yo", type=click.Choice(["keep", "fold"]), help="Keep Russian Ё, or write it as Е."),
    option(
        "--rewrite", metavar="FROM=TO", multiple=True, help="Count a tile as another, as in É=E."
    ),
    option("--encoding", metavar="NAME", help="The file's encoding, where the guess is wrong."),
)


def load_chosen_bag(source: str | None, choice: WordChoice) -> Bag:
    """The bag in the alphabet of the flags, else in its own, with its notes shown."""
    given = source or _bag_of_language(choice)
    bag = load_bag(given, choice.stated_alphabet(), encoding=choice.encoding)
    own = replace(choice, lang=None, alphabet=bag.alphabet).stated_alphabet()
    bag = bag.for_alphabet(own or bag.alphabet)
    note(*bag.notes)
    return bag


def _bag_of_language(choice: WordChoice) -> str | Bag:
    lang = language(choice.lang or DEFAULT_LANGS["bag"])
    if preset := CLASSIC_BAGS.get(lang.code):
        return preset
    if not lang.lists:
        raise SettingsError(
            "no_preset_for_language",
            "There is no preset bag for `lang={lang}`: give `bag`.",
            lang=choice.lang,
        )
    return default_bag(choice.load(progress=progress_bar))


def checked_format(output: Path | None, format: str | None, as_json: bool) -> str | None:
    """The format to write, found before the work starts; None for a table to read."""
    if as_json and format not in (None, "json") and output is None:
        raise SettingsError(
            "json_and_format",
            "`json` and `format={format}` both want standard output: add `output`.",
            format=format,
        )
    return format or (format_of(output) if output else None)


def write_result(bag: Bag | Design, output: Path | None, format: str | None, as_json: bool) -> bool:
    """Writes the file and the JSON that were asked for. False if neither was."""
    if output:
        save_bag(bag, output, format=format, lang=say)
        note(f"Wrote {output}.")
    if as_json:
        echo_json(bag.to_json())
    elif format and not output:
        sys.stdout.write(export_bag(bag, format, lang=say).decode())
    return bool(as_json or format)
