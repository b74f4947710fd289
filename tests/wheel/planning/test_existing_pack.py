"""Extending and repairing a pack."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError, LiteraError, NoResultError
from litera.files import Upload
from litera.wheel import (
    Curve,
    Level,
    Placement,
    PlanSettings,
    plan_pack,
    read_pack,
    repair_pack,
    write_pack,
)
from litera.wheel.pack import pack_text
from tests.wheel import oracles
from tests.wheel.planning.promises import LETTERS, SMALL, assert_kept, invented
from tests.wheel.test_pack import JSON

GAP = 6
WORDS = oracles.invented_words(500, "AEIOUTNS")
FLAGS = [word for name, value in SMALL.items() for word in (f"--{name.replace('_', '-')}", value)]


@pytest.fixture(scope="module")
def words():
    return oracles.lexicon_of(WORDS, invented().alphabet)


@pytest.fixture(scope="module")
def pack(words):
    return plan_pack(words, PlanSettings(**SMALL, gap=GAP), count=40, seed=1).levels


@pytest.fixture
def folder(tmp_path, monkeypatch, litera):
    """With words.txt, and pack.jsonl planned from it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    lists = ("--words", "words.txt", "--alphabet", LETTERS)
    litera(
        "wheel",
        "plan",
        *lists,
        *FLAGS,
        "--gap",
        GAP,
        "--count",
        30,
        "--seed",
        1,
        "-o",
        "pack.jsonl",
    )
    return tmp_path


def all_words(levels):
    return {word for level in levels for word in (*level.grid_words, *level.bonus)}


def test_new_levels_inherit_the_settings_and_keep_the_gap_across_the_seam(words, pack):
    extended = plan_pack(words, count=25, extend=pack, seed=2)
    assert extended.levels[:40] == pack and extended.added == 25 and extended.gap == GAP
    assert [level.id for level in extended.levels] == list(range(1, 66))
    assert extended.levels[-1].settings == pack[0].settings
    assert_kept(extended.levels, GAP)


def test_a_given_setting_overrides_the_inherited_one(words, pack):
    new = plan_pack(words, PlanSettings(max_words=3), count=5, extend=pack, seed=2).levels[40:]
    assert {len(level.words) for level in new} == {3}


def test_the_curve_goes_on_by_level_number(words):
    curve = Curve([{"level": 1, "words": 2, "letters": 6}, {"level": 5, "words": 6}])
    first = plan_pack(words, PlanSettings(curve=curve, gap=1), count=2, seed=1).levels
    stored = Upload("pack.jsonl", pack_text(first).encode())
    levels = plan_pack(words, count=4, extend=stored, seed=1).levels
    assert [len(level.words) for level in levels] == [2, 3, 4, 5, 6, 6]


def test_ids_stay_unique_after_levels_were_taken_out(words, pack):
    assert plan_pack(words, count=1, extend=pack[5:], seed=1).levels[-1].id == 41


@pytest.mark.parametrize("seed", range(4))
def test_repair_replaces_only_the_levels_that_hold_the_word(words, pack, seed):
    banned = {pack[7 * seed].grid_words[0], pack[7 * seed + 1].grid_words[1]}
    repair = repair_pack(pack, banned, words, seed=seed)
    assert not banned & all_words(repair.levels)
    assert_kept(repair.levels, GAP)
    for number, (old, new) in enumerate(zip(pack, repair.levels, strict=True), 1):
        assert (number in repair.replaced) == bool(banned & set(old.grid_words))
        assert new.id == old.id and new.settings["gap"] == GAP
        if number not in repair.replaced:
            assert new == replace(old, bonus=tuple(w for w in old.bonus if w not in banned))
            assert (number in repair.trimmed) == (new != old)


def test_repair_keeps_the_wider_gap_of_later_levels(words):
    early = plan_pack(words, PlanSettings(**SMALL, gap=0), count=30, seed=1).levels
    pack = plan_pack(words, PlanSettings(gap=12), count=12, extend=early, seed=1).levels
    later = {word for level in pack[30:] for word in level.grid_words}
    for banned in pack[29].grid_words:
        assert not later & set(repair_pack(pack, [banned], words, seed=1).levels[29].grid_words)


def test_a_pack_that_was_not_planned_gets_a_level_of_the_same_size(words, pack):
    plain = [replace(level, settings=None, id=None, extra={"world": 3}) for level in pack]
    levels = repair_pack(plain, [pack[9].grid_words[0]], words, seed=1).levels
    assert len(levels[9].letters) == len(pack[9].letters)
    assert (levels[9].id, levels[9].settings, levels[9].extra) == (None, None, {"world": 3})
    assert_kept(levels, GAP)


