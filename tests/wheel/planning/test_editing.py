"""Making a level, editing one, and repairs that change little."""

from dataclasses import replace
from functools import partial

import pytest

from litera.errors import InputError, NoResultError
from litera.wheel import (
    LevelEdit,
    PlanSettings,
    edit_level,
    make_level,
    plan_pack,
    read_pack,
    repair_pack,
    write_pack,
)
from litera.wheel.audit import audit_pack
from litera.wheel.importing import import_pack
from litera.wheel.planning.review import rarest_words
from litera.wheel.words import WheelWords
from litera.words import Upload, WordChoice
from tests.wheel.planning.promises import assert_kept, wheel_of

GAP = 8


@pytest.fixture(scope="module")
def english():
    return WheelWords.of()


@pytest.fixture(scope="module")
def pack(english):
    settings = PlanSettings(min_letters=6, gap=GAP, effort=50)
    return plan_pack(english, settings, count=20, seed=1).levels


@pytest.fixture
def edit(pack, english):
    def edited(level, levels=pack, **what):
        done = edit_level(levels, level, LevelEdit(**what), english, seed=1)
        assert [*done.levels[: level - 1], *done.levels[level:]] == [
            *levels[: level - 1],
            *levels[level:],
        ]
        assert_kept(done.levels, GAP)
        return done

    return edited


def shortest(level):
    return min(level.grid_words, key=len)


@pytest.mark.parametrize("number", range(1, 21, 4))
def test_a_word_goes_out_and_comes_back_and_the_others_stay(pack, edit, number):
    old, word = pack[number - 1], shortest(pack[number - 1])
    out = edit(number, remove=[word.lower()])
    new = out.change.new
    assert out.change.removed == [word] and word in new.bonus and wheel_of(new) == wheel_of(old)
    back = edit(number, out.levels, add=[word]).change.new
    assert set(back.grid_words) == {*new.grid_words, word} and word not in back.bonus


def test_words_stay_where_they_lie_with_their_clues(english):
    level = make_level("stare", ["stare", "tea"], english, PlanSettings(max_words=2), seed=1)
    words = tuple(replace(each, clue="?", extra={"points": 1}) for each in level.words)
    plain = replace(level, words=words, settings=None, extra={"world": 2})
    change = edit_level([plain], 1, LevelEdit(add=["rat"]), english, seed=1).change
    assert change.message == "Level 1: the grid gains RAT."
    assert {each.word for each in change.new.words if each.clue and each.extra} == {"STARE", "TEA"}
    assert change.new.extra == {"world": 2}


def test_an_imported_grid_grows_for_an_added_word_unless_a_flag_holds_it(english):
    levels = import_pack(Upload("old.json", b'[["stone", "note", "ten"]]')).levels
    add = partial(edit_level, levels, 1, LevelEdit(add=["onset", "tones"]), english, seed=1)
    assert add().change.message.startswith("Level 1: the grid gains")
    held = add(PlanSettings(max_rows=5, max_cols=5)).change.new
    assert {"ONSET", "TONES"} <= {*held.grid_words} and max(len(held.rows), len(held.rows[0])) <= 5


def test_the_review_has_the_maker_s_own_words_last(edit, english):
    levels = edit(5, reroll=True, add=["zebu"]).levels
    assert rarest_words(levels, english)[-1].word == "ZEBU"


def test_a_new_wheel_has_the_words_that_are_asked_for(pack, edit):
    rerolled = edit(5, reroll=True, add=["zebra"]).change
    assert "ZEBRA" in rerolled.added and not rerolled.keeps_wheel
    own = edit(5, letters="jumbot", add=["jumbo"])
    assert own.change.new.settings["without_keyword"] and audit_pack(own.levels).sound
    assert own.change.new.settings["wheel"] == "keyword"


def test_an_edit_that_would_break_a_promise_says_why(pack, edit):
    with pytest.raises(NoResultError, match=f"level 4 has {shortest(pack[3])}, within the gap"):
        edit(5, reroll=True, add=[shortest(pack[3])])
    with pytest.raises(NoResultError, match="Level 20 has the wheel"):
        edit(1, letters=pack[19].letters)
    with pytest.raises(NoResultError, match="forms of one word"):
        edit(1, reroll=True, add=["zebra", "zebras"])
    with pytest.raises(NoResultError, match="keyword"):
        edit(1, edit(1, letters="jungle").levels, remove=["jungle"])


