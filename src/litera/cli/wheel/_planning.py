"""The flags and checks that the planner's commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import click

from litera.cli.options import gathered, option
from litera.cli.wheel._flags import shape_options
from litera.files.writing import check_not_input
from litera.wheel.level import Level
from litera.wheel.planning.curve import Curve
from litera.wheel.planning.settings import EFFORT, GAPS, PlanSettings, WheelKind
from litera.wheel.planning.word_list_names import find_list, folders_of, forbidden_names, list_names


def _settings(curve: str | None = None, **values: Any) -> PlanSettings:
    return PlanSettings(curve=None if curve is None else Curve.read(curve), **values)


_WHEEL = (
    option(
        "--wheel",
        type=click.Choice(get_args(WheelKind)),
        help="keyword (the default): one grid word uses every tile. free: they all do together.",
    ),
    option(
        "--gap",
        type=int,
        metavar="N",
        help=f"No grid word comes back within N levels ({', else '.join(map(str, GAPS))}).",
    ),
    option("--wheel-gap", type=int, metavar="N", help="Let a wheel return after N levels (never)."),
    option("--curve", metavar="FILE", help="A difficulty curve in TOML. Shape flags override it."),
)
_GRID = (
    *shape_options(None),
    option(
        "--effort",
        type=int,
        metavar="N",
        help=f"Rounds spent on making each grid denser ({EFFORT}).",
    ),
)
_RHYTHM = (
    option(
        "--chapter",
        type=int,
        metavar="N",
        help="Chapters of N levels, each of which starts easy and ends with its hardest.",
    ),
    option(
        "--weekly", is_flag=True, default=None, help="Easiest on Monday, and hardest on Sunday."
    ),
)

# Each passes `settings`, a `PlanSettings`.
plan_options = gathered("settings", _settings, *_WHEEL, *_RHYTHM, *_GRID)
level_options = gathered("settings", _settings, *_WHEEL, *_GRID)
grid_options = gathered("settings", _settings, *_GRID)

avoid_option = click.option(
    "--avoid", metavar="PACK", multiple=True, help="Use no wheel of that pack. Repeatable."
)


def check_named_lists_stay(output: Path | None, pack: str | None, levels: Sequence[Level]) -> None:
    """The lists that a pack names are inputs too, though no flag gives them."""
    if output is not None and pack is not None:
        names = [*list_names(levels), *forbidden_names(levels)]
        check_not_input(output, *(find_list(name, folders_of(pack)) for name in names))
