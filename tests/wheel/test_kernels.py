from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera._native.wheel import GridLimits, WordIndex
from litera.words.lexicon import pack
from tests.wheel import oracles

# Tiles above 31 catch a mask that is too narrow.
TILES = st.sampled_from([0, 1, 2, 31, 32, 63])
SEEDS = st.integers(0, 2**64 - 1)


def codes(tiles, shortest, longest):
    return st.lists(tiles, min_size=shortest, max_size=longest).map(bytes)


def spelled_out(words, layout):
    return [(words[word], row, col, down) for word, row, col, down in layout]


@given(st.lists(codes(TILES, 1, 14), unique=True), codes(TILES, 0, 12), st.integers(0, 13))
def test_buildable_words_are_those_of_a_plain_scan(words, wheel, shortest):
    found = WordIndex(pack(words), 12).buildable(wheel, shortest)
    assert found == sorted(map(words.index, oracles.buildable(words, wheel, shortest)))


@given(
    st.lists(codes(TILES, 2, 7), unique=True, min_size=1, max_size=25),
    st.tuples(st.integers(1, 16), st.integers(1, 16)),
    st.tuples(st.integers(1, 4), st.integers(0, 25)),
    st.sampled_from([0, 1, 60]),
    SEEDS,
)
def test_a_layout_is_a_crossword_within_its_limits(words, sides, counts, effort, seed):
    fewest, most = counts[0], sum(counts)
    limits, index = GridLimits(*sides, fewest, most), WordIndex(pack(words), 12)
    layout = index.lay_out_longest_first(range(len(words)), limits, effort, seed)
    assert layout == index.lay_out_longest_first(range(len(words)), limits, effort, seed)
    fitting = [len(word) for word in words if len(word) <= max(sides)]
    if not layout:
        assert fewest > 1 or not fitting
        return
    placed = spelled_out(words, layout)
    top, left, height, width = oracles.box_of(placed)
    assert oracles.is_crossword(placed)
    assert (top, left) == (0, 0) and height <= sides[0] and width <= sides[1]
    assert fewest <= len({word for word, *_ in placed}) == len(placed) <= most
    assert max(len(word) for word, *_ in placed) == max(fitting)


@given(st.lists(codes(TILES, 3, 5), unique=True, min_size=1, max_size=8), st.integers(0, 3), SEEDS)
def test_no_word_that_was_left_out_has_a_place(words, effort, seed):
    layout = WordIndex(pack(words), 12).lay_out_longest_first(
        range(len(words)), GridLimits(6, 7, 1, 99), effort, seed
    )
    placed = spelled_out(words, layout)
    for word in set(words) - {word for word, *_ in placed}:
        assert not oracles.can_add(placed, word, 6, 7)


def test_effort_makes_grids_denser():
    lexicon = oracles.lexicon_of(oracles.invented_words())
    index = WordIndex(lexicon.packed, 12)
    words = index.buildable(lexicon.alphabet.encode("AETNSRL"), 4)[:20]

    def fill(effort, seed):
        layout = index.lay_out_longest_first(words, GridLimits(14, 14, 12, 12), effort, seed)
        placed = spelled_out(lexicon.codes, layout)
        cells = {
            (row + step * down, col + step * (not down))
            for word, row, col, down in placed
            for step in range(len(word))
        }
        _, _, height, width = oracles.box_of(placed)
        return len(cells) / height / width

    quick, patient = (mean(fill(effort, seed) for seed in range(20)) for effort in (0, 300))
    assert patient > quick + 0.05


@pytest.mark.parametrize(
    "call",
    [
        lambda index: index.buildable(bytes(13), 2),
        lambda index: index.buildable(b"\x40", 2),
        lambda index: index.lay_out_longest_first([3], GridLimits(9, 9, 1, 1), 0, 0),
        lambda index: index.lay_out_longest_first([0], GridLimits(9, 9, 1, 1), 0, 0),
        lambda index: index.lay_out_longest_first([1, 2], GridLimits(9, 9, 1, 1), 0, 0),
        lambda index: index.lay_out_longest_first([1], GridLimits(9, 9, 1, 1), -1, 0),
        lambda index: GridLimits(17, 9, 1, 1),
        lambda index: GridLimits(9, 9, 2, 1),
        lambda index: WordIndex(b"\x40\xff", 12),
        lambda index: WordIndex(b"", 13),
    ],
)
def test_the_bindings_refuse_what_the_kernels_cannot_take(call):
    with pytest.raises(ValueError):
        call(WordIndex(pack([b"\0", bytes(range(7)), bytes(range(7, 14))]), 12))
