import re
from statistics import mean
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.errors import CancelledError, InputError, TimeLimitError
from litera.rng import Rng
from litera.runs import Run
from litera.wheel import PlanRefusedError, PlanSettings, plan_pack
from litera.wheel.audit import audit_pack
from litera.wheel.planning.difficulty import difficulty
from litera.wheel.planning.planned_level import wheel_order
from litera.wheel.words import WheelWords
from litera.words import Alphabet, Lexicon, WordChoice, load_words
from tests.wheel import oracles
from tests.wheel.planning.promises import (
    SMALL,
    assert_kept,
    closest_wheels,
    closest_words,
    invented,
    wheel_of,
)


def plan(count, words=None, seed=1, run=None, **fields):
    chosen = PlanSettings(**{**SMALL, **fields})
    return plan_pack(words or invented(), chosen, count=count, seed=seed, run=run)


def sized(tiles, fewest, most):
    return {"min_letters": tiles, "max_letters": tiles, "min_words": fewest, "max_words": most}


@settings(max_examples=20)
@given(
    wheel=st.sampled_from(["keyword", "free"]),
    gap=st.integers(0, 12),
    letters=st.sampled_from([(4, 6), (6, 6), (7, 8)]),
    words=st.sampled_from([(1, 1), (2, 5), (5, 5)]),
    shortest=st.integers(3, 4),
    sides=st.sampled_from([(7, 9), (9, 7), (16, 16)]),
    seed=st.integers(0, 2**32),
)
def test_every_level_has_its_shape(wheel, gap, letters, words, shortest, sides, seed):
    names = ("min_letters", "max_letters", "min_words", "max_words", "max_rows", "max_cols")
    shape = dict(zip(names, (*letters, *words, *sides), strict=True))
    levels = plan(16, seed=seed, wheel=wheel, gap=gap, min_word_length=shortest, **shape).levels
    assert_kept(levels, gap)
    assert [level.id for level in levels] == list(range(1, 17))
    for level in levels:
        lengths = list(map(len, level.grid_words))
        assert letters[0] <= len(level.letters) <= letters[1]
        assert words[0] <= len(lengths) <= words[1] and min(lengths) >= shortest
        assert len(level.rows) <= sides[0] and len(level.rows[0]) <= sides[1]
        assert wheel == "free" or max(lengths) == len(level.letters)
    spelled = oracles.buildable(oracles.invented_words(), levels[0].letters, shortest)
    assert sorted(levels[0].grid_words + levels[0].bonus) == sorted(spelled)


@pytest.fixture(scope="module")
def scarce():
    """So few words that they come back as soon as they may."""
    words = oracles.invented_words(400, "AEIOUTNS")
    return WheelWords(oracles.lexicon_of(words, invented().alphabet))


@pytest.mark.parametrize("wheel", ["keyword", "free"])
@pytest.mark.parametrize("gap", [1, 8])
def test_the_gap_is_kept_and_no_wider(scarce, wheel, gap):
    levels = plan(80, scarce, wheel=wheel, gap=gap).levels
    assert_kept(levels, gap)
    assert closest_words(levels) == gap + 1


def test_a_wheel_returns_only_after_the_wheel_gap():
    words = oracles.lexicon_of("ATE TEA SIN INS ROT TOR LAP PAL", invented().alphabet)
    shape = sized(3, 2, 2) | {"gap": 0}
    with pytest.raises(PlanRefusedError, match=r"Only 4 of 20 .* used already.*`wheel_gap`"):
        plan(20, words, **shape)
    assert closest_wheels(plan(20, words, wheel_gap=3, **shape).levels) == 4
    with pytest.raises(PlanRefusedError):
        plan(20, words, wheel_gap=4, **shape)


def test_the_seed_decides_the_pack_and_the_cores_do_not(scarce):
    one, three = (plan(50, scarce, gap=5, run=Run(jobs=jobs)).levels for jobs in (1, 3))
    assert one == three != plan(50, scarce, seed=2, gap=5).levels


