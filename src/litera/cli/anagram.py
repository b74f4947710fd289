"""`litera anagram`."""

from dataclasses import replace
from functools import partial

import click

from litera.cli.console import note
from litera.cli.options import run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import Output, output_options, stopped
from litera.cli.pangram.compose import composing_options, sentence_lines
from litera.files import read_text
from litera.pangram import Composing, Constraints, Ranking, find_anagrams
from litera.runs import Run
from litera.words import WordChoice


@click.command("anagram")
@click.argument("text", nargs=-1, required=True)
@composing_options
@click.option("--explain", is_flag=True, help="Show each Russian word's role and reading.")
@partial(search_options, letters=False)
@run_options
@output_options
def command(
    text: tuple[str, ...],
    settings: Composing,
    explain: bool,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    output: Output,
) -> None:
    """Find phrases with exactly the letters of TEXT, best first.

    The language is the text's, and its own words are not used. - reads standard input.
    """
    whole = read_text("-").text if text == ("-",) else " ".join(text)
    dictionary = load_dictionary(choice, ranking, replace(constraints, letters=whole))
    found = find_anagrams(whole, dictionary, constraints, settings, run=run)
    note(*found.notes)
    if found.sentences:
        output.write_lines(sentence_lines(found.sentences, output, explain))
    if not found.complete:
        raise stopped(run)
