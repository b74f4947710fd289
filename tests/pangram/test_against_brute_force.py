import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.errors import NoResultError
from litera.pangram import all_lines, all_sets, can_finish, cheapest_sets, count_sets
from litera.runs import Run
from tests.pangram.oracle import cases, crowded

many = settings(max_examples=120)


def listed(case, run=None):
    try:
        return list(all_sets(case.dictionary, case.constraints, run=run))
    except NoResultError:
        return []


def merged(solutions):
    return {frozenset(map(frozenset, words)) for words in solutions}


@many
@given(cases)
def test_all_sets_are_listed_once_with_their_cost_and_unused_letters(cpu, case):
    found, expected = listed(case), case.solutions()
    assert len(found) == len(expected)
    assert {frozenset(each.words) for each in found} == set(expected)
    for each in found:
        assert each.cost == case.cost(each.words)
        assert sorted("".join(each.words) + each.unused) == sorted(case.letters)
    if found:
        text = b"".join(all_lines(case.dictionary, case.constraints)).decode()
        assert text.splitlines() == [json.dumps(s.to_json(), ensure_ascii=False) for s in found]


@many
@given(cases)
def test_counts(cpu, case):
    expected = case.solutions()
    assert count_sets(case.dictionary, case.constraints).solutions == len(expected)
    count = count_sets(case.dictionary, case.constraints, merge_anagrams=True)
    assert count.solutions == len(merged(expected))


@pytest.mark.parametrize("seconds_without_prices", [0, 1000])
@given(case=cases, limit=st.sampled_from([1, 2, 5, 40]))
def test_cheapest_are_the_first_of_all_by_cost(
    cpu, monkeypatch, seconds_without_prices, case, limit
):
    monkeypatch.setattr("litera.pangram.cheapest._SECONDS_WITHOUT_PRICES", seconds_without_prices)
    costs = sorted(map(case.cost, case.solutions()))[:limit]
    if not costs:
        with pytest.raises(NoResultError, match="No pangram exists"):
            cheapest_sets(case.dictionary, case.constraints, limit=limit)
        return
    found = cheapest_sets(case.dictionary, case.constraints, limit=limit)
    assert [each.cost for each in found.sets] == costs
    assert list(found.sets) == sorted(listed(case), key=lambda each: each.cost)[:limit]


@many
@given(cases)
def test_finishing(cpu, case):
    assert can_finish(case.dictionary, case.constraints) == bool(case.solutions())


@pytest.mark.parametrize(
    "limits", [{}, {"spare": 1}, {"max_words": 5}, {"spare": 2, "max_words": 4}]
)
def test_a_search_large_enough_for_threads(cpu, limits):
    case = crowded(14, 100)
    case.constraints = replace(case.constraints, **limits)
    expected, dictionary = case.solutions(), case.dictionary
    found = listed(case, Run(jobs=3))
    assert len(found) == len(expected) > 50
    assert {frozenset(each.words) for each in found} == set(expected)
    assert count_sets(dictionary, case.constraints, run=Run(jobs=3)).solutions == len(expected)
    best = cheapest_sets(dictionary, case.constraints, limit=50, run=Run(jobs=3)).sets
    assert list(best) == sorted(found, key=lambda each: each.cost)[:50]