@pytest.mark.parametrize(
    ("level", "what", "fault"),
    [
        (21, {"lock": True}, "no level '21'"),
        (1, {}, "Say what to do"),
        (1, {"add": ["jazz"]}, "cannot spell JAZZ"),
        (1, {"add": ["a"]}, "3 to 12 tiles"),
        (1, {"add": ["кот"]}, "alphabet lacks"),
        (1, {"remove": ["jazz"]}, "does not have JAZZ"),
        (1, {"letters": "tea"}, "`min_letters`"),
    ],
)
def test_a_mistaken_edit_is_refused(edit, level, what, fault):
    with pytest.raises(InputError, match=fault):
        edit(level, **what)


def test_a_locked_level_is_never_changed(pack, edit, english):
    locked, level = edit(3, lock=True).levels, pack[2]
    with pytest.raises(NoResultError, match="Level 3 is locked"):
        edit(3, locked, reroll=True)
    for lists in ({"forbidden": level.bonus}, {"bonus_words": [level.letters]}):
        with pytest.raises(NoResultError, match="Unlock level 3 "):
            repair_pack(locked, words=english, **lists)
    assert edit(3, locked, lock=False).levels == pack


def test_a_repair_changes_only_the_word(pack, english):
    banned = {shortest(level) for level in pack}
    repair = repair_pack(pack, banned, english, seed=1)
    assert_kept(repair.levels, GAP)
    for change in repair.changes:
        assert change.keeps_wheel and set(change.removed) == banned & set(change.old.grid_words)
        assert set(change.new.bonus) == set(change.old.bonus) - banned - set(change.added)
    assert sum(len(change.added) == len(change.removed) for change in repair.changes) >= 15
    assert repair.summary.startswith("Changed 20 levels of 20: 0 with a new wheel, 20 with other")


def test_an_accepted_word_changes_no_grid_and_holds_for_later_levels(pack, litera, tmp_path):
    path, more = tmp_path / "pack.jsonl", tmp_path / "more.txt"
    write_pack(path, pack)
    more.write_text("ert\nqqq\n")
    said = litera("wheel", "repair", path, "--bonus-words", more, "-o", path).err
    assert "it accepts ERT." in said and "No level accepts QQQ" in said
    for old, new in zip(pack, read_pack(path), strict=True):
        assert new.rows == old.rows
        assert set(new.bonus) - set(old.bonus) == ({"ERT"} if {*"ERT"} <= {*old.letters} else set())
    edited = litera("wheel", "edit", path, "--level", 1, "--letters", "turkey", "--json").records
    assert "ERT" in edited[0]["bonus"]


def test_a_repair_makes_a_pack_family_safe(english):
    level = make_level("exists", ["exists"], english, seed=1)
    [safe] = repair_pack([level], words=WordChoice(family_safe=True)).levels
    assert "SEX" in set(level.bonus) - set(safe.bonus) and audit_pack([safe]).sound


def test_an_audit_finds_a_missing_bonus_word_and_a_repair_brings_it_back(pack):
    word, *rest = pack[0].bonus
    poorer = replace(pack[0], bonus=tuple(rest))
    [fault] = audit_pack([poorer]).faults
    assert (fault.kind, fault.message) == ("missing_bonus", f"The bonus words lack {word}.")
    unpromised = audit_pack([replace(poorer, min_word_length=None)])
    assert unpromised.sound and unpromised.missing_bonus[0].words == (word,)
    assert repair_pack([poorer], bonus_words="@en-all").levels[0].bonus == pack[0].bonus


def test_a_grid_word_that_the_list_has_lost_outlives_a_repair(pack, english):
    first, second, *_ = sorted(pack[0].grid_words, key=len)
    fewer = WheelWords(english.grid.without([second]))
    [change] = repair_pack(pack[:1], [first], fewer, seed=1).changes
    assert change.removed == [first]


@pytest.mark.parametrize(
    ("letters", "words", "count"),
    [
        ("planets", ["pleat"], 12),
        (None, ["пароход"], 8),
        ("team", [], 4),
        (None, ["sun", "sea"], 5),
    ],
)
def test_a_level_of_one_s_own_is_as_full_as_a_planned_one(letters, words, count):
    level = make_level(letters, words, seed=1)
    assert_kept([level], 0)
    assert len(level.words) >= count - 1 and {word.upper() for word in words} <= {*level.grid_words}
    assert audit_pack([level]).sound


def test_a_wheel_with_a_tile_that_no_word_needs_is_refused(litera):
    assert "needs Q" in litera("wheel", "make", "--letters", "teamq", code=1).err
