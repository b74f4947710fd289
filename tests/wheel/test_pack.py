import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError, SettingsError
from litera.files import Upload
from litera.wheel import Level, read_pack, write_pack
from litera.wheel.pack import read_lines

RECORD = {
    "format": 1,
    "letters": "TEARS",
    "rows": ["STARE", ".E...", ".A..."],
    "words": [
        {"word": "STARE", "row": 0, "col": 0, "direction": "across", "points": 5},
        {"word": "TEA", "row": 0, "col": 1, "direction": "down", "clue": "A drink"},
    ],
    "bonus": ["RATE", "SEAT"],
    "chapter": {"name": "Лес"},
}
LEVEL, LINE = Level.from_json(RECORD), json.dumps(RECORD)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
)


def read(text):
    return read_pack(Upload("pack.jsonl", text.encode()))


@pytest.mark.parametrize("name", ["pack.jsonl", "pack.json", "pack"])
def test_a_pack_comes_back_with_fields_that_litera_does_not_know(tmp_path, name):
    write_pack(tmp_path / name, [LEVEL, LEVEL])
    assert [level.to_json() for level in read_pack(tmp_path / name)] == [RECORD, RECORD]


def test_a_campaign_s_fields_are_read_only_in_litera_s_own_form():
    own = {"chapter": 2, "date": "2028-02-29", "locked": True, "min_word_length": 4}
    level = Level.from_json(RECORD | own)
    assert (level.chapter, level.date.day, level.locked, level.min_word_length) == (2, 29, True, 4)
    assert not level.extra
    foreign = {"chapter": "Forest", "date": "20280229", "locked": 1, "min_word_length": None}
    assert Level.from_json(RECORD | foreign).extra == foreign
    for fields in (own, foreign):
        assert Level.from_json(RECORD | fields).to_json() == RECORD | fields


def test_a_json_file_is_one_json_value(tmp_path):
    write_pack(tmp_path / "pack.json", [LEVEL, LEVEL])
    assert json.loads((tmp_path / "pack.json").read_bytes()) == [RECORD, RECORD]


def test_a_suffix_of_an_export_is_refused(tmp_path):
    with pytest.raises(SettingsError, match="litera wheel export"):
        write_pack(tmp_path / "pack.pdf", [LEVEL])


def test_indented_levels_and_windows_line_ends():
    assert read(f"\ufeff{json.dumps(RECORD, indent=2)}\r\n\r\n{LINE}\r\n") == [LEVEL, LEVEL]


@pytest.mark.parametrize(
    ("damaged", "fault"),
    [
        (LINE[:40], "not valid JSON"),
        (LINE.replace('"rows"', '"rose"'), '"rows" is missing'),
        (LINE.replace('"down"', '"up"'), "direction"),
        (LINE.replace('"format": 1', '"format": 2'), "format 2"),
        ("7", "JSON object"),
    ],
)
def test_a_damaged_line_is_named(damaged, fault):
    with pytest.raises(InputError, match=rf"pack\.jsonl, line 2: .*{fault}"):
        read(f"{LINE}\n{damaged}\n{LINE}\n")


@given(st.sampled_from([*RECORD, "id", "difficulty", "alphabet", "settings"]), JSON)
def test_any_value_in_any_field_is_refused_or_kept(field, value):
    try:
        (level,) = read(json.dumps({**RECORD, field: value}))
    except InputError as error:
        assert "line 1" in str(error)
    else:
        assert read(json.dumps(level.to_json())) == [level]


def test_a_level_prints_its_wheel_grid_and_words():
    assert str(LEVEL).splitlines() == [
        "      T          S T A R E",
        "  S       E      · E · · ·",
        "    R   A        · A · · ·",
        "",
        "Words (2):  STARE TEA",
        "Bonus (2):  RATE SEAT",
    ]


def test_a_level_of_an_indented_array_is_named_by_its_line():
    text = "\n" + json.dumps([RECORD, RECORD, RECORD], indent=2)
    starts = [number for number, line in enumerate(text.split("\n"), 1) if line == "  {"]
    assert [line for line, _ in read_lines(Upload("p.json", text.encode())).levels] == starts
    one_line = Upload("p.json", json.dumps([RECORD, RECORD]).encode())
    assert [line for line, _ in read_lines(one_line).levels] == [1, 2]
