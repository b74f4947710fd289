"""Letter-wheel crosswords: single levels by Solution 005, and whole planned packs."""

from importlib import import_module
from typing import TYPE_CHECKING

from litera.wheel.generator import Generator
from litera.wheel.level import Level, Placement
from litera.wheel.pack import read_pack, write_pack
from litera.wheel.settings import GenerateSettings
from litera.wheel.simulation import simulate_stats
from litera.wheel.statsfile import WordStats
from litera.wheel.trace import Step

if TYPE_CHECKING:
    from litera.wheel.planning.changes import Change
    from litera.wheel.planning.curve import Curve
    from litera.wheel.planning.edit import EditedPack, LevelEdit, edit_level
    from litera.wheel.planning.own_level import make_level
    from litera.wheel.planning.plan import Plan, plan_pack
    from litera.wheel.planning.refusal import PlanRefusedError
    from litera.wheel.planning.repair import Repair, repair_pack
    from litera.wheel.planning.settings import PlanSettings

__all__ = [
    "Change",
    "Curve",
    "EditedPack",
    "GenerateSettings",
    "Generator",
    "Level",
    "LevelEdit",
    "Placement",
    "Plan",
    "PlanRefusedError",
    "PlanSettings",
    "Repair",
    "Step",
    "WordStats",
    "edit_level",
    "make_level",
    "plan_pack",
    "read_pack",
    "repair_pack",
    "simulate_stats",
    "write_pack",
]

# The planner needs NumPy, which takes longer to import than one level takes to make.
_PLANNING = {
    "Change": "changes",
    "Curve": "curve",
    "EditedPack": "edit",
    "LevelEdit": "edit",
    "edit_level": "edit",
    "make_level": "own_level",
    "Plan": "plan",
    "PlanRefusedError": "refusal",
    "PlanSettings": "settings",
    "Repair": "repair",
    "plan_pack": "plan",
    "repair_pack": "repair",
}


def __getattr__(name: str) -> object:
    if name not in _PLANNING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.planning.{_PLANNING[name]}"), name)
