"""The expert, unequal players, and what stops or resumes a run."""

import itertools
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from litera._native import Control
from litera.bag.play import SimulateSettings, bot_game, kernels, load_rules, simulate
from litera.bag.play.selfplay import bots
from litera.errors import CancelledError, TimeLimitError
from litera.runs import Run, Runner
from litera.words import Lexicon
from tests.bag.play.worlds import ENGLISH, WORDS, english_setup

SCRABBLE = replace(english_setup(), rules=load_rules("scrabble-en"))


def result_of(setup, games=400, run=None, **players):
    return simulate(setup, SimulateSettings(games=games, **players), seed=1, run=run).results[0]


@pytest.mark.usefixtures("short_lessons")
def test_the_expert_beats_the_greedy_bot_and_exchanges_by_choice():
    wins = result_of(SCRABBLE, 2000, bot="expert", opponent="greedy").figures["bot_wins"]
    assert wins.mean > 0.5 + 2 * wins.error
    awkward = replace(SCRABBLE, bag=SCRABBLE.bag.edited(counts={"Q": 12}, values={"Q": 1}))
    turns = [t for n in range(1, 10) for t in bot_game(awkward, seed=n, bot="expert").turns]
    assert any("Q" in turn.exchanged and len(turn.exchanged) < 7 for turn in turns)


def test_equal_players_win_exactly_half_of_deals_played_both_ways():
    assert result_of(english_setup(), 100, opponent="greedy").figures["bot_wins"].mean == 0.5


def test_each_seat_keeps_to_its_own_vocabulary():
    known = [word for word in WORDS if len(word) < 4]
    result = result_of(SCRABBLE, opponent_vocabulary=known)
    assert (result.duel.vocabulary, result.duel.opponent_vocabulary) == (len(WORDS), len(known))
    assert result.figures["bot_wins"].mean > 0.7
    for number in (1, 2):
        turns = bot_game(SCRABBLE, seed=1, number=number, opponent_vocabulary=known).turns
        assert {word for turn in turns[number % 2 :: 2] for word, _ in turn.words} <= set(known)


@pytest.mark.usefixtures("short_lessons")
def test_the_expert_learns_anew_for_another_bag_list_or_rules(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    usual = english_setup()
    setups = [
        usual,
        replace(usual, bag=usual.bag.edited(counts={"Q": 5})),
        replace(usual, bag=usual.bag.edited(values={"Q": 50})),
        replace(usual, lexicon=usual.lexicon.select(range(1, len(usual.lexicon), 2))),
        english_setup(all_tiles_bonus=500),
    ]
    seated = [(bots.Player.of(setup, "expert"), setup) for setup in setups]
    learnt = bots.trained(Runner(None), seated)
    assert len({player.leaves for player in learnt}) == len(setups)
    monkeypatch.delattr(bots.native, "learn_leaves")
    assert bots.trained(Runner(None), seated[::-1]) == learnt[::-1]


def test_learning_stops_at_the_time_limit_and_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(bots, "_LEARNING_TURNS", 10**12)
    with pytest.raises(TimeLimitError):
        result_of(SCRABBLE, bot="expert", run=Run(time_limit=0.2))
    assert not list(tmp_path.iterdir())


def test_an_index_that_was_stopped_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    words = Lexicon.from_words(map("".join, itertools.product("ABCDEFG", repeat=5)), ENGLISH)
    (control := Control()).stop()
    with pytest.raises(CancelledError):
        kernels.word_index(words.packed, SCRABBLE.rules, control)
    assert not list(tmp_path.iterdir())
    assert len(kernels.word_index(words.packed, SCRABBLE.rules)) == 7**5


def test_a_checkpoint_of_scrabble_without_the_settlement_goes_on_without_it(tmp_path):
    unsettled = replace(SCRABBLE, rules=replace(SCRABBLE.rules, deduct_leftovers=False))
    run = Run(checkpoint=tmp_path / "run")
    begun = result_of(unsettled, 20, run).to_json()
    assert result_of(SCRABBLE, 20, run).to_json() == begun != result_of(SCRABBLE, 20).to_json()


def test_the_portable_kernel_plays_the_same_games():
    code = (
        "import json; from tests.bag.play.test_players import *\n"
        "print(json.dumps(result_of(SCRABBLE, 50).to_json()))"
    )
    env = {**os.environ, "LITERA_CPU": "portable", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True)
    assert json.loads(printed.stdout) == result_of(SCRABBLE, 50).to_json()
