"""Play with a bag: the rules and `Game`, the moves of a position, self-play and tuning."""

from importlib import import_module
from typing import TYPE_CHECKING

from litera.bag.play.board import Board, Move
from litera.bag.play.formats.positions import load_position, load_positions
from litera.bag.play.formats.rules import load_rules, rules_toml
from litera.bag.play.game import Game
from litera.bag.play.moves import MoveCount, Position, best_moves, count_moves
from litera.bag.play.referee import IllegalPlayError
from litera.bag.play.reports.exporting import (
    export_simulation,
    export_study,
    export_tuning,
    export_words,
)
from litera.bag.play.rules import PRESET_RULES, Rules
from litera.bag.play.selfplay.bots import BOTS
from litera.bag.play.selfplay.results import (
    FIGURES,
    BagResult,
    Duel,
    Estimate,
    LetterChange,
    LetterResult,
    Simulation,
    Step,
    Tuning,
)
from litera.bag.play.selfplay.settings import SimulateSettings, StudySettings, TuneSettings
from litera.bag.play.setups import Setup, load_setups
from litera.bag.play.study_result import Study
from litera.bag.play.turns import Turn, best_turns

if TYPE_CHECKING:
    from litera.bag.play.selfplay.replay import bot_game
    from litera.bag.play.selfplay.simulation import simulate
    from litera.bag.play.studying import study
    from litera.bag.play.tuning.tuner import tune
else:

    def __getattr__(name):
        """These bring NumPy, which `Game` and the command line's help do without."""
        module = {
            "bot_game": "selfplay.replay",
            "simulate": "selfplay.simulation",
            "study": "studying",
            "tune": "tuning.tuner",
        }.get(name)
        if module is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{module}"), name)


__all__ = [
    "BOTS",
    "FIGURES",
    "PRESET_RULES",
    "BagResult",
    "Board",
    "Duel",
    "Estimate",
    "Game",
    "IllegalPlayError",
    "LetterChange",
    "LetterResult",
    "Move",
    "MoveCount",
    "Position",
    "Rules",
    "Setup",
    "SimulateSettings",
    "Simulation",
    "Step",
    "Study",
    "StudySettings",
    "TuneSettings",
    "Tuning",
    "Turn",
    "best_moves",
    "best_turns",
    "bot_game",
    "count_moves",
    "export_simulation",
    "export_study",
    "export_tuning",
    "export_words",
    "load_position",
    "load_positions",
    "load_rules",
    "load_setups",
    "rules_toml",
    "simulate",
    "study",
    "tune",
]
