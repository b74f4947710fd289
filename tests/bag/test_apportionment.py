from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.bag import apportion
from litera.bag.designing.apportionment import ROUNDINGS, smallest_totals
from litera.errors import SettingsError

seeded = settings(derandomize=True, deadline=None, max_examples=150)
# Small whole numbers make ties, which floats alone would hardly ever do.
weight_lists = st.lists(st.integers(0, 6) | st.floats(1e-6, 1), min_size=1, max_size=33).filter(any)
totals = st.integers(0, 400)
roundings = st.sampled_from(ROUNDINGS)


def quotas(weights, total):
    whole = sum(map(Fraction, weights))
    return [Fraction(weight) * total / whole for weight in weights]


def one_at_a_time(weights, total, rounding, minimum):
    """A divisor method as it is defined: each tile goes to the highest average."""
    counts = [minimum] * len(weights)

    def claim(n):
        count = counts[n]
        squared = (2 * count + 1) ** 2 if rounding == "sainte-lague" else count * (count + 1)
        return squared / Fraction(weights[n]) ** 2, -weights[n]

    while sum(counts) < total:
        counts[min((n for n, weight in enumerate(weights) if weight), key=claim)] += 1
    return tuple(counts)


@seeded
@given(weight_lists, totals, roundings, st.data())
def test_counts_sum_to_the_total_and_keep_their_minimums(weights, spare, rounding, data):
    minimums = [data.draw(st.integers(0, 4)) for _ in weights]
    counts = apportion(weights, sum(minimums) + spare, rounding=rounding, minimums=minimums)
    assert sum(counts) == sum(minimums) + spare
    for weight, count, minimum in zip(weights, counts, minimums, strict=True):
        assert count >= minimum if weight else count == minimum


@seeded
@given(weight_lists, st.integers(0, 100_000))
def test_largest_remainders_keep_the_quota(weights, total):
    counts = apportion(weights, total)
    unmet = [quota - count for quota, count in zip(quotas(weights, total), counts, strict=True)]
    assert all(abs(gap) < 1 for gap in unmet)
    assert max(unmet) - min(unmet) <= 1


@seeded
@given(weight_lists, totals, roundings, st.integers(0, 2))
def test_a_commoner_letter_never_has_fewer_tiles(weights, spare, rounding, minimum):
    counts = apportion(
        weights,
        minimum * len(weights) + spare,
        rounding=rounding,
        minimums=[minimum] * len(weights),
    )
    for (weight, count), (other, other_count) in permutations(zip(weights, counts, strict=True), 2):
        assert weight < other or count >= other_count - (weight == other)


@settings(seeded, max_examples=60)
@given(weight_lists, st.integers(0, 150), st.sampled_from(ROUNDINGS[1:]), st.integers(0, 2))
def test_divisor_methods_match_their_definition(weights, spare, rounding, minimum):
    total = minimum * len(weights) + spare
    counts = apportion(weights, total, rounding=rounding, minimums=[minimum] * len(weights))
    assert counts == one_at_a_time(weights, total, rounding, minimum)


@settings(seeded, max_examples=60)
@given(weight_lists.map(lambda weights: weights[:8]).filter(any), roundings)
def test_the_smallest_total_is_the_first_that_gives_a_tile(weights, rounding):
    bags = {total: apportion(weights, total, rounding=rounding) for total in range(1, 61)}
    first = [next((t for t in bags if bags[t][n]), None) for n in range(len(weights))]
    assert list(smallest_totals(weights, rounding, 60)) == first


def test_the_three_methods_differ():
    counts = [apportion([86, 8, 4, 2], 10, rounding=rounding) for rounding in ROUNDINGS]
    assert counts == [(9, 1, 0, 0), (9, 1, 0, 0), (7, 1, 1, 1)]
    assert apportion([70, 13, 13, 4], 10) == (7, 1, 1, 1)
    assert apportion([70, 13, 13, 4], 10, rounding="sainte-lague") == (8, 1, 1, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([1, 1], 3, "largest-remainder", [2, 2]), "minimums add up to 4 tiles.* only 3"),
        (([1, -1], 3), "0 or more"),
        (([0, 0], 3), "not all 0"),
        (([1, float("nan")], 3), "finite"),
        (([1], 3, "dhondt"), "one of largest-remainder"),
    ],
)
def test_bad_requests_name_their_cause(arguments, cause):
    named = dict(zip(("weights", "total", "rounding", "minimums"), arguments, strict=False))
    with pytest.raises(SettingsError, match=cause):
        apportion(**named)