def test_effort_makes_grids_denser():
    loose, dense = (audit_pack(plan(30, gap=5, effort=n).levels) for n in (0, 300))
    assert dense.fill > loose.fill + 0.02 and dense.crossings > loose.crossings


def test_a_tight_grid_gets_short_words_though_long_ones_are_cheaper():
    tight = PlanSettings(max_rows=7, max_cols=7, min_words=12, gap=10, effort=0)
    assert_kept(plan_pack(settings=tight, count=80, seed=1).levels, 10)


def test_what_a_refusal_offers_can_be_planned(scarce):
    with pytest.raises(PlanRefusedError, match="within the gap") as caught:
        plan(60, scarce, gap=60)
    error = caught.value
    offers = re.findall(r"`count=(\d+)` `gap=(\d+)`", str(error))
    assert offers == [(str(error.levels), "60"), ("60", str(error.gap))]
    for count, gap in offers:
        assert_kept(plan(int(count), scarce, gap=int(gap)).levels, int(gap))
    with pytest.raises(PlanRefusedError):
        plan(error.levels + 1, scarce, gap=60)


def test_where_no_gap_gives_all_levels_a_refusal_says_how_many_none_gives(scarce):
    with pytest.raises(PlanRefusedError, match="`gap=0`") as caught:
        plan(1000, scarce, gap=60)
    most = int(re.search(r"`count=(\d+)` `gap=0`", str(caught.value))[1])
    assert caught.value.gap is None and caught.value.levels < most
    assert len(plan(most, scarce, gap=0).levels) == most


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        (sized(3, 9, 9), "none was found that"),
        (
            {"max_rows": 5, "max_cols": 5, "min_words": 10, "max_words": 10},
            "fit. Try a higher `max_rows`",
        ),
    ],
)
def test_a_shape_that_no_level_can_have_names_its_cause(scarce, shape, cause):
    with pytest.raises(PlanRefusedError, match=f"No level can be planned.*{cause}"):
        plan(5, scarce, **shape)


def test_with_no_gap_given_a_narrower_one_is_taken_and_told():
    tiles = "BCDGHLMNPRST"
    pairs = [(f"A{a}{b}", f"{b}{a}A") for a in tiles for b in tiles if a < b]
    words = oracles.lexicon_of([word for pair in pairs for word in pair], invented().alphabet)
    shape = sized(3, 2, 2) | {"wheel_gap": 0}
    planned = plan(120, words, **shape)
    assert len(pairs) == 66 and planned.gap == planned.levels[0].settings["gap"] == 50
    assert "so it is 50" in planned.notes[0]


@pytest.mark.parametrize(
    "fields",
    [
        {"gap": -1},
        {"gap": 1.5},
        {"wheel": "round"},
        {"effort": 10**9},
        {"curve": "curve.toml"},
        {"min_letters": 9, "max_letters": 9, "max_rows": 6, "max_cols": 6},
        {"max_rows": 2},
    ],
)
def test_settings_that_make_no_sense_are_refused(fields):
    with pytest.raises(InputError):
        plan(5, **fields)


def test_at_the_time_limit_the_levels_so_far_are_kept():
    def progress(stage, done, total):
        if stage == "Choosing wheels" and done == 12:
            raise TimeLimitError("Stopped.")

    planned = plan(1000, gap=10, run=Run(progress=progress))
    assert not planned.complete and len(planned.levels) == 12
    assert_kept(planned.levels, 10)


