import os
from types import SimpleNamespace

import pytest

from litera.cli.main import run

MESSY = "My words, 2024\n\nstone\nnote\nice cream\nLondon\nton-e\nstone\nsnot\n"


@pytest.fixture
def messy(tmp_path):
    (path := tmp_path / "messy.txt").write_text(MESSY)
    return path


def test_list_prints_words_and_one_note(litera, messy):
    done = litera("words", "list", "--words", messy)
    assert done.out.split() == ["LONDON", "NOTE", "SNOT", "STONE"]
    assert done.err.count("messy.txt") == 1
    assert all(part in done.err for part in ("English", "2 dropped", "1 repeated", "title"))


def test_list_reads_standard_input_and_forbidden_words(litera, tmp_path):
    (forbidden := tmp_path / "no.txt").write_bytes("ЕЖ\r\n".encode("utf-16"))
    done = litera("words", "list", "--words", "-", "--forbidden", forbidden, stdin="ёж\nкот\n")
    assert done.out == "КОТ\n"


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".json", ".jsonl"])
def test_a_saved_list_keeps_its_numbers_and_clues(litera, tmp_path, suffix):
    text, saved = "cat\t4.125\ta pet, furry\ndog\t3.5\ta friend\n", tmp_path / f"out{suffix}"
    litera("words", "list", "--words", "-", "-o", saved, stdin=text)
    assert litera("words", "list", "--words", saved, "--json").records == [
        {"word": "CAT", "zipf": 4.125, "clue": "a pet, furry"},
        {"word": "DOG", "zipf": 3.5, "clue": "a friend"},
    ]


def test_inspect_gives_reasons_lines_and_counts(litera, messy):
    [report] = litera("words", "inspect", "--words", messy, "--json").records
    assert {drop["reason"]: drop["examples"] for drop in report["dropped"]} == {
        "has a space": [{"line": 5, "text": "ice cream"}],
        "has a hyphen": [{"line": 7, "text": "ton-e"}],
    }
    assert (report["lengths"], report["letters"]["O"]) == ({"4": 2, "5": 1, "6": 1}, 5)
    assert "'ton-e' (line 7)" in litera("words", "inspect", "--words", messy).out


def test_find(litera, messy):
    assert litera("words", "find", "not?s", "--words", messy).out.split() == [
        "STONE",
        "NOTE",
        "SNOT",
    ]
    assert "No word" in litera("words", "find", "xyz", "--words", messy, code=1).err
    assert "'1'" in litera("words", "find", "a1", "--words", messy, code=2).err
    assert "КОТ" in litera("words", "find", "ток").out.split()


@pytest.mark.parametrize(
    ("word", "flags", "reason"),
    [
        ("stone", [], "STONE is in"),
        ("tone", [], "line 7, 'ton-e', has a hyphen"),
        ("london", ["--drop-names"], "line 6, 'London', is capitalised"),
        ("snot", ["--block"], "SNOT is in"),
        ("zebra", [], "no entry"),
        ("b2b", [], "has a digit"),
        ("stone", ["--forbidden", "@en-all"], "forbidden by @en-all"),
    ],
)
def test_why_for_a_file(litera, word, flags, reason):
    assert reason in litera("words", "why", word, "--words", "-", *flags, stdin=MESSY).out


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("stones", "is a form of stone"),
        ("london", "only with a capital"),
        ("heroin", "never put in a grid"),
        ("abaft", "too rare"),
        ("кошки", "is a form of кошка"),
        ("молоко", "repeats a letter"),
    ],
)
def test_why_for_the_built_in_lists(litera, word, reason):
    assert reason in litera("words", "why", word).out


def test_a_files_control_characters_do_not_reach_the_terminal(litera):
    done = litera("words", "inspect", "--words", "-", stdin="cat\ndog\nelk\n\x1b[2Jowl\n")
    assert "\x1b" not in done.out + done.err


def test_find_takes_tiles_as_a_rack_does(litera, messy):
    assert litera("words", "find", "n, o, t, *", "--words", messy).out.split() == ["NOTE", "SNOT"]


def test_plain_text_is_not_saved_under_another_format_s_name(litera, messy, tmp_path):
    done = litera("words", "list", "--words", messy, "-o", tmp_path / "out.xlsx", code=2)
    assert ".csv" in done.err
    assert not (tmp_path / "out.xlsx").exists()


def test_a_rack_is_no_pattern_of_file_names_on_windows(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stonk").write_text("notes\n")
    monkeypatch.setattr("click.core.os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setattr("sys.argv", ["litera", "words", "find", "ston?", "--words", "stonk"])
    assert run() == 0
    assert "NOTES" in capsys.readouterr().out
