"""The kernels against brute force, on random grammars and puzzles."""

import random
from collections import namedtuple
from functools import cache
from itertools import product

import numpy as np
import pytest

from litera._native import Control
from litera._native.pangram import Machine
from litera._native.sentences import (
    NEVER,
    Covers,
    Effort,
    Language,
    Preview,
    Puzzle,
    find_finishes,
    find_sentences,
)
from litera.pangram.kernel import wants_avx2

Rule = namedtuple("Rule", "is_root cost on_head on_dependent tests")
Reading = namedtuple("Reading", "as_head as_dependent needs values")
Word = namedtuple("Word", "mask cost role")
FILLS, NEEDS, FORBIDS = range(3)
MOST_WORDS = 4
ENOUGH_WORK = 10**15


def some_bits(rng, count, share):
    return sum(1 << bit for bit in range(count) if rng.random() < share)


def random_grammar(rng):
    def demands():
        return some_bits(rng, 3, 0.25), some_bits(rng, 3, 0.06), some_bits(rng, 3, 0.06)

    def tests():
        return [(rng.randrange(2), rng.randrange(2), rng.choice([3, NEVER]))][: rng.randrange(2)]

    rules = [Rule(True, rng.randrange(9), (0, 0, 0), demands(), []) for _ in range(2)]
    rules += [Rule(False, rng.randrange(9), demands(), demands(), tests()) for _ in range(4)]
    readings = [
        Reading(
            some_bits(rng, 6, 0.6) & ~0b11,
            some_bits(rng, 6, 0.5),
            some_bits(rng, 3, 0.1),
            (rng.randrange(1, 4), rng.randrange(1, 4)),
        )
        for _ in range(6)
    ]
    roles = [
        [(reading, rng.randrange(5)) for reading in rng.sample(range(6), rng.randint(1, 2))]
        for _ in range(4)
    ]
    return rules, readings, roles


def compiled(rules, readings, roles):
    rows = [[r.as_head, 0, 0, 0, r.as_dependent, 0, 0, 0, r.needs, *r.values] for r in readings]
    options = [(role, *option) for role, each in enumerate(roles) for option in each]
    return Language(rules, np.array(rows, np.uint64), np.array(options, np.int32), Control())


def random_words(rng, letters, copies):
    words = []
    for _ in range(5):
        tiles = rng.sample(letters, len(letters))
        cuts = sorted(rng.sample(range(1, len(letters)), rng.randint(1, 3)))
        for start, end in zip([0, *cuts], [*cuts, len(letters)], strict=True):
            mask = sum(1 << tile for tile in tiles[start:end])
            words += [Word(mask, rng.randrange(40), rng.randrange(4)) for _ in range(copies)]
    return words


def random_puzzle(rng, copies=2):
    """With every letter as a spare one too, after the words."""
    letters = rng.sample(range(64), rng.randint(5, 9))
    words, spare, spare_cost = (
        random_words(rng, letters, copies),
        rng.randrange(2),
        rng.randrange(20),
    )
    spares = [Word(1 << letter, spare_cost, None) for letter in letters] if spare else []
    masks, costs, _ = zip(*words, *spares, strict=True)
    arrays = np.array(masks, np.uint64), np.array(costs, np.int32)
    full = sum(1 << letter for letter in letters)
    puzzle = Puzzle(full, *arrays, len(words), MOST_WORDS, spare)

    def covers(left, first, chosen):
        if left.bit_count() <= spare:
            yield chosen, sum(words[n].cost for n in chosen) + spare_cost * left.bit_count()
        for number in range(first, len(words) if len(chosen) < MOST_WORDS else 0):
            if words[number].mask & ~left == 0:
                yield from covers(left - words[number].mask, number + 1, (*chosen, number))

    sizes = rng.randint(5, 9), rng.choice([200, 500, 5000])
    return (
        words,
        Covers(puzzle, *sizes, Machine(wants_avx2(), 2, 0), Control()),
        [*covers(full, 0, ())],
    )


def tree_cost(rules, readings, arcs):
    """Of a (head, rule) for each reading; NEVER or more if that is no tree."""
    if [head for head, _ in arcs].count(-1) != 1:
        return NEVER
    demands = [[(0, reading.needs, 0)] for reading in readings]
    cost = 0
    for word, (head, number) in enumerate(arcs):
        rule, above = rules[number], word
        for _ in arcs:
            above = arcs[above][0] if above >= 0 else above
        if above >= 0:
            return NEVER
        demands[word].append(rule.on_dependent)
        cost += rule.cost
        if head >= 0:
            demands[head].append(rule.on_head)
            for of_head, of_word, penalty in rule.tests:
                cost += (
                    0
                    if readings[head].values[of_head] & readings[word].values[of_word]
                    else penalty
                )
    for each, slot in product(demands, (1, 2, 4)):
        fills, needs, forbids = (
            sum(bool(d[kind] & slot) for d in each) for kind in (FILLS, NEEDS, FORBIDS)
        )
        if fills > 1 or (needs and not fills) or (fills and forbids):
            return NEVER
    return cost


