"""`--clues`, for every command that writes levels."""

from collections.abc import Iterable
from typing import Any

import click

from litera.cli.console import note, progress_bar
from litera.runs import Run
from litera.wheel.level import Level

CLUES_HELP = "Words and their definitions, or a WordNet folder, for the grid words' clues."

clues_option = click.option(
    "--clues", type=click.Path(exists=True, allow_dash=True), metavar="FILE", help=CLUES_HELP
)


def with_clues(
    levels: Iterable[Level], clues: str | None, *, after: int = 0, **settings: Any
) -> Iterable[Level]:
    """The first `after` levels stay as they are."""
    if clues is None:
        return levels
    levels = list(levels)
    if after >= len(levels):
        return levels
    from litera.wheel.clues import ClueSettings, attach_clues

    run = Run(progress=progress_bar)
    clued = attach_clues(levels[after:], clues, ClueSettings(**settings), run=run)
    note(*clued.notes)
    return [*levels[:after], *clued.levels]
