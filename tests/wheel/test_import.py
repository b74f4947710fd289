import json
from dataclasses import replace
from datetime import date

import pytest

from litera.cli.main import run
from litera.errors import InputError
from litera.wheel import read_pack, write_pack
from litera.wheel.audit import level_faults
from litera.wheel.export import ExportSettings, save_export
from litera.wheel.importing import ImportSettings, import_pack
from litera.words import Alphabet, Upload
from tests.wheel.audit.examples import LONG_TILES, RUSSIAN, STARE, TEAM, with_clues

ROWS = ("MILE", "..I.", "..E.")
WORDS = {"letters": "LIME", "words": ["mile", "lie"]}


def imported(value, **settings):
    file = Upload("old.json", json.dumps(value).encode())
    result = import_pack(file, ImportSettings(**settings))
    assert [fault for level in result.levels for fault in level_faults(level)] == []
    return result


def placed(mile, lie):
    return {"letters": "l, i, m, e", "words": [{"word": "mile", **mile}, {"word": "lie", **lie}]}


FORMS = [
    {"letters": "lime", "grid": ["      ", " mile", "   i", "   e"]},
    {"tiles": [*"LIME"], "board": [[*"MILE"], [0, None, "I", ""], ["#", "#", "E", "#"]]},
    {"rows": ROWS, "answers": {"MILE": "A distance", "LIE": "A fib"}},
    placed({"row": 1, "column": 1, "dir": "H"}, {"row": "1", "column": 3.0, "dir": "V"}),
    placed({"x": 0, "y": 0, "horizontal": True}, {"x": 2, "y": 0, "horizontal": False}),
    placed({"x": 0, "y": 0, "direction": 0}, {"x": 0, "y": 2, "direction": 1}),
    placed({"start": [5, 5], "isVertical": False}, {"start": [5, 7], "isVertical": True}),
    placed({"row": 0, "col": 0, "dir": "a"}, {"row": 0, "col": 2, "dir": "d"}) | {"grid": [[1, 0]]},
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_grid(form):
    [level] = imported(form, lang="en").levels
    assert (level.rows, sorted(level.letters)) == (ROWS, sorted("LIME"))


def test_y_may_rise_upward_and_the_notes_say_so():
    words = [("MILE", 0, 0, "across"), ("EEL", 2, 2, "down")]
    level = {"words": [dict(zip(("text", "x", "y", "dir"), word, strict=True)) for word in words]}
    result = imported(level, lang="en")
    assert result.levels[0].rows == ("..E.", "..E.", "MILE")
    assert "Every level: y is read as rising upward." in result.notes


@pytest.mark.parametrize(
    "wrapped",
    [
        [WORDS, WORDS],
        {"version": 3, "tags": ["easy"], "data": {"levels": [WORDS, WORDS]}},
        {"1": WORDS, "2": WORDS},
        {"words": ["all", "the", "words"], "levels": [WORDS, WORDS]},
        {"packs": [{"levels": [WORDS | {"id": 1}]}, {"levels": [WORDS | {"id": 1}]}]},
        [["mile", "lie"], ["lie", "mile"]],
    ],
)
def test_levels_are_found_however_they_are_wrapped(wrapped):
    levels = imported(wrapped).levels
    assert [(level.id, sorted(level.grid_words)) for level in levels] == [
        (number, ["LIE", "MILE"]) for number in (1, 2)
    ]


def test_nothing_is_assumed_or_dropped_unsaid():
    level = {"letters": "CATDOG", "answers": ["cat", "act", "dog"], "bonus": ["cat", "zoo", "got"]}
    result = imported(level | {"coins": 5, "difficulty": "hard", "locked": True})
    [level] = result.levels
    assert (level.bonus, level.locked) == (("DOG", "GOT"), False)
    assert level.extra == {"coins": 5, "source_difficulty": "hard", "source_locked": True}
    for part in ("English", "answers", "laid out", "DOG", "zoo", "coins", "source_difficulty"):
        assert any(part in note for note in result.notes), part


@pytest.mark.parametrize(
    ("level", "fault"),
    [
        (7, "neither words nor a grid"),
        ({"letters": "LIM", "rows": ROWS}, "lacks E"),
        ({"letters": "LIM", "words": ["MILE"]}, "lacks E"),
        ({"rows": ROWS, "words": ["MILE", "LIME"]}, "differ in LIE, LIME"),
        ({"rows": ["MILE", "....", "I..."]}, "row 2, column 0 is in no word"),
        ({"answers": ["MILE"], "solutions": ["LIE"]}, "could each be"),
        ({"words": ["МИЛЯ"]}, "English alphabet lacks"),
        ({"words": ["ABCDEFG", "HIJKLMN"]}, "14 tiles"),
        (placed({"x": 0, "y": 0, "dir": "h"}, {"x": 2, "y": 0}), "direction is given for LIE"),
        (placed({"x": 0, "y": 0, "dir": "h"}, {"x": 10**9, "y": 0, "dir": "v"}), "far apart"),
        (placed({"x": 0, "y": 0, "dir": "diagonal"}, {}), "diagonal"),
    ],
)
def test_a_faulty_level_is_named_and_may_be_skipped(level, fault):
    with pytest.raises(InputError, match=f"old.json, level 2: .*{fault}"):
        imported([WORDS, level], lang="en")
    result = imported([WORDS, level], lang="en", faulty="skip")
    assert len(result.levels) == 1
    assert fault in result.notes[-1]


def test_a_faulty_grid_can_be_laid_out_anew():
    apart = placed({"row": 0, "col": 0, "dir": "h"}, {"row": 4, "col": 0, "dir": "h"})
    assert sorted(imported(apart, faulty="lay-out").levels[0].grid_words) == ["LIE", "MILE"]


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ({"letters": "лёка", "words": ["ёлка"]}, ("ЁЛКА",)),
        ({"letters": "лека", "words": ["ёлка"]}, ("ЕЛКА",)),
        ({"letters": ["ch", "o", "o"], "words": ["ocho"]}, ("O[CH]O",)),
    ],
)
def test_the_wheel_settles_the_alphabet(level, words):
    assert imported(level).levels[0].grid_words == words


