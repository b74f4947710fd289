"""Rules, positions, tuned bags, results and checkpoints that an earlier Litera saved open whole."""

import json
import shutil
from pathlib import Path

import pytest

from litera.bag import Bag, load_bag
from litera.bag.play import (
    Position,
    Rules,
    Setup,
    SimulateSettings,
    TuneSettings,
    bot_game,
    load_positions,
    load_rules,
    simulate,
    tune,
)
from litera.bag.play.selfplay.matches import Match
from litera.runs import Run
from litera.words import Alphabet, Lexicon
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
        (
            "simulation-1.json",
            simulate([setup] * 2, SimulateSettings(games=2), seed=1).to_json()[1],
        ),
        ("game-1.json", bot_game(setup, seed=1).to_json()),
    ):
        saved = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
        assert fields_of(saved) <= fields_of(json.loads(json.dumps(now)))


def short_run(command, run=None, **settings):
    """What the sample checkpoints are the first part of."""
    alphabet = Alphabet.from_letters("AET")
    lexicon = Lexicon.from_words(["AT", "TA", "ATE", "EAT", "TEA", "TEAT", "TATE"], alphabet)
    bag = Bag.of(alphabet, {"A": (6, 1), "E": (9, 2), "T": (5, 3)}, blanks=1, name="three")
    setup = Setup(lexicon, bag, Rules(rack=4, repeats=True))
    if command == "simulate":
        return simulate(setup, SimulateSettings(games=12), seed=1, run=run).to_json()
    return tune(setup, TuneSettings(games=100, **settings), seed=1, run=run).to_json()


@pytest.mark.parametrize(("command", "saved_games"), [("simulate", 6), ("tune", 39)])
def test_a_half_finished_checkpoint_goes_on(command, saved_games, tmp_path, monkeypatch):
    played, play = [], Match.play

    def counted(table, bags, seed, games, control):
        played.extend(games)
        return play(table, bags, seed, games, control)

    monkeypatch.setattr(Match, "play", counted)
    expected, all_games = short_run(command, valuation="free"), len(played)
    played.clear()
    checkpoint = shutil.copy(SAMPLES / f"{command}-1.checkpoint", tmp_path)
    assert short_run(command, Run(checkpoint=checkpoint)) == expected
    assert len(played) == all_games - saved_games
