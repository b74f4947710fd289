import json
from dataclasses import replace

import pytest

from litera.wheel.pack import pack_text
from tests.wheel.audit.examples import NOON, RUSSIAN, STARE, TEAM, level_of


@pytest.fixture(autouse=True)
def packs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text(pack_text([STARE, NOON, TEAM]))
    (tmp_path / "b.json").write_text(pack_text([TEAM]))


def test_a_sound_pack_shows_its_figures(litera):
    lines = [
        " ".join(line.split()) for line in litera("wheel", "audit", "a.jsonl").out.splitlines()
    ]
    assert "r10: words seen in the last 10 levels 16.7%" in lines
    assert lines[-2:] == ["Most used: TEA 2", "a.jsonl: no faults in 3 levels."]


def test_a_fault_gives_its_line_and_exit_1(litera):
    pack = pack_text([STARE]) + "\n" + pack_text([replace(TEAM, letters="EAT")])
    assert "line 3: The wheel EAT lacks M" in litera("wheel", "audit", "-", stdin=pack, code=1).out
    [figures] = litera("wheel", "audit", "-", "--json", stdin=pack, code=1).records
    assert [(fault["line"], fault["kind"]) for fault in figures["faults"]] == [(3, "unspellable")]


def test_a_line_that_is_no_level_is_bad_input(litera):
    pack = pack_text([STARE, TEAM])[:-20]
    assert "line 2" in litera("wheel", "audit", "-", stdin=pack, code=2).err


def test_two_packs_are_checked_against_one_list_from_standard_input(litera):
    args = ("wheel", "audit", "a.jsonl", "b.json", "--forbidden", "-", "--json")
    records = litera(*args, stdin="tame\n", code=1).records
    assert [(r["faults"][0]["line"], r["shared_words"]) for r in records] == [(3, 3), (1, 3)]


def test_coverage_is_of_the_list_less_the_forbidden_words(litera, tmp_path):
    (tmp_path / "words.txt").write_text("team\ntea\nmat\nmeat\nmate\n")
    (tmp_path / "wide.txt").write_text("tame\n")
    args = ("wheel", "audit", "b.json", "--words", "words.txt")
    refused = litera(*args, code=1)
    assert "bonus word TAME is not in words.txt" in refused.out
    assert "--bonus-words" in refused.err
    wider = ("--bonus-words", "wide.txt", "--forbidden", "-", "--json")
    assert litera(*args, *wider, stdin="mate").records[0]["coverage"] == 3 / 4


@pytest.mark.parametrize(
    ("level", "forbidden"),
    [
        (replace(RUSSIAN, alphabet=None), "Котёл\r\nсобака\r\n".encode("cp1251")),
        (level_of("אבג", [("אבג", 0, 0)]), "אבג".encode()),
    ],
)
def test_a_forbidden_list_is_read_in_the_alphabet_of_the_tiles(litera, tmp_path, level, forbidden):
    (tmp_path / "no.txt").write_bytes(forbidden)
    args = ("wheel", "audit", "-", "--forbidden", "no.txt")
    assert "is forbidden" in litera(*args, stdin=pack_text([level]), code=1).out


def test_words_are_listed(litera):
    args = ("wheel", "audit", "b.json", "--list-words")
    assert litera(*args).out.split() == ["MAT", "TAME", "TEA", "TEAM"]
    assert litera(*args, "--json").records[-1]["bonus_levels"] == [1]


@pytest.mark.parametrize(
    ("name", "part"),
    [("r.html", "<svg"), ("r.json", '"r100"'), ("r.csv", "TEA,2,0,1 3"), ("r.txt", "MAT\nNO\n")],
)
def test_the_suffix_names_what_is_saved(litera, tmp_path, name, part):
    litera("wheel", "audit", "a.jsonl", "--gap", 5, "-o", name, code=1)
    assert part in (tmp_path / name).read_text(encoding="utf-8")


def test_a_comparison_saved_as_json_is_one_value(litera, tmp_path):
    litera("wheel", "audit", "a.jsonl", "b.json", "-o", "r.json")
    assert [pack["levels"] for pack in json.loads((tmp_path / "r.json").read_text())] == [3, 1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["-o", "./a.jsonl"], "also the input"),
        (["-o", "r.doc"], "saved as .html"),
        (["b.json", "--list-words"], "one pack at a time"),
        (["missing.jsonl"], "no such file"),
    ],
)
def test_bad_usage_changes_nothing(litera, tmp_path, args, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in litera("wheel", "audit", "a.jsonl", *args, code=2).err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_control_characters_in_a_pack_do_not_reach_the_terminal(litera):
    pack = pack_text([replace(STARE, letters="\x1b")])
    assert "wheel \\x1b lacks" in litera("wheel", "audit", "-", stdin=pack, code=1).out