@pytest.mark.parametrize("at", ["Choosing wheels", "Revising levels", "Laying out grids"])
def test_planning_can_be_cancelled_at_any_stage(at):
    cancel = Event()
    run = Run(cancel=cancel, progress=lambda stage, *_: stage == at and cancel.set())
    with pytest.raises(CancelledError):
        plan(20, run=run)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_default_pack_rises_and_fits_a_phone(lang):
    planned = plan_pack(WordChoice(lang=lang), PlanSettings(effort=0), count=1000, seed=1)
    levels, audit = planned.levels, audit_pack(planned.levels)
    assert_kept(levels, 100)
    assert audit.sound and audit.two_forms == () and audit.keyword_levels == 1000
    assert audit.keyword_wheels_left == planned.keyword_wheels_left > 0
    assert max(max(len(level.rows), len(level.rows[0])) for level in levels) <= 10
    parts = (levels[:10], levels[10:50], levels[50:200], levels[600:])
    steps = [mean(level.difficulty for level in part) for part in parts]
    assert steps == sorted(steps) and steps[0] + 30 < steps[-1]
    familiar = set(load_words(f"@{lang}-common", yo="fold"))
    assert {word for level in levels for word in level.grid_words} <= familiar
    assert {word for level in levels for word in level.bonus} - familiar


@pytest.mark.parametrize(
    ("lang", "forms", "others"),
    [("en", "CAT CATS", "ACT CAST SCAT"), ("ru", "КОТ КОТЫ", "ТОК ТЫК")],
)
def test_two_forms_of_a_word_are_not_in_one_grid(lang, forms, others):
    words = oracles.lexicon_of(f"{forms} {others}", Alphabet.of(lang))
    shape = sized(4, 2, 9) | {"effort": 100}
    (level,) = plan(1, words, **shape).levels
    assert len(set(forms.split()) & set(level.grid_words)) == 1
    assert set(level.grid_words) >= set(others.split())


def test_a_form_of_a_word_is_a_repeat():
    words = oracles.lexicon_of("MEN MAN", Alphabet.of("en"))
    shape = sized(3, 1, 1)
    assert len(plan(2, words, gap=0, **shape).levels) == 2
    with pytest.raises(PlanRefusedError):
        plan(2, words, gap=1, **shape)


def test_no_wheel_is_an_anagram_of_an_obscenity():
    shape = sized(4, 1, 1) | {"gap": 0, "wheel_gap": 0}
    levels = plan(4, oracles.lexicon_of("THIS THAT"), **shape).levels
    assert set(map(wheel_of, levels)) == {"AHTT"}


def test_early_levels_get_the_common_words():
    zipfs = {word: 2 + 4 * (n % 2) for n, word in enumerate(oracles.invented_words())}
    levels = plan(10, Lexicon.from_words(zipfs, invented().alphabet), max_words=5).levels
    assert {zipfs[word] for level in levels for word in level.grid_words} == {6}


def test_long_tiles_stay_whole():
    alphabet = Alphabet.from_letters("AC[CH]HO")
    words = oracles.lexicon_of("[CH]OCA OCA CA[CH]O", alphabet)
    (level,) = plan(1, words, min_letters=4, min_words=3).levels
    assert sorted(level.tiles) == ["A", "C", "CH", "O"]
    oracles.assert_playable(level)


@pytest.mark.parametrize("seed", range(10))
def test_a_wheel_does_not_show_its_answers_or_an_offensive_word(seed):
    order = wheel_order(b"aeprst", {b"paster", b"rest", b"tap"}, {b"rape"}, Rng(seed))
    assert sorted(order) == sorted(b"aeprst")
    for word in (b"paster", b"rest", b"tap", b"rape"):
        assert word not in order * 2 and word[::-1] not in order * 2
    assert wheel_order(b"opt", {b"top", b"pot"}, set(), Rng(seed)) not in (b"top", b"pot")


def test_difficulty_grows_with_each_of_its_measures():
    base = difficulty(5, [4, 4, 4], [4.5] * 3)
    assert base < difficulty(6, [4, 4, 4], [4.5] * 3)
    assert base < difficulty(5, [4, 4, 4, 4], [4.5] * 4)
    assert base < difficulty(5, [4, 4, 5], [4.5] * 3)
    assert base < difficulty(5, [4, 4, 4], [4.0] * 3)
    assert (difficulty(3, [3, 3], [6, 6]), difficulty(12, [9] * 20, None)) == (0, 100)
