from dataclasses import replace

from litera.wheel import PlanSettings, plan_pack
from litera.wheel.audit import audit_pack
from litera.words import WordChoice

ONE = PlanSettings(min_letters=4, max_letters=4, min_words=1, max_words=1)
SAFE = WordChoice(words=["exes"], lang="en", family_safe=True)


def test_a_pack_keeps_adult_words_out_for_good():
    bonus = ["sex", "see", "sexy", "yes"]
    [plain] = plan_pack(replace(SAFE, family_safe=False), ONE, count=1, bonus_words=bonus).levels
    [safe] = plan_pack(SAFE, ONE, count=1, bonus_words=bonus).levels
    assert (plain.bonus, safe.bonus) == (("SEE", "SEX"), ("SEE",))
    longer = plan_pack(["exes", "axes"], count=1, bonus_words=bonus, extend=[safe]).levels
    assert (longer[1].bonus, longer[1].settings["family_safe"]) == ((), True)


def test_an_audit_finds_adult_words_where_the_pack_or_the_auditor_bars_them():
    [safe] = plan_pack(SAFE, ONE, count=1).levels
    spoiled = replace(safe, bonus=("SEX",))
    plain = replace(spoiled, settings=None)
    assert [fault.kind for fault in audit_pack([spoiled]).faults] == ["adult_word"]
    assert audit_pack([plain]).sound
    assert not audit_pack([plain], words=WordChoice(family_safe=True)).sound
