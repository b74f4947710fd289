"""The wheel search and the layout of offers, against plain versions."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera._native import Control
from litera._native.wheel import Brief, GridLimits, WheelSearch, WordIndex
from litera.words.lexicon import pack
from tests.wheel import oracles
from tests.wheel.test_kernels import SEEDS, TILES, codes, spelled_out

WORDS = st.lists(codes(TILES, 2, 6), unique=True, min_size=1, max_size=30)


def search_in(words):
    return WheelSearch(WordIndex(pack(words), 12), list(range(len(words))), Control())


def brief(keyword, count):
    return Brief(keyword, 3, 6, 2, 6, count, count)


def arrays(words, prices):
    """A price of 0 stands for a barred word."""
    own = np.array(prices[: len(words)], np.int32)
    return own, -(own == 0).astype(np.int32)


PRICES = st.lists(st.integers(0, 9), min_size=30, max_size=30)


@given(WORDS, codes(TILES, 0, 8), st.integers(0, 7))
def test_words_that_are_one_tile_short(words, wheel, shortest):
    lacks = {n: list((Counter(word) - Counter(wheel)).elements()) for n, word in enumerate(words)}
    expected = [(n, t[0]) for n, t in lacks.items() if len(t) == 1 and len(words[n]) >= shortest]
    assert sorted(WordIndex(pack(words), 12).one_tile_short(wheel, shortest)) == expected


@given(WORDS)
def test_demand_counts_the_keyword_wheels_that_spell_a_word(words):
    wheels = {bytes(sorted(word)) for word in words}
    expected = [sum(oracles.spells(wheel, word) for wheel in wheels) for word in words]
    assert search_in(words).demand() == expected


@given(WORDS, PRICES, st.integers(1, 4), SEEDS)
def test_keyword_wheels_come_cheapest_first(words, prices, count, seed):
    open_prices = {word: price for word, price in zip(words, prices, strict=False) if price}
    costs = {}
    for keyword in (word for word in open_prices if len(word) >= 3):
        wheel = bytes(sorted(keyword))
        others = sorted(map(open_prices.get, oracles.buildable(open_prices, wheel, 2) - {keyword}))
        if len(others) >= count - 1:
            cost = open_prices[keyword] + sum(others[: count - 1])
            costs[wheel] = min(cost, costs.get(wheel, cost))
    found = search_in(words).cheapest(
        brief(True, count), *arrays(words, prices), 1000, 99, seed, Control()
    )
    assert found == sorted(costs, key=lambda wheel: (costs[wheel], wheel))


@given(WORDS, PRICES, st.integers(1, 4), SEEDS)
def test_a_free_wheel_spells_enough_needs_every_tile_and_is_not_held(words, prices, count, seed):
    search, open_words = search_in(words), [w for w, p in zip(words, prices, strict=False) if p]
    arguments = (brief(False, count), *arrays(words, prices), 500, 5, seed, Control())
    for wheel in (found := search.cheapest(*arguments)):
        spelled = oracles.buildable(open_words, wheel, 2)
        assert 3 <= len(wheel) <= 6 and len(spelled) >= count
        assert oracles.tiles_needed(spelled) == Counter(wheel)
        search.hold(wheel[::-1], True)
    assert not set(found) & set(search.cheapest(*arguments))
    for wheel in found:
        search.hold(wheel, False)
    assert search.cheapest(*arguments) == found


def test_a_climb_finds_a_wheel_that_is_no_word():
    words = [b"\0\1\2", b"\0\3\4", b"\1\3\5"]
    found = search_in(words).cheapest(
        brief(False, 3), *arrays(words, [1] * 3), 500, 5, 1, Control()
    )
    assert found == [bytes(range(6))]


@given(WORDS, st.data(), st.sampled_from([0, 40]), SEEDS)
def test_a_grid_has_every_mark_and_one_word_of_a_family(words, data, effort, seed):
    terms = st.tuples(st.integers(-500, 500), st.integers(0, 9), st.integers(0, 3))
    offers = [(word, *data.draw(terms)) for word in range(len(words))]
    limits = GridLimits(8, 8, 1, 6)
    if layout := WordIndex(pack(words), 12).lay_out_offers(offers, limits, effort, seed):
        taken = [offers[word] for word, *_ in layout]
        assert oracles.is_crossword(spelled_out(words, layout))
        assert len({family for _, _, family, _ in taken}) == len(taken) <= 6
        marks = [np.bitwise_or.reduce([offer[3] for offer in each]) for each in (taken, offers)]
        assert marks[0] == marks[1]


def test_a_grid_takes_the_worthier_of_two_like_words():
    index = WordIndex(pack([b"\0\1\2", b"\0\3\3", b"\0\4\4"]), 12)
    for worthier in (1, 2):
        offers = [(word, 500 * (word == worthier), word, word == 0) for word in range(3)]
        layout = index.lay_out_offers(offers, GridLimits(5, 5, 2, 2), 20, 1)
        assert {word for word, *_ in layout} == {0, worthier}


def test_a_stopped_search_looks_at_nothing():
    words, control = [b"\0\1\2"], Control()
    arguments = (brief(False, 1), *arrays(words, [1]), 500, 5, 1, control)
    assert search_in(words).cheapest(*arguments) == words
    control.stop()
    assert search_in(words).cheapest(*arguments) == []


def test_arguments_that_would_read_past_an_array_are_refused():
    words = [b"\0\1\2", b"\1\2"]
    with pytest.raises(ValueError, match="family"):
        WheelSearch(WordIndex(pack(words), 12), [0, 2], Control())
    with pytest.raises(ValueError, match="price"):
        search_in(words).cheapest(brief(True, 1), *arrays(words[:1], [1]), 10, 1, 1, Control())