def test_a_level_that_cannot_be_replaced_is_named(words, pack):
    with pytest.raises(NoResultError, match="Level 1 cannot be replaced"):
        repair_pack(pack, [word for word in WORDS if len(word) > 4], words, seed=1)


def test_the_commands_find_the_lists_and_remember_what_is_forbidden(folder, litera):
    shipped = (folder / "pack.jsonl").read_text()
    litera(
        "wheel", "plan", "--extend", "pack.jsonl", "--count", 10, "-o", "pack.jsonl", "--seed", 1
    )
    assert (folder / "pack.jsonl").read_text().startswith(shipped)
    banned = {word for word in WORDS if len(word) == 3}
    (folder / "bad.txt").write_text("\n".join(banned).lower())
    done = litera(
        "wheel", "repair", "pack.jsonl", "--forbidden", "bad.txt", "-o", "pack.jsonl", "--seed", 1
    )
    assert "Level 1: " in done.err and " levels of 40: " in done.err
    litera(
        "wheel", "plan", "--extend", "pack.jsonl", "--count", 10, "-o", "pack.jsonl", "--seed", 1
    )
    levels = read_pack("pack.jsonl")
    assert len(levels) == 50 and not banned & all_words(levels)
    litera("wheel", "audit", "pack.jsonl", "--words", "words.txt", "--forbidden", "bad.txt")


def test_a_word_that_was_only_a_bonus_stays_forbidden_too(folder, litera):
    levels = read_pack("pack.jsonl")
    banned = all_words(levels) - {word for level in levels for word in level.grid_words}
    (folder / "bad.txt").write_text("\n".join(banned))
    litera("wheel", "repair", "pack.jsonl", "--forbidden", "bad.txt", "-o", "pack.jsonl")
    litera(
        "wheel", "plan", "--extend", "pack.jsonl", "--count", 10, "-o", "pack.jsonl", "--seed", 1
    )
    assert banned and not banned & all_words(read_pack("pack.jsonl"))


def test_a_list_that_has_gone_is_asked_for(folder, litera):
    (folder / "words.txt").rename("moved.txt")
    assert "--words" in litera("wheel", "plan", "--extend", "pack.jsonl", code=2).err
    litera("wheel", "plan", "--extend", "pack.jsonl", "--words", "moved.txt", "--count", 1)


def test_a_pack_holds_no_absolute_path_and_still_finds_its_lists(folder, litera, monkeypatch):
    hidden = folder / "private"
    for name in ("one", "two"):
        (hidden / name).mkdir(parents=True)
    words = (folder / "words.txt").rename(hidden / "words.txt")
    banned = [word for word in WORDS if len(word) == 3]
    (hidden / "one" / "bad.txt").write_text("\n".join(banned[::2]))
    (hidden / "two" / "bad.txt").write_text("\n".join(banned[1::2]))
    lists = ("--words", words, "--bonus-words", words, "--forbidden", hidden / "one" / "bad.txt")
    saved = ("--seed", 1, "-o", "pack.jsonl")
    litera("wheel", "plan", *lists, "--alphabet", LETTERS, *FLAGS, "--count", 5, "--gap", 2, *saved)
    litera("wheel", "repair", "pack.jsonl", "--forbidden", hidden / "two" / "bad.txt", *saved)
    litera("wheel", "plan", "--extend", "pack.jsonl", "--count", 10, *saved)
    assert not all_words(read_pack("pack.jsonl")).intersection(banned)
    assert "private" not in (folder / "pack.jsonl").read_text()

    # On another machine, a list is known by its file's name.
    monkeypatch.setenv("LITERA_CACHE_DIR", str(folder / "elsewhere"))
    extend = ("wheel", "plan", "--extend", "pack.jsonl", "--count", 1)
    assert "planned from words.txt: give it with --words" in litera(*extend, code=2).err
    words.rename(folder / "words.txt")
    assert "words of bad.txt, which is not at hand" in litera(*extend).err


def test_a_list_that_is_given_again_is_read_as_before_and_keeps_its_bonus_list(folder, litera):
    (folder / "wide.txt").write_text("\n".join(word[::-1] for word in WORDS))
    lists = ("--words", "words.txt", "--bonus-words", "wide.txt", "--drop-names")
    litera("wheel", "plan", *lists, "--alphabet", LETTERS, *FLAGS, "--count", 1, "-o", "pack.jsonl")
    flags = ("--extend", "pack.jsonl", "--words", "words.txt", "--count", 1, "--gap", 0, "--json")
    old, new = litera("wheel", "plan", *flags).records
    assert new["settings"] == old["settings"] | {"gap": 0}
    assert new["settings"]["drop_names"] and new["settings"]["bonus_words"] == "wide.txt"


