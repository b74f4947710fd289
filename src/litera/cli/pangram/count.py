"""`litera pangram count`."""

import click

from litera.cli.console import echo, echo_json, note
from litera.cli.options import json_option, run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import (
    stopped,
)
from litera.messages import caption
from litera.pangram import Constraints, Ranking, count_sets
from litera.runs import Run
from litera.words import WordChoice


@click.command("count")
@click.option("--merge-anagrams", is_flag=True, help="Count words of the same letters as one.")
@search_options
@run_options
@json_option
def command(
    merge_anagrams: bool,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    as_json: bool,
) -> None:
    """Count the sets of words exactly, without listing them."""
    dictionary = load_dictionary(choice, ranking, constraints)
    count = count_sets(dictionary, constraints, merge_anagrams=merge_anagrams, run=run)
    if as_json:
        echo_json(count.to_json())
    else:
        sets = f"{count.solutions:,} set{'' if count.solutions == 1 else 's'}"
        echo(sets if count.complete else f"At least {sets}")
    if count.cause:
        note(count.cause)
    if not count.complete:
        raise stopped(run, caption("The count is incomplete."))
