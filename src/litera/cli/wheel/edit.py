from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import note
from litera.cli.wheel import _flags
from litera.cli.wheel._levels import put_levels
from litera.cli.wheel._planning import avoid_option, check_named_lists_stay, level_options
from litera.runs import Run
from litera.wheel.planning.settings import PlanSettings
from litera.words import WordChoice
from litera.words.choice import Words


@click.command("edit")
@click.argument("pack")
@click.option("--level", metavar="ID", required=True, help="Its id, or its number if it has none.")
@click.option("--add", metavar="WORD", multiple=True, help="Put a word into the grid. Repeatable.")
@click.option(
    "--remove",
    metavar="WORD",
    multiple=True,
    help="Take a word out of the grid; it stays as a bonus word. Repeatable.",
)
@click.option("--reroll", is_flag=True, help="Give the level a new wheel.")
@click.option("--letters", metavar="TILES", help="Give the level this wheel.")
@click.option("--lock/--unlock", default=None, help="No edit or repair changes a locked level.")
@level_options
@avoid_option
@options.word_options
@_flags.bonus_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the edited pack there; it may be PACK itself.")
def command(
    pack: str,
    level: str,
    add: tuple[str, ...],
    remove: tuple[str, ...],
    reroll: bool,
    letters: str | None,
    lock: bool | None,
    settings: PlanSettings,
    avoid: tuple[str, ...],
    choice: WordChoice,
    bonus_words: Words,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Change one level of a pack, and no other. Prints or saves the whole pack."""
    from litera.wheel.planning.edit import LevelEdit, edit_level

    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words, pack, *avoid)
    edit = LevelEdit(add=add, remove=remove, reroll=reroll, letters=letters, lock=lock)
    edited = edit_level(
        pack,
        level,
        edit,
        choice,
        settings,
        bonus_words=bonus_words,
        avoid=avoid,
        seed=seed,
        run=run,
    )
    note(*edited.notes)
    check_named_lists_stay(output, pack, edited.levels)
    put_levels(edited.levels, output, as_json)
    note(edited.change.message)
