"""The budgets that rounds try, with a made-up walk whose work doubles every 20 tenths."""

from types import SimpleNamespace

import pytest

from litera.pangram import Constraints
from litera.pangram.problem import Problem
from litera.pangram.sentences import budget_rounds
from litera.pangram.sentences.budget_rounds import BudgetRounds, in_tenths
from litera.runs import Runner

LAST = 500


@pytest.fixture
def budgets(russian, monkeypatch):
    monkeypatch.setattr(budget_rounds, "Effort", lambda budget, *_: budget)
    monkeypatch.setattr(BudgetRounds, "_covers_for", lambda *_: None)

    def tried(*expected, levels_off):
        runner, seen = Runner(None), []
        problem = Problem.of(russian, Constraints(), runner)
        search = BudgetRounds(problem, problem.masks, in_tenths(problem.costs), runner, None)

        def walk(_covers, budget, _control):
            seen.append(budget)
            return SimpleNamespace(work=min(round(1e5 * 2 ** (budget / 20)), 10**9))

        search.expect(*expected)
        list(search.rounds(lambda: "", walk, LAST, levels_off=levels_off))
        return seen

    return tried


def test_rounds_skip_to_the_last_budget_only_while_nothing_is_found(budgets):
    steady, skipping = budgets(0, 20, levels_off=False), budgets(0, 20, levels_off=True)
    assert skipping == [*steady[: len(skipping) - 1], LAST] != steady
    assert budgets(1, 20, levels_off=True) == steady
