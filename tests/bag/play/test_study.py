"""The verdict in words, and the study's page."""

import re
from dataclasses import replace

import pytest

from litera.bag.play import Setup, SimulateSettings, StudySettings, export_study, simulate, study
from litera.bag.play.reports.verdict import gains
from litera.bag.play.selfplay.results import Estimate
from litera.errors import TimeLimitError
from litera.runs import Run
from litera.words import Lexicon
from tests.bag.play.worlds import ENGLISH, WORDS, english_setup

SETUP = english_setup(repeats=True, target_score=100)
BAD = replace(SETUP, bag=SETUP.bag.edited(counts={"Q": 7, "A": 5, "E": 6}), name="many Q")
QUICK = StudySettings(games=200, tuning_games=1_000, bot="greedy", changes=2)


@pytest.mark.parametrize(("games", "said"), [(60, "cannot make it certain"), (300, "no accident")])
def test_few_games_make_nothing_certain(games, said):
    hopeless = replace(BAD, bag=BAD.bag.edited(counts={"Q": 30}))
    assert said in simulate([hopeless, SETUP], SimulateSettings(games=games), seed=1).verdict[0]


def test_the_verdict_says_which_bag_is_better_or_that_none_is():
    def verdict(*setups):
        return simulate(setups, SimulateSettings(games=300), seed=1).verdict

    assert re.match("(On the whole, )?“nine” plays better than “many Q”", verdict(BAD, SETUP)[0])
    assert "“many Q” plays worse than “nine”" in verdict(SETUP, BAD)[0]
    assert "no difference" in verdict(SETUP, replace(SETUP, name="same"))[0]


def test_a_changed_rule_is_compared_with_its_own_bag():
    infinite = replace(SETUP.rules, infinite_bag=True)
    setups = [SETUP, BAD, replace(BAD, rules=infinite, name="infinite")]
    _, bad, last = simulate(setups, SimulateSettings(games=20), seed=1).results
    assert (bad.base, last.base) == ("nine", "many Q")
    assert last.base_changes["turns"].mean == pytest.approx(
        last.figures["turns"].mean - bad.figures["turns"].mean
    )


def test_a_study_mends_a_bad_bag_and_says_so_in_either_language():
    found = study(BAD, QUICK, seed=1)
    assert found.complete
    assert found.best.setup.bag["Q"].count < 3
    assert found.verdict[0].startswith("Yes.")
    assert ("no tile for Q" in found.verdict[0]) == (not found.best.setup.bag["Q"].count)
    assert "take out Q" in found.verdict[-1]
    assert found.few.steps[0].removed == "Q"
    for question in (found.infinite, found.longer_words):
        assert [result.base for result in question.results[1::2]] == ["Present", "Recounted"]
    assert found.skill.results[0].figures["bot_wins"].mean > 0.5
    page = export_study(found, lang="ru").decode()
    text = re.sub(r"<style.*?</style>|<.*?>", " ", page, flags=re.DOTALL)
    assert page.count("<h2>") == 8
    assert set(re.findall("[a-z]{4,}", text)) <= {"repeats", "true", "target", "score", "itera"}


def test_a_study_of_long_games_is_fair_to_an_infinite_bag_and_to_harmless_rare_letters():
    bag = SETUP.bag.edited(counts={"X": 1, "Z": 1})
    words = Lexicon.from_words({w: n + 1 for n, w in enumerate(["ZONE", *WORDS])}, ENGLISH)
    setup = Setup(words, bag, replace(SETUP.rules, target_score=0))
    found = study(setup, replace(QUICK, games=6, tuning_games=50), seed=1)
    finite, infinite = found.infinite.results[:2]
    assert infinite.figures["turns"].mean <= 2 * finite.setup.rules.max_turns
    assert finite.figures["turns"].mean < found.bags.results[0].figures["turns"].mean
    *_, recounted, tuned = (result.setup.bag for result in found.bags.results)
    assert (recounted["Z"].count, tuned["Z"].count, tuned["X"].count) == (0, 1, 0)
    assert "choked" in replace(setup, rules=replace(setup.rules, infinite_bag=True)).notes[-1]


def test_luck_decides_nothing_in_a_few_games():
    base, other = simulate([SETUP, BAD], SimulateSettings(games=20), seed=1).results
    other = replace(other, base_changes={**other.base_changes, "luck": Estimate(-99, 0.1)})
    assert "luck" not in gains(other, base)
    assert gains(replace(other, games=1_000), base)["luck"] == 1


def test_at_the_time_limit_a_study_keeps_its_first_comparison():
    stages = set()

    def time_up(stage, done, total):
        stages.add(stage)
        if len(stages) > 2:
            raise TimeLimitError

    found = study(BAD, QUICK, seed=1, run=Run(progress=time_up))
    assert (found.complete, len(found.bags.results)) == (False, 2)
    assert b"Incomplete" in export_study(found)
