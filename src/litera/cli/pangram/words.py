"""`litera pangram words`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from textwrap import fill

import click

from litera.checks import check_whole
from litera.cli.console import echo, note, printable
from litera.cli.options import word_options
from litera.cli.pangram._options import load_dictionary, ranking_options
from litera.cli.pangram._output import Output, output_options
from litera.errors import NoResultError
from litera.files import json_line
from litera.messages import Message
from litera.pangram import Dictionary, RankedWord, Ranking
from litera.pangram.obstacles import obstacle_of
from litera.pangram.problem import Problem
from litera.pangram.settings import MAX_WORDS
from litera.words import WordChoice

_WORDS_SHOWN, _LONGEST_SHOWN = 30, 10
_WIDTH = 96


@click.command("words")
@click.option(
    "--limit",
    type=int,
    metavar="N",
    help=f"How many words; {_WORDS_SHOWN} on the screen, and all with --json or -o.",
)
@ranking_options
@word_options
@output_options
def command(limit: int | None, ranking: Ranking, choice: WordChoice, output: Output) -> None:
    """Show the isograms that a search uses, the most useful first."""
    if limit is not None:
        check_whole("limit", limit, 1, MAX_WORDS)
    dictionary = load_dictionary(choice, ranking)
    obstacle = obstacle_of(Problem.of(dictionary))
    if not len(dictionary):
        raise NoResultError(obstacle)
    if output.path or output.format != "txt":
        output.write_lines(_lines(islice(dictionary, limit), output))
    else:
        echo(printable("\n".join(_summary(dictionary, limit or _WORDS_SHOWN))))
    if obstacle:
        note(
            Message("words_make_no_pangram", "These words make no pangram. {cause}", cause=obstacle)
        )


def _lines(words: Iterable[RankedWord], output: Output) -> Iterable[str]:
    if output.format == "txt":
        return (ranked.word for ranked in words)
    if output.format == "jsonl":
        return (json_line(ranked.to_json()) for ranked in words)
    rows = (ranked.to_json().values() for ranked in words)
    return [output.table([("word", "zipf", "score"), *rows])]


def _summary(dictionary: Dictionary, limit: int) -> Iterator[str]:
    shown = dictionary.spell(range(min(limit, len(dictionary))))
    width = max(map(len, ["word", *shown]))
    yield f"{'rank':>7}  {'word':<{width}}  zipf  score"
    for rank, word in enumerate(shown):
        zipf, score = dictionary.zipfs[rank], dictionary.scores[rank]
        yield f"{rank + 1:>7,}  {word:<{width}}  {zipf:4.2f}  {score:5.2f}"
    yield f"\nIsograms: {len(dictionary):,} of the list's {len(dictionary.isogram_zipfs):,}."

    counts = sorted(dictionary.letter_counts.items(), key=lambda pair: pair[1])
    listed = " ".join(f"{letter}:{count:,}" for letter, count in counts)
    yield fill(f"Words with each letter: {listed}", _WIDTH, subsequent_indent="  ")

    longest = dictionary.longest
    letters = len(dictionary.alphabet.encode(longest[0]))
    more = f" and {len(longest) - _LONGEST_SHOWN:,} more" if len(longest) > _LONGEST_SHOWN else ""
    listed = ", ".join(longest[:_LONGEST_SHOWN]) + more
    yield fill(f"Longest, with {letters} letters: {listed}", _WIDTH, subsequent_indent="  ")
