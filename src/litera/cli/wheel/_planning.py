"""The flags that `plan` and `repair` share."""

from typing import Any, get_args

import click

from litera.cli.options import gathered, option
from litera.cli.wheel._flags import shape_options
from litera.wheel.planning.curve import Curve
from litera.wheel.planning.settings import EFFORT, GAPS, PlanSettings, WheelKind


def _settings(curve: str | None = None, **values: Any) -> PlanSettings:
    return PlanSettings(curve=None if curve is None else Curve.read(curve), **values)


plan_options = gathered(
    "settings",
    _settings,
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
    *shape_options(None),
    option(
        "--effort",
        type=int,
        metavar="N",
        help=f"Rounds spent on making each grid denser ({EFFORT}).",
    ),
)
"""Passes `settings`, a `PlanSettings`."""
