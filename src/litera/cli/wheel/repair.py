from dataclasses import replace
from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import note
from litera.cli.wheel import _flags
from litera.cli.wheel._clues import clues_option, with_clues
from litera.cli.wheel._levels import put_levels
from litera.cli.wheel._planning import avoid_option, check_named_lists_stay, level_options
from litera.errors import SettingsError
from litera.runs import Run
from litera.wheel.pack import read_pack
from litera.wheel.planning.settings import PlanSettings
from litera.words import WordChoice
from litera.words.choice import Words

_SHOWN_LEVELS = 100


@click.command("repair")
@click.argument("pack")
@options.word_options
@_flags.bonus_option
@level_options
@avoid_option
@clues_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the repaired pack there; it may be PACK itself.")
def command(
    pack: str,
    choice: WordChoice,
    bonus_words: Words,
    settings: PlanSettings,
    avoid: tuple[str, ...],
    clues: str | None,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Take --forbidden words out of a pack, and accept --bonus-words in it.

    A forbidden grid word is swapped or dropped; a level gets a new wheel only where it must. Levels
    keep their ids, settings and gaps. --family-safe takes the adult words out.
    """
    from litera.wheel.planning.repair import repair_pack

    if choice.forbidden is None and bonus_words is None and not choice.family_safe:
        if clues is not None:
            put_levels(with_clues(read_pack(pack), clues), output, as_json)
            return
        raise SettingsError(
            "nothing_to_repair",
            "Name words to take out with `forbidden=FILE`, or to accept with `bonus_words=FILE`.",
        )
    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words, pack, *avoid)
    words = replace(choice, forbidden=None)
    repair = repair_pack(
        pack,
        choice.forbidden,
        words,
        settings,
        bonus_words=bonus_words,
        avoid=avoid,
        seed=seed,
        run=run,
    )
    note(*repair.notes)
    check_named_lists_stay(output, pack, repair.levels)
    put_levels(with_clues(repair.levels, clues), output, as_json)
    shown = repair.changes[:_SHOWN_LEVELS]
    note(*(change.message for change in shown))
    if more := len(repair.changes) - len(shown):
        note(f"And {more:,} more.")
    note(repair.summary)
