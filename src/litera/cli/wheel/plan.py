from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import note
from litera.cli.wheel import _flags
from litera.cli.wheel._clues import clues_option, with_clues
from litera.cli.wheel._levels import put_levels
from litera.cli.wheel._planning import avoid_option, check_named_lists_stay, plan_options
from litera.errors import TimeLimitError
from litera.runs import Run
from litera.wheel.planning.settings import COUNT, PlanSettings
from litera.words import WordChoice
from litera.words.choice import Words
from litera.words.merging import merged


@click.command("plan")
@click.option("--count", type=int, default=COUNT, metavar="N", help=f"New levels ({COUNT}).")
@click.option(
    "--extend",
    metavar="PACK",
    help="Add them to this pack, with its settings and lists. Its levels do not change.",
)
@click.option(
    "--feature",
    metavar="FILE",
    multiple=True,
    callback=lambda context, parameter, lists: merged(lists),
    help="Put each of these words into a grid, whether the list has it or not.",
)
@avoid_option
@click.option("--start-date", metavar="DATE", help="A level a day from then on, as 2028-01-01.")
@plan_options
@options.word_options
@_flags.bonus_option
@clues_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Save the pack, as .jsonl or .json.")
def command(
    count: int,
    extend: str | None,
    feature: Words,
    avoid: tuple[str, ...],
    start_date: str | None,
    settings: PlanSettings,
    choice: WordChoice,
    bonus_words: Words,
    clues: str | None,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Plan a pack of levels in which words do not come back."""
    from litera.wheel.planning.plan import plan_pack

    _flags.check_pack_output(output)
    _flags.check_one_stdin(choice, bonus_words, extend, feature, *avoid)
    plan = plan_pack(
        choice,
        settings,
        count=count,
        bonus_words=bonus_words,
        extend=extend,
        feature=feature,
        avoid=avoid,
        start_date=start_date,
        seed=seed,
        run=run,
    )
    note(*plan.notes)
    check_named_lists_stay(output, extend, plan.levels)
    put_levels(with_clues(plan.levels, clues, after=len(plan.levels) - plan.added), output, as_json)
    distinct = len({word for level in plan.levels for word in level.grid_words})
    added = f", {plan.added:,} of them new" if extend else ""
    note(f"Levels: {len(plan.levels):,}{added}. Gap: {plan.gap:,}. Distinct words: {distinct:,}.")
    if plan.keyword_wheels_left is not None:
        note(f"Keyword wheels are left for about {plan.keyword_wheels_left:,} more such levels.")
    if not plan.complete:
        raise TimeLimitError(
            "plan_incomplete",
            "Stopped at the time limit. Incomplete: {made:,} of {count:,} levels, with looser "
            "grids than a whole run makes.",
            made=plan.added,
            count=count,
        )