def cheapest_tree(rules, readings, options):
    best = NEVER
    for choice in product(*options):
        chosen = [readings[number] for number, _ in choice]
        arcs = [
            [
                (head, number)
                for number, rule in enumerate(rules)
                for head in ([-1] if rule.is_root else range(len(chosen)))
                if head != word
                and reading.as_dependent >> number & 1
                and (rule.is_root or chosen[head].as_head >> number & 1)
            ]
            for word, reading in enumerate(chosen)
        ]
        extra = sum(extra for _, extra in choice)
        best = min([best, *(extra + tree_cost(rules, chosen, tree) for tree in product(*arcs))])
    return best


def test_sentences_are_the_covers_that_parse_within_the_budget():
    seen = 0
    for seed in range(12):
        rng = random.Random(seed)
        rules, readings, roles = random_grammar(rng)
        words, covers, all_covers = random_puzzle(rng)
        parse = cache(lambda cast: cheapest_tree(rules, readings, [roles[r] for r in cast]))  # noqa: B023
        floor, budget = rng.choice([-1, 40]), rng.randrange(60, 160)
        charges = dict(zip(rng.sample(range(9), 4), [NEVER, NEVER, 7, 15], strict=True))
        all_covers = [(c, cost + sum(charges.get(n, 0) for n in c)) for c, cost in all_covers]
        costs = [
            (cost + parse(tuple(sorted(words[n].role for n in chosen))), list(chosen))
            for chosen, cost in all_covers
            if cost <= budget
        ]
        cast = [], np.array([word.role for word in words], np.int32)
        effort = Effort(budget, ENOUGH_WORK, [*charges.items()])
        language, preview = compiled(rules, readings, roles), Preview()
        found = find_sentences(
            language, *cast, covers, floor, effort, 1 + seed % 3, Control(), preview
        ).take_sentences()
        shown = [each.words for each in preview.take_sentences()]
        assert len(shown) == min(len(found), 100)
        assert all(words in [each.words for each in found] for words in shown)

        assert [(s.cost, s.words) for s in found] == sorted(
            c for c in costs if floor < c[0] <= budget
        )
        for sentence in found:
            chosen = [readings[reading] for reading, _, _ in sentence.tree]
            assert tree_cost(rules, chosen, [arc[1:] for arc in sentence.tree]) <= sentence.cost
        seen += len(found)
    assert seen > 100


@pytest.mark.parametrize("seed", range(25))
def test_each_word_gets_its_cheapest_cover(cpu, seed):
    rng = random.Random(seed)
    # A long list is filtered by another method.
    _, covers, all_covers = random_puzzle(rng, copies=2 if seed else 7)
    budget, cheapest = rng.randrange(50, 200), {}
    for chosen, cost in sorted(all_covers, key=lambda cover: -cover[1]):
        cheapest.update(dict.fromkeys(chosen if cost <= budget else (), cost))

    found = find_finishes(covers, Effort(budget, ENOUGH_WORK, []), Control()).take_found()

    assert {finish.word: finish.cost for finish in found} == cheapest
    for finish in found:
        assert finish.word in finish.cover
        assert (tuple(sorted(finish.cover)), finish.cost) in all_covers


def test_a_stopped_control_ends_every_search_at_once():
    rng, stopped = random.Random(1), Control()
    language = compiled(*random_grammar(rng))
    words, covers, _ = random_puzzle(rng)
    cast, effort = ([], np.array([w.role for w in words], np.int32)), Effort(200, ENOUGH_WORK, [])

    def work(control):
        sentences = find_sentences(language, *cast, covers, -1, effort, 2, control, Preview())
        return sentences.work, find_finishes(covers, effort, control).work

    stopped.stop()
    assert all(work(Control()))
    assert work(stopped) == (0, 0)


def test_numbers_out_of_range_are_refused():
    rng = random.Random(0)
    rules, readings, roles = random_grammar(rng)
    words, covers, _ = random_puzzle(rng)
    with pytest.raises(ValueError, match="no such reading"):
        compiled(rules, readings, [[(len(readings), 0)]])
    with pytest.raises(ValueError, match="beyond the tables"):
        find_finishes(covers, Effort(6000, ENOUGH_WORK, []), Control())
    cast = [len(roles)], np.zeros(len(words), np.int32)
    with pytest.raises(ValueError, match="no such role"):
        find_sentences(
            compiled(rules, readings, roles),
            *cast,
            covers,
            -1,
            Effort(9, 9, []),
            1,
            Control(),
            Preview(),
        )
