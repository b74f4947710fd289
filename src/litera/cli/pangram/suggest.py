"""`litera pangram suggest`."""

from collections.abc import Iterator
from typing import Any

import click

from litera.cli.console import note
from litera.cli.options import gathered, option, run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import Output, aligned, output_options, stopped
from litera.cli.pangram.compose import grammar_options
from litera.files import json_line
from litera.pangram import Constraints, Ranking, Suggestion, Suggestions, suggest
from litera.pangram.settings import DEFAULT_SUGGESTIONS
from litera.runs import Run
from litera.words import WordChoice


@click.command("suggest")
@gathered(
    "settings",
    dict,
    option(
        "--limit",
        type=int,
        metavar="N",
        help=f"How many words of each part of speech; {DEFAULT_SUGGESTIONS} by default.",
    ),
    *grammar_options(),
)
@search_options
@run_options
@output_options
def command(
    settings: dict[str, Any],
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    output: Output,
) -> None:
    """Suggest next words for a pangram that you are building by hand.

    Give your words so far as --with. Each word comes with a sentence that it leads to.
    """
    found = suggest(load_dictionary(choice, ranking, constraints), constraints, **settings, run=run)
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
            rows = [[each.word, f"{each.cost:.1f}", _sequel(each)] for each in group]
            yield from (f"  {line}" for line in aligned(rows))
    else:
        cells = [
            [name, each.word, each.cost, " ".join(each.finish), each.sentence or ""]
            for name, group in found.groups.items()
            for each in group
        ]
        yield output.table([["part", "word", "cost", "finish", "sentence"], *cells])


def _sequel(suggestion: Suggestion) -> str:
    return suggestion.sentence or " ".join(["(no sentence)", *suggestion.finish])
