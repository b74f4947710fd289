"""`litera pangram check`."""

from typing import get_args

import click

from litera.cli.console import echo, echo_json, note, printable
from litera.cli.options import json_option
from litera.files import read_text
from litera.pangram.check import PangramCheck, alphabet_of_text, check_pangram
from litera.pangram.sources import language_of
from litera.words import WordChoice
from litera.words.alphabet import Alphabet, Yo


@click.command("check")
@click.argument("text", nargs=-1, required=True)
@click.option("--letters", metavar="TEXT", help="Check against these tiles, not the alphabet.")
@click.option("--lang", metavar="CODE", help="The alphabet's language; guessed from the text.")
@click.option(
    "--alphabet", metavar="LETTERS", help="Any other alphabet, with long tiles as in [CH]."
)
@click.option("--yo", type=click.Choice(get_args(Yo)), help="Keep Russian Ё, or count it as Е.")
@json_option
def command(
    text: tuple[str, ...],
    letters: str | None,
    lang: str | None,
    alphabet: str | None,
    yo: Yo | None,
    as_json: bool,
) -> int:
    """Show the letters that TEXT lacks or repeats; - reads standard input.

    The exit code is 0 only for a perfect pangram, or with --letters for an exact anagram.
    """
    whole = read_text("-").text if text == ("-",) else " ".join(text)
    chosen = WordChoice(lang=lang, alphabet=alphabet, yo=yo).stated_alphabet()
    if chosen is None:
        yo = yo or "keep"
        chosen = Alphabet.of(language_of(letters), yo) if letters else alphabet_of_text(whole, yo)
        note(f"Checking against {chosen.name}; --lang or --alphabet chooses another.")
    found = check_pangram(whole, chosen, letters)
    if as_json:
        echo_json(found.to_json())
    else:
        echo(_pangram_verdict(found) if letters is None else _anagram_verdict(found))
        extra = "Repeated" if letters is None else "Too many"
        faults = ("Missing", found.missing), (extra, found.repeated)
        for title, fault in (*faults, ("Not in the alphabet", found.foreign)):
            if fault:
                echo(f"{title}: {printable(fault)}")
    return 0 if found.perfect else 1


def _pangram_verdict(found: PangramCheck) -> str:
    if found.perfect:
        return f"A perfect pangram: each of the {found.length} letters is there once."
    if found.pangram:
        return f"A pangram of {found.length} letters, but not a perfect one."
    return "Not a perfect pangram."


def _anagram_verdict(found: PangramCheck) -> str:
    return "An anagram: it has exactly these letters." if found.perfect else "Not an anagram."
