import random
from dataclasses import replace
from statistics import fmean

import pytest

from litera.errors import InputError, SettingsError
from litera.wheel.audit import AuditSettings, audit_pack, audit_report, compare_audits
from litera.wheel.audit.charts import audit_charts
from litera.words.alphabet import Alphabet
from litera.words.lexicon import Lexicon
from tests.wheel.audit.examples import LONG_TILES, NOON, RUSSIAN, STARE, TEAM, level_of

PLANNED = {"wheel": "keyword", "gap": 1}


def english(words):
    return Lexicon.from_words(words.split(), Alphabet.of("en"))


def faults(levels, *settings, **lists):
    return [(fault.line, fault.kind) for fault in audit_pack(levels, *settings, **lists).faults]


def test_the_figures_of_a_small_pack():
    figures = audit_pack([STARE, NOON, TEAM]).to_json()
    assert figures["sound"]
    assert (figures["r1"], figures["gap"], figures["distinct_words"]) == (0, 1, 7)
    assert figures["r10"] == pytest.approx((0 + 1 / 3) / 2)
    assert figures["fill"] == pytest.approx(fmean([9 / 15, 5 / 8, 8 / 12]))
    assert figures["crossings"] == pytest.approx(fmean([4 / 3, 2 / 2, 4 / 3]))
    assert figures["most_used"][0] == {"word": "TEA", "count": 2}


@pytest.mark.parametrize("window", [1, 2, 10, 200])
def test_repeat_shares_are_those_of_the_plain_definition(window):
    draw = random.Random(1)
    levels = []
    for _ in range(250):
        across, down = ("A" + draw.choice(tiles) * draw.randint(1, 20) for tiles in ("BCD", "EF"))
        levels.append(level_of(across + down, [(across, 0, 0)], [(down, 0, 0)]))
    shares = [
        fmean(
            any(word in earlier.grid_words for earlier in levels[max(0, n - window) : n])
            for word in levels[n].grid_words
        )
        for n in range(1, len(levels))
    ]
    assert audit_pack(levels).repeat_share(window) == pytest.approx(fmean(shares))


def test_figures_come_from_the_grid_and_not_from_the_listed_words():
    audit = audit_pack([replace(STARE, words=()), TEAM])
    assert not audit.sound
    assert audit.repeat_share(1) == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ({"gap": 1, "max_rows": 3, "max_cols": 5, "min_words": 2, "min_word_length": 2}, []),
        ({"gap": 2}, [(3, "early_repeat")]),
        ({"max_rows": 2}, [(1, "too_large"), (3, "too_large")]),
        ({"max_cols": 4}, [(1, "too_large")]),
        ({"min_words": 3}, [(2, "too_few_words")]),
        ({"min_word_length": 3}, [(2, "short_word")]),
    ],
)
def test_limits_that_the_auditor_sets(limit, expected):
    assert faults([STARE, NOON, TEAM], AuditSettings(**limit)) == expected


@pytest.mark.parametrize(
    ("levels", "settings", "expected"),
    [
        ([STARE, NOON, TEAM], {}, []),
        ([STARE, TEAM], {}, [(2, "early_repeat")]),
        ([STARE, NOON, replace(STARE, letters="RATES")], {}, [(3, "wheel_twice")]),
        ([STARE, NOON, STARE], {"wheel_gap": 1}, []),
        ([replace(NOON, letters="NOONX")], {}, [(1, "unneeded_tile")]),
        ([level_of("TEAM", [("TEA", 0, 0)], [("TAM", 0, 0)])], {}, [(1, "no_keyword")]),
    ],
)
def test_only_planned_levels_are_held_to_the_planners_promises(levels, settings, expected):
    assert faults(levels) == []
    assert faults([replace(level, settings=PLANNED | settings) for level in levels]) == expected


def test_an_id_names_one_level():
    assert faults([replace(STARE, id=7), replace(NOON, id=7)]) == [(2, "id_twice")]


def test_words_are_checked_against_the_lists():
    grid, wide = english("stare tea rat rate"), english("seat rat")
    assert faults([STARE], words=grid, bonus_words=wide) == []
    [fault] = audit_pack([STARE], words=grid).faults
    assert "bonus word SEAT is not in" in fault.message
    [fault] = audit_pack([STARE], words=grid.without(["rat"]), bonus_words=wide).faults
    assert "grid word RAT is not in" in fault.message
    assert faults([NOON, STARE], forbidden=english("tea seat")) == [(2, "forbidden_word")] * 2


def test_a_forbidden_word_is_found_under_either_spelling_of_yo():
    forbidden = Lexicon.from_words(["котёл"], Alphabet.of("ru"))
    assert faults([RUSSIAN], forbidden=forbidden) == [(1, "forbidden_word")]


def test_coverage_counts_only_words_of_the_packs_lengths():
    words = english("stare tea rat rate seat moon at strange")
    assert audit_pack([STARE], words=words).to_json()["coverage"] == 3 / 6


def test_every_word_is_listed_with_its_levels():
    uses = {use.word: use for use in audit_pack([STARE, TEAM, LONG_TILES]).words}
    assert len(uses) == 11
    assert (uses["TEA"].grid_levels, uses["CA[CH]O"].bonus_levels) == ((1, 2), (3,))


def test_two_packs_share_words_and_wheels():
    shared = compare_audits(audit_pack([STARE, NOON]), audit_pack([TEAM, NOON]))
    assert (list(shared.words), list(shared.wheels)) == (["NOON", "ON", "TEA"], ["NNOO"])


def test_charts_follow_packs_of_different_lengths():
    graded = audit_pack([replace(STARE, difficulty=10), replace(TEAM, difficulty=30)])
    charts = audit_charts(graded, audit_pack([NOON]), lang="ru")
    assert [series.values for series in charts["difficulty"].series] == [[10, 30], [None, None]]
    assert [series.values for series in charts["distinct"].series] == [[3, 5], [2, None]]
    assert "Сложность" in charts["difficulty"].svg()


def test_the_report_shows_faults_and_words_as_text():
    page = audit_report(audit_pack([replace(STARE, bonus=("<I>",))]), audit_pack([TEAM]))
    assert "for &lt;I&gt;" in page
    assert "<I>" not in page
    assert "The packs share 1 grid word and 0 wheels." in page


def test_bad_requests_are_refused():
    with pytest.raises(InputError, match="no levels"):
        audit_pack([])
    with pytest.raises(SettingsError, match="`gap`"):
        AuditSettings(gap=-1)


@pytest.mark.parametrize(
    ("letters", "across", "down", "pair"),
    [
        ("SEEAW", "SEE", "SAW", True),
        ("SEEAW", "SEE", "SEW", False),
        ("КОТЫ", "КОТЫ", "КОТ", True),
        ("ВИНАО", "ВИНА", "ВИНО", False),
    ],
)
def test_two_forms_of_one_word_are_counted(letters, across, down, pair):
    audit = audit_pack([level_of(letters, [(across, 0, 0)], [(down, 0, 0)])])
    assert [set(found.words) for found in audit.two_forms] == [{across, down}] * pair
    assert audit.sound and audit.to_json()["levels_with_two_forms"] == pair


def test_forms_are_not_counted_in_a_language_without_lemmas():
    assert audit_pack([level_of("ΝΕΑ", [("ΝΕΑ", 0, 0)])]).two_forms is None


def test_keyword_wheels_left_are_those_that_could_make_such_a_level(tmp_path):
    (tmp_path / "words.txt").write_text("team\ntea\nmat\nrate\nrat\nmust\nstare\n")
    assert audit_pack([TEAM], words=tmp_path / "words.txt").keyword_wheels_left == 1
