"""`litera pangram search`."""

from collections.abc import Iterator
from pathlib import Path

import click

from litera.cli.options import json_option, long_run_options, output_option, word_options
from litera.cli.pangram._options import constraint_options, load_dictionary, ranking_options
from litera.cli.pangram._output import OUTPUT_HELP, check_output, format_for, write_chunks
from litera.errors import SettingsError, TimeLimitError
from litera.pangram import Cheapest, Constraints, Ranking, all_lines, cheapest_sets
from litera.pangram.lines import LineStyle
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
@constraint_options
@ranking_options
@word_options
@long_run_options
@json_option
@output_option(OUTPUT_HELP)
def command(
    limit: int | None,
    list_all: bool,
    force: bool,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Find the cheapest sets of words that use every letter once.

    A word costs 9 less its Zipf frequency, so common words and few words are cheap.
    """
    check_output(output)
    _check_flags(limit, list_all, run, output)
    dictionary, line_format = load_dictionary(choice, ranking), format_for(as_json, output)
    if list_all:
        lines = all_lines(dictionary, constraints, line_format=line_format, force=force, run=run)
        try:
            write_chunks(lines, output)
        except TimeLimitError as error:
            resume = " The same command goes on from here." if run.checkpoint else ""
            raise TimeLimitError(f"{error} The list is incomplete.{resume}") from None
        return
    limit = DEFAULT_LIMIT if limit is None else limit
    found = cheapest_sets(dictionary, constraints, limit=limit, run=run)
    style = LineStyle.of(line_format, dictionary.alphabet, constraints.spare > 0)
    write_chunks(_text_of(found, style), output)
    if not found.complete:
        seen = "there may be cheaper sets" if found.sets else "no set was found, but some may exist"
        raise TimeLimitError(
            f"Stopped at the time limit of {run.time_limit:g} s. The search is incomplete: {seen}."
        )


def _check_flags(limit: int | None, list_all: bool, run: Run, output: Path | None) -> None:
    if list_all and limit is not None:
        raise SettingsError("Give --limit for the cheapest sets or --all for every set, not both.")
    if not list_all and (run.checkpoint or run.cluster):
        raise SettingsError("--checkpoint and --cluster are for search --all.")
    if run.checkpoint and output is None:
        raise SettingsError("--checkpoint needs -o FILE: printed lines cannot be taken back.")
    if run.checkpoint and output and Path(run.checkpoint).resolve() == output.resolve():
        raise SettingsError("--checkpoint and -o must be different files.")


def _text_of(found: Cheapest, style: LineStyle) -> Iterator[bytes]:
    if found.sets:
        yield (style.header + "".join(map(style.line, found.sets))).encode(errors="replace")
