from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import note
from litera.cli.wheel import _flags
from litera.cli.wheel._levels import put_levels
from litera.cli.wheel._planning import check_named_lists_stay, plan_options
from litera.errors import SettingsError
from litera.runs import Run
from litera.wheel.planning.settings import PlanSettings
from litera.words import WordChoice
from litera.words.choice import Words

_SHOWN_LEVELS = 30


@click.command("repair")
@click.argument("pack")
@options.word_options
@_flags.bonus_option
@plan_options
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the repaired pack there; it may be PACK itself.")
def command(
    pack: str,
    choice: WordChoice,
    bonus_words: Words,
    settings: PlanSettings,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Replace only the levels that hold a --forbidden word.

    Each new level keeps the old one's id, settings and gap on both sides; a flag overrides a
    setting. A forbidden bonus word is only taken off its list.
    """
    from litera.wheel.planning.repair import repair_pack

    if choice.forbidden is None:
        raise SettingsError(
            "nothing_to_repair", "Name the words to take out with `forbidden=FILE`."
        )
    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words, pack)
    words = replace(choice, forbidden=None)
    repair = repair_pack(
        pack, choice.forbidden, words, settings, bonus_words=bonus_words, seed=seed, run=run
    )
    note(*repair.notes)
    check_named_lists_stay(output, pack, repair.levels)
    put_levels(repair.levels, output, as_json)
    note(f"Levels replaced: {_listed(repair.replaced)}.")
    if repair.trimmed:
        note(f"Levels that lost a bonus word: {_listed(repair.trimmed)}.")


def _listed(numbers: Sequence[int]) -> str:
    more = len(numbers) - _SHOWN_LEVELS
    shown = ", ".join(map(str, numbers[:_SHOWN_LEVELS])) or "none"
    return f"{shown} and {more:,} more" if more > 0 else shown
