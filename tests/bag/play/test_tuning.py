"""Tuning improves a bag, and keeps to the designer's constraints."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Event

import numpy as np
import pytest

from litera.bag import Bag, bag_from_json
from litera.bag.play import TuneSettings, export_tuning, tune
from litera.bag.play.tuning.constraints import Bounds, Constraints
from litera.bag.play.tuning.fitting import whole_values
from litera.errors import CancelledError, InputError, TimeLimitError
from litera.runs import Run
from tests.bag.play.worlds import ENGLISH, TILES, english_setup

SETUP = english_setup(repeats=True, target_score=150)


def tuned(setup=SETUP, games=200, run=None, **settings):
    return tune(setup, TuneSettings(games=games, **settings), seed=1, run=run)


def test_a_bad_bag_gets_better_on_fresh_seeds():
    bad = SETUP.bag.edited(counts={"Q": 5, "C": 9, "A": 4, "E": 4}, values={"T": 9, "C": 1})
    tuning = tuned(replace(SETUP, bag=bad), 12_000)
    before, after = (result.figures for result in tuning.checks[0].results)
    assert after["stuck"].mean < before["stuck"].mean / 2
    assert after["luck"].mean < before["luck"].mean / 2
    assert tuning.bag["Q"].count == 1
    assert [check.results[0].bot for check in tuning.checks] == ["greedy", "casual"]
    assert sum(2 * check.results[0].games for check in tuning.checks) < 12_000 / 5
    assert bag_from_json(tuning.to_json()) == tuning.bag


def test_by_default_the_totals_and_the_letters_stay():
    old, new = SETUP.bag, tuned().bag
    assert (new.size, new.blanks) == (old.size, old.blanks)
    assert abs(new.points - old.points) <= old.points / 10
    assert {tile.letter for tile in new.tiles if tile.count} == set(TILES)


@pytest.mark.parametrize("seed", range(12))
def test_random_constraints_are_all_met(seed):
    rng = Random(seed)
    pinned, counted, valued, least = rng.sample(sorted(TILES), 4)
    tiles = rng.randint(45, 90)
    settings = {
        "tiles": tiles,
        "points": rng.randint(5 * tiles // 2, 7 * tiles // 2),
        "max_value": 5,
    }
    settings |= {"pins": [pinned.lower()], "counts": {counted: 3}, "values": {valued: 7}}
    bag = tuned(games=100, minimums={least: 9, "Z": 1}, **settings).bag
    assert (bag.size, bag.points) == (tiles, settings["points"])
    assert bag[pinned] == SETUP.bag[pinned]
    assert (bag[counted].count, bag[valued].value, bag["Z"].count) == (3, 7, 1)
    assert bag[least].count >= 9
    assert all(1 <= tile.value <= 5 for tile in bag.tiles if tile.letter not in (pinned, valued))


@pytest.mark.parametrize("seed", range(10))
def test_values_follow_rarity_whatever_would_be_fairest(seed):
    rng = np.random.default_rng(seed)
    counts, ideal = np.array([9, 1, 1, *rng.integers(1, 9, 9)]), rng.uniform(-3, 12, 12)
    tiles, bounds = counts.sum(), Bounds(np.full(12, 1), np.full(12, 10))
    values = whole_values(
        ideal, counts, Constraints(tiles, 2 * tiles, 3 * tiles, None, bounds, True)
    )
    assert 2 * tiles <= counts @ values <= 3 * tiles
    assert not ((counts[:, None] > counts) & (values[:, None] > values)).any()
    assert values[counts == 1].min() > values[0]


def test_the_commonest_letter_keeps_the_lowest_value_where_the_points_allow():
    counts, ideal = np.array([9, 5, 3, 1]), np.array([2.0, 2.0, 3.0, 5.0])
    limits = Constraints(18, 30, 45, None, Bounds(np.full(4, 1), np.full(4, 10)), True, 1)
    assert whole_values(ideal, counts, replace(limits, lowest_value=None))[0] == 2
    assert whole_values(ideal, counts, limits)[0] == 1
    assert whole_values(ideal, counts, replace(limits, fewest_points=108, most_points=108))[0] == 2


def test_a_few_changes_are_listed_with_what_they_buy():
    bad = replace(SETUP, bag=SETUP.bag.edited(counts={"Q": 6, "A": 6, "E": 6}))
    tuning = tuned(bad, 3_000, changes=2, keep_values=True)
    assert sum(abs(np.subtract(tuning.bag.counts, bad.bag.counts))) == 4
    assert (len(tuning.steps), tuning.steps[0].removed) == (2, "Q")
    assert tuning.steps[0].to_json()["buys"]["stuck"]["mean"] < 0
    assert [change.firm for change in tuning.changes if change.letter == "Q"] == [True]


def test_a_change_is_no_firmer_than_the_games_that_weighed_it():
    tuning = tuned(games=60, changes=3)
    assert tuning.steps
    assert not any(step.firm for step in tuning.steps)
    moved = {letter for step in tuning.steps for letter in (step.removed, step.added)}
    assert not any(change.firm for change in tuning.changes if change.letter in moved)


def test_no_letter_has_more_than_the_most_tiles():
    assert max(tuned(max_count=6).bag.counts) == 6


def test_keeping_counts_or_values():
    infinite = replace(SETUP.bag, frequencies=tuple(map(float, SETUP.bag.counts)))
    kept = tuned(replace(english_setup(infinite_bag=True), bag=infinite), keep_counts=True).bag
    assert (kept.counts, kept.frequencies) == (infinite.counts, infinite.frequencies)
    bag = tuned(keep_values=True, points=90).bag
    assert (bag.values, bag.points, bag.size) == (SETUP.bag.values, 90, SETUP.bag.size)


def test_a_point_total_that_the_counts_cannot_make_is_reported():
    even = replace(SETUP, bag=Bag.of(ENGLISH, {"A": (10, 1), "T": (10, 2)}))
    tuning = tuned(even, keep_counts=True, points=33)
    assert tuning.notes == ("These counts cannot make 33 points; the nearest is 30.",)


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({"tiles": 5}, "add up to 9 tiles"),
        ({"keep_counts": True, "tiles": 60}, "allow 49 tiles"),
        ({"max_count": 5}, "allows 45 tiles"),
        ({"changes": 1, "counts": {"A": 2}}, "cannot reach"),
        ({"points": 10}, "No bag of 49 tiles has 10 points"),
        ({"points": 500}, "has 500 points"),
        ({"pins": ["Ж"]}, "'Ж' is not a letter"),
        ({"counts": {"A": 1}, "minimums": {"a": 2}}, "below its minimum"),
        ({"min_value": 5, "max_value": 4}, "`max_value`"),
        ({"keep_counts": True, "keep_values": True}, "nothing to tune"),
    ],
)
def test_impossible_constraints_are_refused_before_any_game(settings, fault):
    with pytest.raises(InputError, match=fault):
        tuned(games=10**9, **settings)


@pytest.mark.parametrize("seed", range(10))
def test_whole_values_are_the_best_of_all(seed):
    rng = np.random.default_rng(seed)
    counts, ideal = rng.integers(1, 6, 4), rng.uniform(-1, 7, 4)
    fewest = int(counts.sum() * 2)
    limits = Constraints(
        counts.sum(), fewest, fewest + seed, None, Bounds(np.full(4, 1), np.full(4, 5))
    )

    def variance(values):
        return np.cov(values - ideal, fweights=counts, bias=True)

    every = np.array(list(itertools.product(range(1, 6), repeat=4)))
    allowed = every[limits.points_missed(every @ counts, every @ counts) == 0]
    best = whole_values(ideal, counts, limits)
    assert best.tolist() in allowed.tolist()
    assert variance(best) <= min(map(variance, allowed)) + 1e-3


def test_the_result_is_the_same_however_it_is_run(tmp_path):
    def result(**run):
        return tuned(games=600, run=Run(**run)).to_json()

    def cancel_in_round_5(stage, done, total):
        if "round 5" in stage:
            cancel.set()

    expected, cancel, checkpoint = result(jobs=1), Event(), tmp_path / "run"
    with ThreadPoolExecutor(2) as executor:
        assert result(executor=executor) == expected
    with pytest.raises(CancelledError):
        result(checkpoint=checkpoint, cancel=cancel, progress=cancel_in_round_5)
    assert result(checkpoint=checkpoint) == result(checkpoint=checkpoint) == expected


def test_the_time_limit_keeps_the_bag_so_far():
    def time_up(stage, done, total):
        if "round 4" in stage:
            raise TimeLimitError

    tuning = tuned(run=Run(progress=time_up))
    assert (tuning.complete, tuning.checks, tuning.bag.size) == (False, (), SETUP.bag.size)
    assert tuning.bag != SETUP.bag
    assert b"Incomplete" in export_tuning(tuning, "html")


@pytest.mark.parametrize("games", [1, 300])
def test_a_bag_that_cannot_play_is_tuned_without_a_fault(games):
    dead = replace(SETUP, bag=Bag.of(ENGLISH, {"Z": (20, 0)}))
    assert tuned(dead, games, min_value=0).bag.size == 20
