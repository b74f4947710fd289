from collections.abc import Iterator
from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import note
from litera.cli.wheel import _flags
from litera.cli.wheel._clues import clues_option, with_clues
from litera.cli.wheel._levels import put_levels
from litera.errors import TimeLimitError
from litera.runs import Run
from litera.wheel.generator import Generator
from litera.wheel.level import Level
from litera.wheel.settings import GenerateSettings
from litera.words import WordChoice
from litera.words.choice import Words


@click.command("generate")
@click.option(
    "--count",
    type=int,
    default=1,
    metavar="N",
    help="Levels; each is the next one's previous round (1).",
)
@options.word_options
@_flags.bonus_option
@_flags.stats_option
@_flags.previous_option
@_flags.solution_005_options
@_flags.trace_option
@clues_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the levels as a pack, .jsonl or .json.")
def command(
    count: int,
    choice: WordChoice,
    bonus_words: Words,
    stats: str | None,
    previous: str | None,
    settings: GenerateSettings,
    trace: Path | None,
    clues: str | None,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Make a level with few of the last round's words, by Solution 005."""
    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words, stats, previous)
    words = _flags.wheel_words(choice, bonus_words)
    last_round = _flags.previous_round(previous, words)
    generator = Generator(words, settings, stats=stats)
    if stats is None and not last_round:
        note("No --stats: the most frequent words come from simulated games, which are cached.")
    made = 0
    cut: TimeLimitError | None = None

    def until_time_limit(levels: Iterator[Level]) -> Iterator[Level]:
        nonlocal made, cut
        try:
            for level in levels:
                made += 1
                yield level
        except TimeLimitError as error:
            if not made:
                raise
            cut = error

    with _flags.tracing(trace) as traced:
        levels = generator.levels(count, previous=last_round, seed=seed, trace=traced, run=run)
        put_levels(with_clues(until_time_limit(levels), clues), output, as_json)
    if cut:
        raise TimeLimitError(
            "levels_incomplete",
            "{stop} Incomplete: {made:,} of {count:,} levels.",
            stop=cut.message,
            made=made,
            count=count,
        )
