from pathlib import Path

import click

from litera.cli import options
from litera.cli.wheel import _flags
from litera.cli.wheel._clues import clues_option, with_clues
from litera.cli.wheel._levels import put_levels
from litera.cli.wheel._planning import grid_options
from litera.runs import Run
from litera.wheel.planning.settings import PlanSettings
from litera.words import WordChoice
from litera.words.choice import Words


@click.command("make")
@click.option("--letters", metavar="TILES", help="The wheel. Left out: one that spells the words.")
@click.option(
    "--with",
    "with_words",
    metavar="WORD",
    multiple=True,
    help="A word for the grid, whether the list has it or not. Repeatable.",
)
@grid_options
@options.word_options
@_flags.bonus_option
@clues_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the level, as .jsonl or .json.")
def command(
    letters: str | None,
    with_words: tuple[str, ...],
    settings: PlanSettings,
    choice: WordChoice,
    bonus_words: Words,
    clues: str | None,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Make one level from your own letters or words."""
    from litera.wheel.planning.own_level import in_language_of, make_level

    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words)
    words = _flags.wheel_words(in_language_of(choice, letters, with_words), bonus_words)
    level = make_level(letters, with_words, words, settings, seed=seed, run=run)
    put_levels(with_clues([level], clues), output, as_json)
