from dataclasses import replace

import pytest

from litera.wheel import Level, plan_pack
from litera.wheel.credits import credits_of
from litera.words import Alphabet, Merged, WordChoice
from litera.words.language import language
from tests.wheel.audit.examples import STARE

CREDIT = language("en").credit
OWN = ["tea", "eat", "ate", "team", "meat", "mate", "tame"]


@pytest.mark.parametrize(
    ("words", "bonus_words", "credits"),
    [
        (WordChoice(lang="en", forbidden=["tea"], family_safe=True), None, (CREDIT,)),
        (Merged(OWN, "@en-common"), None, (CREDIT,)),
        (OWN, "@en-all", (CREDIT,)),
        (OWN, None, ()),
    ],
)
def test_a_level_credits_the_built_in_lists_that_it_is_from(words, bonus_words, credits):
    [level] = plan_pack(words, count=1, bonus_words=bonus_words, seed=1).levels
    assert Level.from_json(level.to_json()).credits == credits


@pytest.mark.parametrize(
    ("lists", "credits"),
    [({}, [CREDIT]), ({"words": "@en-common"}, [CREDIT]), ({"words": "mine.txt"}, [])],
)
def test_a_pack_of_the_first_release_is_credited_by_its_settings(lists, credits):
    level = replace(STARE, alphabet=Alphabet.of("en"), settings={"gap": 100, **lists})
    assert credits_of([level]) == credits


def test_a_games_own_field_of_that_name_is_kept():
    level = Level.from_json(STARE.to_json() | {"credits": 50})
    assert (level.credits, level.to_json()["credits"]) == ((), 50)