def test_an_uploaded_pack_gets_no_file_opened(folder):
    with pytest.raises(InputError, match=r"planned from words\.txt"):
        plan_pack(extend=Upload("pack.jsonl", (folder / "pack.jsonl").read_bytes()))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda line: line[:50], "JSON"),
        (lambda line: line.replace('"letters": "', '"letters": "", "old": "', 1), "wheel"),
        (lambda line: line.replace('"gap": 6', '"gap": "wide"'), "gap"),
    ],
)
@pytest.mark.parametrize("command", [("plan", "--extend"), ("repair", "--forbidden", "bad.txt")])
def test_a_damaged_pack_is_named_and_left_alone(folder, litera, damage, fault, command):
    lines = (folder / "pack.jsonl").read_text().splitlines()
    (folder / "bad.txt").write_text(json.loads(lines[3])["words"][0]["word"])
    (folder / "pack.jsonl").write_text(text := "\n".join([*lines[:-1], damage(lines[-1])]))
    error = litera("wheel", *command, "pack.jsonl", "-o", "pack.jsonl", code=2).err
    assert "line 30" in error and fault in error
    assert (folder / "pack.jsonl").read_text() == text


def test_a_refusal_writes_nothing(folder, litera):
    before = (folder / "pack.jsonl").read_bytes()
    flags = ("--extend", "pack.jsonl", "--gap", 500, "-o", "pack.jsonl")
    assert "--gap" in litera("wheel", "plan", *flags, "--count", 200, code=1).err
    assert (folder / "pack.jsonl").read_bytes() == before


def test_an_output_may_not_replace_a_word_list(folder, litera):
    litera("wheel", "plan", "--words", "words.txt", "-o", "words.txt", code=2)
    litera("wheel", "plan", "--extend", "pack.jsonl", "--count", 1, "-o", "words.txt", code=2)
    assert (folder / "words.txt").read_text() == "\n".join(WORDS)


STORED = [*SMALL, "wheel", "gap", "wheel_gap", "curve", "words", "forbidden", "column", "encoding"]


@given(st.sampled_from(STORED), JSON)
def test_any_stored_setting_is_used_or_refused(words, pack, name, value):
    level = replace(pack[0], settings={**pack[0].settings, name: value})
    try:
        levels = plan_pack(words, count=1, extend=[level], seed=1).levels
    except LiteraError as error:
        assert str(error)
    else:
        assert_kept(levels, 0, 0)


def test_a_hand_edited_level_is_still_that_level(pack, tmp_path):
    record = pack[0].to_json()
    for word in record["words"]:
        word.update(row=float(word["row"]), direction=word["direction"].title())
    record["settings"]["gap"] = float(GAP)
    (tmp_path / "pack.jsonl").write_text(json.dumps(record | {"format": 1.0, "id": 1.0}))
    write_pack(tmp_path / "again.jsonl", read_pack(tmp_path / "pack.jsonl"))
    assert (tmp_path / "again.jsonl").read_text() == pack_text(pack[:1])


def one_word_pack(word):
    return [Level(word, (word,), (Placement(word, 0, 0, "across"),))]


def test_a_pack_in_another_alphabet_is_not_called_clean():
    with pytest.raises(InputError, match=r"line 1: .*Ü.*`words`"):
        repair_pack(one_word_pack("TÜR"), ["tür"], ["tor"])


def test_new_levels_keep_the_yo_of_a_pack_that_names_no_alphabet():
    plan = plan_pack(["ёлка"], PlanSettings(max_words=1), count=1, extend=one_word_pack("ЁЖ"))
    assert plan.levels[-1].grid_words == ("ЁЛКА",)


def test_repair_keeps_settings_that_it_does_not_know(words, pack):
    themed = [replace(level, settings={**level.settings, "theme": "sea"}) for level in pack]
    repair = repair_pack(themed, [pack[0].grid_words[0]], words, seed=1)
    assert repair.levels[0].settings["theme"] == "sea" and 1 in repair.replaced


def test_an_id_of_any_size_is_followed(words, pack):
    shipped = [replace(pack[0], id=10**400)]
    assert plan_pack(words, count=1, extend=shipped, seed=1).levels[-1].id == 10**400 + 1


def test_standard_input_is_not_both_the_pack_and_its_forbidden_list(litera):
    assert "Only one input" in litera("wheel", "repair", "-", "--forbidden", "-", code=2).err
