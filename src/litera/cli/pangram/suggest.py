"""`litera pangram suggest`."""

from collections.abc import Iterator

import click

from litera.cli.console import note
from litera.cli.options import run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import Output, aligned, output_options, stopped
from litera.files import json_line
from litera.pangram import Constraints, Ranking, Suggestions, suggest
from litera.pangram.settings import DEFAULT_SUGGESTIONS
from litera.runs import Run
from litera.words import WordChoice


@click.command("suggest")
@click.option(
    "--limit",
    type=int,
    metavar="N",
    default=DEFAULT_SUGGESTIONS,
    help=f"How many words of each part of speech; {DEFAULT_SUGGESTIONS} by default.",
)
@search_options
@run_options
@output_options
def command(
    limit: int,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    output: Output,
) -> None:
    """Suggest next words for a pangram that you are building by hand.

    Give your words so far as --with. After each word shown, the pangram can still be finished.
    """
    found = suggest(load_dictionary(choice, ranking), constraints, limit=limit, run=run)
    note(*found.notes)
    if found.complete or found.groups:
        output.write_lines(_lines(found, output))
    if not found.complete:
        raise stopped(run)


def _lines(found: Suggestions, output: Output) -> Iterator[str]:
    if output.format == "jsonl":
        yield json_line(found.to_json())
    elif output.format == "txt":
        yield f"Letters left: {found.letters_left or 'none'}"
        for name, group in found.groups.items():
            yield f"\n{name.capitalize()}"
            rows = [[each.word, f"{each.cost:.1f}", " ".join(each.finish)] for each in group]
            yield from (f"  {line}" for line in aligned(rows))
    else:
        cells = [
            [name, each.word, each.cost, " ".join(each.finish)]
            for name, group in found.groups.items()
            for each in group
        ]
        yield output.table([["part", "word", "cost", "finish"], *cells])
