"""`litera pangram compose`."""

from collections.abc import Iterator, Sequence

import click

from litera.cli.console import note
from litera.cli.options import gathered, option, run_options
from litera.cli.pangram._options import load_dictionary, search_options
from litera.cli.pangram._output import Output, aligned, output_options, stopped
from litera.files import json_line
from litera.pangram import Composing, Constraints, Ranking, Sentence, compose
from litera.pangram.settings import STYLES
from litera.runs import Run
from litera.words import WordChoice

_USUAL = Composing()


def grammar_options() -> list[click.Option]:
    return [
        option(
            "--style",
            type=click.Choice(STYLES),
            help="story, the default, is one plain statement; any allows commands, questions "
            "and exclamations.",
        ),
        option(
            "--grammar", metavar="FILE", help="A TOML file that adds to the language's grammar."
        ),
    ]


composing_options = gathered(
    "settings",
    Composing,
    option(
        "--limit", type=int, metavar="N", help=f"How many sentences; {_USUAL.limit} by default."
    ),
    option(
        "--max-share",
        type=float,
        metavar="X",
        help=f"The share of the sentences that one word may be in ({_USUAL.max_share:g}); "
        "1 lets them be alike.",
    ),
    option(
        "--finish",
        metavar="TEXT",
        help="Other ways to finish this sentence, keeping as many of its first words as possible.",
    ),
    *grammar_options(),
)


@click.command("compose")
@composing_options
@click.option("--explain", is_flag=True, help="Show each word's role and reading.")
@search_options
@run_options
@output_options
def command(
    settings: Composing,
    explain: bool,
    constraints: Constraints,
    ranking: Ranking,
    choice: WordChoice,
    run: Run,
    output: Output,
) -> None:
    """Compose sentences that use every letter once, best first.

    A language with a grammar gets its words in order, agreeing and punctuated. Others get a
    plain ordering. Sentences are printed as they are found.
    """

    def show(sentence: Sentence) -> None:
        output.write_lines(sentence_lines([sentence], output, explain))

    dictionary, on_sentence = (
        load_dictionary(choice, ranking, constraints),
        None if output.path else show,
    )
    found = compose(dictionary, constraints, settings, run=run, on_sentence=on_sentence)
    note(*found.notes)
    if output.path and found.sentences:
        output.write_lines(sentence_lines(found.sentences, output, explain))
    if not found.complete:
        raise stopped(run)


def sentence_lines(sentences: Sequence[Sentence], output: Output, explain: bool) -> Iterator[str]:
    if output.format == "jsonl":
        yield from (json_line(sentence.to_json(explain=explain)) for sentence in sentences)
    elif output.format == "txt":
        for sentence in sentences:
            unused = f"  (without {sentence.unused})" if sentence.unused else ""
            yield f"{sentence.cost:5.1f}  {sentence.text}{unused}"
            if explain and sentence.parse:
                yield from (f"{'':9}{line}" for line in aligned(_roles(sentence)))
    else:
        header = ["text", "cost", "unused", *["parse"] * explain]
        rows = [
            [each.text, each.cost, each.unused, *["; ".join(map(" ".join, _roles(each)))] * explain]
            for each in sentences
        ]
        yield output.table([header, *rows])


def _roles(sentence: Sentence) -> list[list[str]]:
    return [
        [each.word, each.role + (f" → {each.head}" if each.head else ""), each.lemma, each.reading]
        for each in sentence.parse
    ]
