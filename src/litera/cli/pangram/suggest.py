"""`litera pangram suggest`."""

from collections.abc import Iterator
from pathlib import Path

import click

from litera.cli.console import note
from litera.cli.options import json_option, output_option, run_options, word_options
from litera.cli.pangram._options import constraint_options, load_dictionary, ranking_options
from litera.cli.pangram._output import OUTPUT_HELP, check_output, format_for, write_chunks
from litera.cli.pangram._rows import aligned, encoded, spreadsheet
from litera.errors import TimeLimitError
from litera.files import json_line
from litera.pangram import Constraints, Ranking, Suggestions, suggest
from litera.pangram.sentences.settings import DEFAULT_SUGGESTIONS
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
@constraint_options
@ranking_options
@word_options
@run_options
@json_option
@output_option(OUTPUT_HELP)
def command(
    limit: int,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Suggest next words for a pangram that you are building by hand.

    Give your words so far as --with. After each word shown, the pangram can still be finished.
    """
    check_output(output)
    found = suggest(load_dictionary(choice, ranking), constraints, limit=limit, run=run)
    note(*found.notes)
    if found.complete or found.groups:
        write_chunks(encoded(_lines(found, format_for(as_json, output))), output)
    if not found.complete:
        raise TimeLimitError(
            f"Stopped at the time limit of {run.time_limit:g} s. The list is incomplete."
        )


def _lines(found: Suggestions, line_format: str) -> Iterator[str]:
    if line_format == "jsonl":
        yield json_line(found.to_json())
    elif line_format == "txt":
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
        yield spreadsheet([["part", "word", "cost", "finish"], *cells], line_format)
