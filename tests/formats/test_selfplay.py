"""Rules, positions, tuned bags and results that an earlier Litera saved open whole."""

import json
from pathlib import Path

from litera.bag import load_bag
from litera.bag.play import (
    Position,
    Rules,
    SimulateSettings,
    bot_game,
    load_positions,
    load_rules,
    simulate,
)
from tests.bag.play.worlds import english_setup

SAMPLES = Path(__file__).with_name("samples")


def test_rules():
    assert load_rules(SAMPLES / "rules-1.toml") == Rules(
        rack=5,
        all_tiles_bonus=20,
        min_word_length=3,
        blank_scores=True,
        target_score=100,
        infinite_bag=True,
        opening_word=3,
        max_turns=9,
        deduct_leftovers=True,
        board=("W.l.Q", ".w.L.", "q...w"),
    )


def test_positions():
    assert load_positions(SAMPLES / "positions-1.jsonl") == [
        Position((".....", ".CaT.", "....."), "S?", ("AT",)),
        Position((), "CAT"),
    ]


def test_a_tuned_bag():
    bag = load_bag(SAMPLES / "bag-tuned-1.json")
    assert (bag.size, bag.blanks, bag.points, bag["Q"].value, bag.notes) == (49, 2, 90, 10, ())


def fields_of(value, path=""):
    if isinstance(value, dict):
        return {
            field for key, inner in value.items() for field in fields_of(inner, f"{path}.{key}")
        }
    return (
        {path}.union(*(fields_of(inner, path) for inner in value))
        if isinstance(value, list)
        else {path}
    )


def test_results_keep_their_fields():
    setup = english_setup(max_turns=1)
    for name, now in (
        ("simulation-1.json", simulate([setup] * 2, SimulateSettings(games=2), 1).to_json()[1]),
        ("game-1.json", bot_game(setup, 1).to_json()),
    ):
        saved = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
        assert fields_of(saved) <= fields_of(json.loads(json.dumps(now)))
