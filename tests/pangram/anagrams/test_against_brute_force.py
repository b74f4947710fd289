import json
import random
from collections import Counter
from itertools import combinations_with_replacement, permutations, product
from math import comb

import numpy as np
import pytest

from litera._native import Control
from litera._native import anagrams as native
from litera.errors import NoResultError
from litera.pangram import Constraints, all_lines, all_sets, can_finish, cheapest_sets, count_sets
from litera.pangram.anagrams import searches
from litera.pangram.anagrams.problem import problem_of
from litera.runs import Runner
from litera.words import Alphabet, Lexicon

ALPHABET = Alphabet.from_letters("ABCDE")


def random_case(seed):
    draw = random.Random(seed)
    words = ["".join(draw.choices("AABBCDE", k=draw.choice([1, 2, 2, 2, 3, 4]))) for _ in range(16)]
    zipfs = {word: draw.choice([0, 2, 2, 3.5, 4.25, 9]) for word in words}
    letters = "".join(draw.choices("AABBCD", k=draw.randint(3, 7)))
    constraints = Constraints(
        letters=letters,
        repeats=draw.choice([None, None, 1, 2]),
        spare=draw.choice([0, 0, 1, 2]),
        max_words=draw.choice([None, None, 2, 3]),
        min_word_length=draw.choice([1, 1, 2]),
        with_words=draw.choice([[], [], [], [letters[:2]]]),
        without=[word for word in words[:1] if word != letters[:2]],
    )
    return zipfs, constraints


def brute_force(zipfs, constraints):
    """Each solution's repeats and cost, by its sorted words and its unused letters."""
    wanted, repeats = Counter(constraints.letters), constraints.repeats or 0
    words = [w for w in zipfs if len(w) >= constraints.min_word_length]
    words = [w for w in words if w not in constraints.without]
    found = {}

    def extend(chosen, first):
        used = Counter("".join(chosen))
        extra, unused = (used - wanted).total(), "".join(sorted((wanted - used).elements()))
        if extra > repeats or len(chosen) > (constraints.max_words or 99):
            return
        if len(unused) <= constraints.spare:
            found[tuple(sorted(chosen)), unused] = extra, sum(9 - zipfs.get(w, 0) for w in chosen)
        for place in range(first, len(words)):
            extend([*chosen, words[place]], place)

    extend([*constraints.with_words], 0)
    return found


def key(found):
    return tuple(sorted(found.words)), found.unused


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40, 80, 120)])
def test_every_search(seeds, monkeypatch):
    solved = 0
    for seed in seeds:
        zipfs, constraints = random_case(seed)
        words, expected = Lexicon.from_words(zipfs, ALPHABET), brute_force(zipfs, constraints)
        assert count_sets(words, constraints).solutions == len(expected)
        assert can_finish(words, constraints) == bool(expected)
        if not expected:
            for search in (cheapest_sets, lambda *args: list(all_sets(*args))):
                with pytest.raises(NoResultError, match="No anagram"):
                    search(words, constraints)
            continue
        solved += 1
        listed = list(all_sets(words, constraints))
        assert sorted(map(key, listed)) == sorted(expected)
        assert [each.cost for each in listed] == [expected[key(each)][1] for each in listed]
        lines = b"".join(all_lines(words, constraints)).splitlines()
        assert lines == [json.dumps(each.to_json()).encode() for each in listed]
        merged = {tuple(sorted("".join(sorted(w)) for w in each.words)) for each in listed}
        assert count_sets(words, constraints, merge_anagrams=True).solutions == len(merged)
        # Every other case goes through the linear program.
        monkeypatch.setattr(searches, "_WORK_WITHOUT_PRICES", seed % 2 * 10**9)
        ranked = sorted(listed, key=lambda each: expected[key(each)])
        for limit in (3, 1000):
            assert list(cheapest_sets(words, constraints, limit=limit).sets) == ranked[:limit]
    assert solved > len(seeds) / 3


def test_any_prices_and_no_memory_give_the_same_results():
    for seed in range(150):
        zipfs, constraints = random_case(seed)
        problem = problem_of(Lexicon.from_words(zipfs, ALPHABET), constraints, Runner())
        puzzle = problem.puzzle(problem.packed, problem.costs, problem.tiles.repeats, 20_000)
        draw = random.Random(seed)
        prices = [draw.randint(-50_000, 90_000) for _ in range(64)], draw.randint(0, 30_000)
        plain, _ = native.cheapest(puzzle, [0] * 64, 0, 7, 10**9, 1 << 20, Control())
        priced, _ = native.cheapest(puzzle, *prices, 7, 10**9, 0, Control())
        assert priced.tolist() == plain.tolist()


def test_a_full_memo_starts_afresh():
    words = ["".join(each) for each in combinations_with_replacement("ABCDE", 3)]
    lexicon = Lexicon.from_words(words, ALPHABET)
    (puzzle,) = problem_of(lexicon, Constraints(letters="ABCDE" * 6), Runner()).puzzles()
    counts = [native.count(puzzle, False, 0, memory, Control()) for memory in (20_000, 1 << 24)]
    assert counts[0] == counts[1]
    assert counts[0][0] > 100_000


def test_a_count_past_32_bits():
    groups = [sorted({"".join(each) for each in permutations(text)}) for text in ("AABB", "CCDE")]
    more = ["".join(each) for each in product("FGHIJ", repeat=4) if len(set(each)) == 4]
    alphabet = Alphabet.from_letters("ABCDEFGHIJ")
    words = Lexicon.from_words([*groups[0], *groups[1], *more], alphabet)
    count = count_sets(words, Constraints(letters="AABB" * 3 + "CCDE" * 3 + "FGHIJ" * 8))
    assert count.solutions == comb(6 + 2, 3) * comb(12 + 2, 3) * comb(24 + 1, 2) ** 5 > 2**54


@pytest.mark.parametrize("words", [1, 2, 5])
def test_the_best_order_is_found(words):
    costs = np.random.default_rng(words).integers(0, 50, (30, words + 1, words + 1))
    orders = native.best_orders(costs.astype(np.float32)).reshape(-1, words) + 1

    def trip(square, order):
        return square[[0, *order], [*order, 0]].sum()

    for square, order in zip(costs, orders, strict=True):
        assert trip(square, order) == min(trip(square, p) for p in permutations(order))
        assert sorted(order) == [*range(1, words + 1)]
