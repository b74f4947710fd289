"""`litera pangram check`."""

from typing import get_args

import click

from litera.cli.console import echo, echo_json, note, printable
from litera.cli.options import json_option
from litera.files import read_text
from litera.pangram.check import alphabet_of_text, check_pangram
from litera.words import WordChoice
from litera.words.alphabet import Yo


@click.command("check")
@click.argument("text", nargs=-1, required=True)
@click.option("--lang", metavar="CODE", help="The alphabet's language; guessed from the text.")
@click.option(
    "--alphabet", metavar="LETTERS", help="Any other alphabet, with long tiles as in [CH]."
)
@click.option("--yo", type=click.Choice(get_args(Yo)), help="Keep Russian Ё, or count it as Е.")
@json_option
def command(
    text: tuple[str, ...], lang: str | None, alphabet: str | None, yo: Yo | None, as_json: bool
) -> int:
    """Show the letters that TEXT lacks or repeats; - reads standard input.

    The exit code is 0 only for a perfect pangram.
    """
    whole = read_text("-").text if text == ("-",) else " ".join(text)
    letters = WordChoice(lang=lang, alphabet=alphabet, yo=yo).stated_alphabet()
    if letters is None:
        letters = alphabet_of_text(whole, yo or "keep")
        note(f"Checking against {letters.name}; --lang or --alphabet chooses another.")
    found = check_pangram(whole, letters)
    if as_json:
        echo_json(found.to_json())
    elif found.perfect:
        echo(f"A perfect pangram: each of the {len(letters)} letters is there once.")
    else:
        echo("Not a perfect pangram.")
        faults = ("Missing", found.missing), ("Repeated", found.repeated)
        for title, fault in (*faults, ("Not in the alphabet", found.foreign)):
            if fault:
                echo(f"{title}: {printable(fault)}")
    return 0 if found.perfect else 1