@pytest.mark.parametrize(
    ("kind", "name"),
    [("csv", "a.csv"), ("ipuz", "a"), ("ipuz", "a.zip"), ("json", "a"), ("json", "a.json")],
)
def test_an_export_comes_back_whole(tmp_path, kind, name):
    about = {"alphabet": Alphabet.of("en"), "min_word_length": 3, "credits": ("Words: Q & Co.",)}
    first = with_clues(STARE, '=Look, "hard" <b>', None, "3 blind mice")
    levels = [
        replace(first, id="a", chapter=1, difficulty=12.5, **about),
        replace(TEAM, id="b", chapter=2, date=date(2028, 1, 31), **about),
    ]
    save_export(levels, tmp_path / name, ExportSettings(kind))
    back = import_pack(tmp_path / name).levels
    assert [set(level.words) for level in back] == [set(level.words) for level in levels]
    assert [replace(one, words=(), extra={}) for one in back] == [
        replace(one, words=()) for one in levels
    ]


@pytest.mark.parametrize("level", [RUSSIAN, LONG_TILES])
@pytest.mark.parametrize("kind", ["csv", "ipuz"])
def test_other_alphabets_come_back(tmp_path, level, kind):
    save_export([level], tmp_path / f"a.{kind}", ExportSettings(kind))
    [back] = import_pack(tmp_path / f"a.{kind}").levels
    assert (back.letters, back.rows, set(back.words)) == (level.letters, level.rows, {*level.words})


def test_a_csv_may_have_been_sorted_retitled_and_added_to():
    text = """My levels
Level;Letters;Kind;Word;Row;Col;Direction;Min word length;Author
10;AET;Grid;tea;0.0;0.0;Across;3;Q
2;AET;bonus;eat
2;AET;grid;ate;0;0;down
"""
    first, second = import_pack(Upload("a.csv", text.encode())).levels
    assert (first.rows, first.bonus) == (("A", "T", "E"), ("EAT",))
    assert (second.min_word_length, second.words[0].extra) == (3, {"author": "Q"})


def test_other_commands_point_to_import_whose_pack_they_take(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.json").write_text(json.dumps({"levels": [WORDS]}))
    save_export([STARE], "old.csv", ExportSettings("csv"))
    write_pack(
        "lower.jsonl", [replace(TEAM, words=(replace(TEAM.words[0], word="team"), *TEAM.words[1:]))]
    )
    for name in ("old.json", "old.csv", "lower.jsonl"):
        assert run(["wheel", "export", name, "-o", "game.html"]) == 2
        assert "litera wheel import" in capsys.readouterr().err
        assert run(["wheel", "import", name, "-o", "pack.jsonl"]) == 0
        assert run(["wheel", "audit", "pack.jsonl"]) == 0
    assert read_pack("pack.jsonl")[0].words == TEAM.words
    assert run(["wheel", "import", "old.json", "-o", "old.json"]) == 2


def test_a_file_with_no_levels_is_not_sent_to_import():
    with pytest.raises(InputError, match="No levels were found"):
        import_pack(Upload("words.txt", b"cat\ndog\n"))
    with pytest.raises(InputError) as refusal:
        read_pack(Upload("bag.json", b'{"blanks": 2}'))
    assert "import" not in str(refusal.value)
