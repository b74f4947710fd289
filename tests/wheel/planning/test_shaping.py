"""Chapters, dates, difficulty, featured words and avoided packs."""

import datetime
from statistics import mean

import pytest

from litera.errors import InputError, NoResultError
from litera.files import Upload
from litera.wheel import Curve, LevelEdit, PlanSettings, edit_level, plan_pack, read_pack
from litera.wheel.audit import audit_pack
from litera.words import WordChoice
from tests.wheel.planning.promises import SMALL, assert_kept, invented, wheel_of


def plan(count, words=None, *, extend=None, feature=None, start_date=None, **fields):
    more = {"extend": extend, "feature": feature, "start_date": start_date}
    return plan_pack(words, PlanSettings(effort=10, **fields), count=count, seed=1, **more)


def grid_words(levels):
    return {word for level in levels for word in level.grid_words}


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_chapter_ends_with_its_hardest_level_even_across_an_extension(lang):
    first = plan(45, WordChoice(lang=lang), chapter=10).levels
    levels = plan(35, extend=first).levels
    assert_kept(levels, 100)
    assert [level.chapter for level in levels] == [at // 10 + 1 for at in range(80)]
    hard = [level.difficulty for level in levels]
    assert all(hard[at + 9] == max(hard[at : at + 10]) for at in range(0, 80, 10))
    assert mean(hard[at - 1] - hard[at] for at in range(10, 80, 10)) > 10


def test_a_curve_for_the_week_follows_the_dates_and_is_inherited():
    text = 'repeat = "week"\n[[stage]]\nlevel=1\ndifficulty=35\n[[stage]]\nlevel=7\ndifficulty=65'
    curve = Curve.read(Upload("week.toml", text.encode()))
    levels = plan(9, extend=plan(5, curve=curve, start_date="2028-02-25").levels).levels
    assert [level.date for level in levels[4:6]] == [
        datetime.date(2028, 2, 29),
        datetime.date(2028, 3, 1),
    ]
    misses = [abs(level.difficulty - 35 - 5 * level.date.weekday()) for level in levels]
    assert mean(misses) < 4


def test_weekly_levels_are_hardest_on_sunday():
    levels = plan(14, weekly=True, start_date=datetime.date(2028, 1, 3)).levels
    assert all(levels[at + 6].difficulty > levels[at].difficulty + 12 for at in (0, 7))


def test_a_curve_repeats():
    curve = Curve([{"level": 1, "words": 2, "letters": 6}, {"level": 3, "words": 4}], repeat=3)
    levels = plan(7, invented(), curve=curve, gap=1).levels
    assert [len(level.words) for level in levels] == [2, 3, 4, 2, 3, 4, 2]
    with pytest.raises(InputError, match="last stage's 3, not 2"):
        Curve(curve.stages, repeat=2)


@pytest.mark.parametrize("date", ["2028-02-30", "soon", "9999-12-31", "2028-01-01"])
def test_a_start_date_is_a_day_after_those_of_the_pack(date):
    first = plan(1, invented(), start_date="2028-01-01").levels
    with pytest.raises(InputError, match="`start_date`"):
        plan(2, invented(), extend=first, start_date=date)


def test_flags_never_bend_to_a_difficulty_and_the_plan_says_so():
    planned = plan(5, curve=Curve([{"level": 1, "difficulty": 80}]), max_letters=5)
    assert max(len(level.tiles) for level in planned.levels) == 5
    assert [note.code for note in planned.notes] == ["curve_not_held"]


@pytest.mark.parametrize("wheel", ["keyword", "free"])
def test_featured_words_get_into_grids_whether_the_list_has_them_or_not(wheel):
    theme = {"REINDEER", "ELF", "SNOWMEN", "TINSEL", "SLED", "STAR", "LITERA", "SNOWFLAKE"}
    levels = plan(6, feature=theme, wheel=wheel).levels
    assert_kept(levels, 100)
    assert theme <= grid_words(levels) and min(len(level.words) for level in levels) > 1
    assert audit_pack(levels, words="@en-common", bonus_words="@en-all").sound


@pytest.mark.parametrize(
    ("words", "fields"),
    [(None, {"max_letters": 7}), (WordChoice(forbidden=["reindeer"]), {})],
)
def test_a_word_that_cannot_be_featured_is_named(words, fields):
    with pytest.raises(NoResultError, match="found for REINDEER\\. "):
        plan(3, words, feature=["star", "reindeer"], **fields)


def test_a_rerolled_level_keeps_its_featured_word():
    [level] = plan(1, feature=["star"]).levels
    [new] = edit_level([level], 1, LevelEdit(reroll=True), seed=1).levels
    assert wheel_of(new) != wheel_of(level) and new.settings["featured"] == ["STAR"]


def test_a_pack_goes_on_avoiding_another(litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ("wheel", "plan", "--count", 8, "--max-letters", 3, "--gap", 0, "--seed", 1, "-o")
    litera(*flags, "main.jsonl")
    litera(*flags, "side.jsonl", "--avoid", "main.jsonl")
    litera(*flags, "side.jsonl", "--extend", "side.jsonl")
    litera("wheel", "edit", "side.jsonl", "--level", 1, "--reroll", "--seed", 1, "-o", "side.jsonl")
    assert_kept([*read_pack("main.jsonl"), *read_pack("side.jsonl")], 0)
    litera(*flags, "main.jsonl", "--extend", "side.jsonl", code=2)


def test_short_words_are_a_bonus_unless_a_flag_bars_them():
    curve = Curve([{"level": 1, "min_word_length": 4, "letters": 7}])
    for shortest, fields in ((3, {"curve": curve}), (4, {"min_word_length": 4, "min_letters": 7})):
        levels = plan(3, **fields).levels
        assert min(map(len, grid_words(levels))) == 4
        assert min(len(word) for level in levels for word in level.bonus) == shortest
        assert {level.min_word_length for level in levels} == {shortest}


def test_the_wheels_that_are_said_to_be_left_can_be_planned():
    shape = SMALL | {"min_letters": 5, "max_letters": 5, "min_words": 6, "max_words": 6, "gap": 20}
    planned = plan_pack(invented(), PlanSettings(**shape), count=30, seed=1)
    left = planned.keyword_wheels_left
    assert plan_pack(invented(), count=left * 3 // 4, extend=planned.levels, seed=1).added > 5
    with pytest.raises(NoResultError):
        plan_pack(invented(), count=left * 2, extend=planned.levels, seed=1)
