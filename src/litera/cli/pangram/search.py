"""`litera pangram search`."""

from pathlib import Path

import click

from litera.cli.options import long_run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import LIST_INCOMPLETE, Output, output_options, stopped
from litera.errors import SettingsError, TimeLimitError
from litera.messages import caption
from litera.pangram import Constraints, Ranking, all_lines, cheapest_sets
from litera.pangram.line_formats import LineStyle
from litera.pangram.listing import MAX_LINES
from litera.pangram.settings import DEFAULT_LIMIT
from litera.runs import Run
from litera.words import WordChoice


@click.command("search")
@click.option("--limit", type=int, metavar="N", help=f"How many sets; {DEFAULT_LIMIT} by default.")
@click.option(
    "--all", "list_all", is_flag=True, help="Every set, in a fixed order, as it is found."
)
@click.option("--force", is_flag=True, help=f"Let --all print more than {MAX_LINES:,} lines.")
@search_options
@long_run_options
@output_options
def command(
    limit: int | None,
    list_all: bool,
    force: bool,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    output: Output,
) -> None:
    """Find the cheapest sets of words that use every letter once.

    A word costs 9 less its Zipf frequency, so common words and few words are cheap.
    """
    _check_flags(limit, list_all, run, output.path)
    dictionary = load_dictionary(choice, ranking, constraints)
    if list_all:
        lines = all_lines(dictionary, constraints, line_format=output.format, force=force, run=run)
        try:
            output.write(lines)
        except TimeLimitError:
            resumes = caption("The list is incomplete. The same command goes on from here.")
            raise stopped(run, resumes if run.checkpoint else LIST_INCOMPLETE) from None
        return
    limit = DEFAULT_LIMIT if limit is None else limit
    found = cheapest_sets(dictionary, constraints, limit=limit, run=run)
    style = LineStyle.of(output.format, dictionary.alphabet, constraints.spare > 0)
    if found.sets:
        text = style.header + "".join(map(style.line, found.sets))
        output.write([text.encode(errors="replace")])
    if not found.complete:
        some = caption("The search is incomplete: there may be cheaper sets.")
        none = caption("The search is incomplete: no set was found, but some may exist.")
        raise stopped(run, some if found.sets else none)


def _check_flags(limit: int | None, list_all: bool, run: Run, output: Path | None) -> None:
    if list_all and limit is not None:
        raise SettingsError(
            "limit_and_all", "Give `limit` for the cheapest sets or `all` for every set, not both."
        )
    if not list_all and (run.checkpoint or run.cluster):
        raise SettingsError("only_for_all", "`checkpoint` and `cluster` are for search `all`.")
    if run.checkpoint and output is None:
        raise SettingsError(
            "checkpoint_needs_output",
            "`checkpoint` needs -o FILE: printed lines cannot be taken back.",
        )
