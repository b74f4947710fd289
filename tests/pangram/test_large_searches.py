"""Searches too large for brute force, which are the ones that build tables and store states."""

from itertools import combinations, pairwise
from math import comb

import numpy as np
import pytest

from litera._native import Control
from litera._native import pangram as native
from litera.errors import LimitError
from litera.pangram import Constraints, count_sets
from litera.pangram.cheapest import prices_of
from litera.pangram.kernel import puzzle_of, wants_avx2
from litera.pangram.problem import ROW_END, Problem
from tests.pangram.oracle import TILES, crowded, dictionary_of

MEMORY = 1 << 28


def machine(threads=2, memory=MEMORY):
    return native.Machine(wants_avx2(), threads, memory)


def rows_of(listing):
    return listing.solutions(([], 0), [], 10**7, Control())[0]


def kernel_count(puzzle, memory):
    digits = native.count(puzzle, False, machine(memory=memory), Control())
    return sum(digit << 32 * place for place, digit in enumerate(digits))


@pytest.fixture(
    params=[
        (26, 2400, {}),
        (24, 700, {"spare": 1}),
        (24, 1500, {"max_words": 4, "spare": 1}),
        (34, 2500, {"with_words": "ABCD"}),
    ],
    ids=str,
)
def problem(request, cpu):
    size, count, limits = request.param
    return Problem.of(crowded(size, count, lengths=(5, 7)).dictionary, Constraints(**limits))


def test_tables_prune_the_search_and_keep_every_solution(problem):
    listing = native.Listing(puzzle_of(problem), machine())
    expected, before = rows_of(listing), listing.survey([], [], 500).seconds
    assert len(expected) > 100
    listing.prepare(24, machine(), Control())
    assert listing.survey([], [], 500).seconds < before
    assert np.array_equal(rows_of(listing), expected)


def test_cuts_share_the_solutions_about_evenly():
    # One-letter words are few, and in far more than their share of the solutions.
    zipfs = crowded(24, 1000, lengths=(4, 7)).zipfs | dict.fromkeys("ABC", 1.0)
    listing = native.Listing(puzzle_of(Problem.of(dictionary_of(zipfs, TILES[:24]))), machine())
    pieces = [
        listing.solutions((first, 0), end, 10**7, Control())[0]
        for first, end in pairwise([[], *listing.cuts([], [], 40), []])
    ]
    assert np.array_equal(np.concatenate(pieces), rows_of(listing))
    assert max(map(len, pieces)) < 3 * sum(map(len, pieces)) / 40


def test_count_and_cheapest_agree_with_a_plain_listing(problem):
    puzzle, prices = puzzle_of(problem), prices_of(problem)
    found = list(problem.word_sets(rows_of(native.Listing(puzzle, machine()))))
    for memory in (MEMORY, 1 << 16, 0):
        assert kernel_count(puzzle, memory) == len(found)
    arguments = problem.costs, prices.tiles, prices.word, prices.spare, 30, machine(), Control()
    best = native.cheapest(puzzle, *arguments)
    assert list(problem.word_sets(best)) == sorted(found, key=lambda each: each.cost)[:30]


def test_a_long_list_has_one_count_in_any_memory(cpu):
    # Its words are clustered, and the less the memory, the more rounds its states are made in.
    puzzle = puzzle_of(Problem.of(crowded(22, 4500, lengths=(6, 8)).dictionary))
    expected = int((rows_of(native.Listing(puzzle, machine())) == ROW_END).sum())
    assert expected > 100
    assert {kernel_count(puzzle, 1 << bits) for bits in (16, 18, 20, 24)} == {expected}


def test_every_subset_as_a_word_gives_the_bell_number(cpu):
    size, bell = 14, [1]
    for n in range(size):
        bell.append(sum(comb(n, k) * bell[k] for k in range(n + 1)))
    subsets = (letters for n in range(size) for letters in combinations(TILES[:size], n + 1))
    dictionary = dictionary_of(map("".join, subsets), TILES[:size])
    assert count_sets(dictionary).solutions == bell[size]


def test_counts_pass_64_bits(cpu):
    letters = np.uint64(1) << np.arange(64, dtype=np.uint64)
    puzzle = native.Puzzle(np.repeat(letters, 5), 2**64 - 1, 64, 0)
    assert kernel_count(puzzle, MEMORY) == 5**64


def test_a_word_with_more_anagrams_than_a_table_cell_holds(cpu):
    masks = crowded(20, 600, lengths=(3, 6)).dictionary.masks
    plain = native.Puzzle(masks, 2**20 - 1, 20, 0)
    rows = rows_of(native.Listing(plain, machine()))
    word = int(rows[np.argmax(rows == ROW_END) - 1])
    crowd = native.Puzzle(np.r_[masks, np.repeat(masks[word], 70_000)], 2**20 - 1, 20, 0)
    expected = int((rows == ROW_END).sum()) + 70_000 * int((rows == word).sum())
    assert kernel_count(crowd, MEMORY) == expected


def test_too_little_memory_is_refused_beforehand():
    with pytest.raises(LimitError, match=r"`memory` of 10MB is too little.*at least \d+MB"):
        count_sets(crowded(8, 20).dictionary, Constraints(memory=10 << 20))


def test_the_kernels_refuse_what_is_not_theirs():
    masks = np.array([1, 2], np.uint64)
    with pytest.raises(ValueError, match="not to be covered"):
        native.Puzzle(masks, 1, 2, 0)
    listing = native.Listing(native.Puzzle(masks, 3, 2, 0), machine())
    with pytest.raises(ValueError, match="not in the search tree"):
        listing.solutions(([99], 0), [], 1, Control())
