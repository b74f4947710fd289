import csv
import json
import signal
import sys

import pytest

from tests.dependability.processes import LITERA, heed_ctrl_c, started
from tests.pangram.oracle import crowded

ZIPFS = {"ab": 5, "ba": 1, "cd": 4, "ef": 3, "cde": 2.5, "f": 1, "aa": 6}


def flags_for(path, zipfs, letters):
    path.write_text("".join(f"{word}\t{zipf}\n" for word, zipf in zipfs.items()), encoding="utf-8")
    return "--words", path, "--alphabet", letters, "--weight-kind", "zipf"


@pytest.fixture
def small(tmp_path):
    return flags_for(tmp_path / "small.tsv", ZIPFS, "ABCDEF")


@pytest.fixture(scope="module")
def endless(tmp_path_factory):
    """A list with sets in plenty, whose search would take days."""
    case = crowded(50, 6000, lengths=(3, 6))
    path = tmp_path_factory.mktemp("lists") / "endless.tsv"
    return *flags_for(path, case.zipfs, case.letters), "--memory", "150MB"


def test_words(litera, small):
    records = litera("pangram", "words", *small, "--json").records
    isograms = {word.upper(): zipf for word, zipf in ZIPFS.items() if word != "aa"}
    assert {each["word"]: each["zipf"] for each in records} == isograms
    assert records == sorted(records, key=lambda each: -each["score"])
    shown = litera("pangram", "words", *small).out
    assert "A:2 B:2" in shown
    assert "Longest, with 3 letters: CDE" in shown


@pytest.mark.parametrize("command", ["words", "search", "compose", "suggest"])
def test_an_output_neither_replaces_the_list_nor_belies_its_suffix(litera, small, command):
    words = small[1]
    before, sheet = words.read_bytes(), words.with_suffix(".xlsx")
    assert "is also the input" in litera("pangram", command, *small, "-o", words, code=2).err
    assert "Cannot write .xlsx" in litera("pangram", command, *small, "-o", sheet, code=2).err
    assert words.read_bytes() == before
    assert not sheet.exists()


def test_words_says_that_a_list_has_no_yo(litera):
    words = "абвгд\nежзий\nклмно\nпрсту\nфхцчш\nщъыьэюя\n"
    assert "has Ё." in litera("pangram", "words", "--words", "-", "--column", 1, stdin=words).err


def test_search_prints_the_cheapest_first(litera, small):
    records = litera("pangram", "search", *small, "--limit", 3, "--json").records
    assert [(sorted(each["words"]), each["cost"]) for each in records] == [
        (["AB", "CD", "EF"], 15),
        (["AB", "CDE", "F"], 18.5),
        (["BA", "CD", "EF"], 19),
    ]


def test_unused_letters_are_shown(litera, small):
    flags = *small, "--spare", 1, "--max-words", 2, "--with", "ab"
    for mode in ([], ["--all"]):
        assert litera("pangram", "search", *flags, *mode).out == "AB CDE (10.5, unused F)\n"


@pytest.mark.parametrize("mode", [[], ["--all"]])
def test_each_suffix_names_a_format(litera, small, tmp_path, mode):
    def saved(suffix):
        litera("pangram", "search", *small, *mode, "-o", tmp_path / f"sets.{suffix}")
        return (tmp_path / f"sets.{suffix}").read_text(encoding="utf-8")

    records = litera("pangram", "search", *small, *mode, "--json").records
    assert len(records) == 4
    assert json.loads(saved("json")) == [*map(json.loads, saved("jsonl").splitlines())] == records
    rows = [[" ".join(each["words"]), str(each["cost"])] for each in records]
    for suffix, gap in (("csv", ","), ("tsv", "\t")):
        assert [*csv.reader(saved(suffix).splitlines(), delimiter=gap)] == [
            ["words", "cost"],
            *rows,
        ]
    assert saved("txt").splitlines() == [f"{words} ({cost})" for words, cost in rows]


def test_count(litera, small):
    assert litera("pangram", "count", *small).out == "4 sets\n"
    merged = litera("pangram", "count", *small, "--merge-anagrams", "--json")
    assert merged.records == [{"solutions": 2}]


def test_no_pangram_is_exit_1_and_leaves_the_file_alone(litera, small, tmp_path):
    (output := tmp_path / "sets.txt").write_text("kept")
    for mode in ([], ["--all"]):
        flags = *small, *mode, "--with", "a", "-o", output
        assert "No pangram exists" in litera("pangram", "search", *flags, code=1).err
    assert output.read_text() == "kept"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--all --limit 3", "not both"),
        ("--limit 0", "--limit"),
        ("--checkpoint c", "for search --all"),
        ("--all --checkpoint c", "needs -o"),
        ("--all --checkpoint c -o c", "the same file"),
        ("--memory lots", "--memory"),
        ("--with az", "has 'z'"),
        ("--with ab --with bc", "repeat B"),
    ],
)
def test_bad_flags(litera, small, flags, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert message in litera("pangram", "search", *small, *flags.split(), code=2).err


def test_a_cut_count_is_a_lower_bound(litera, endless):
    output = litera("pangram", "count", *endless, "--time-limit", 0.3, "--json", code=3)
    assert list(output.records[0]) == ["at_least"]
    assert "incomplete" in output.err


@pytest.mark.parametrize("mode", [["--limit", 9000], ["--all", "--force"]])
def test_a_cut_search_does_not_say_that_none_exists(litera, endless, mode, tmp_path):
    flags = *endless, *mode, "--time-limit", 0.3, "-o", tmp_path / "sets.txt"
    errors = litera("pangram", "search", *flags, code=3).err
    assert "incomplete" in errors
    assert "No pangram" not in errors


@pytest.mark.skipif(sys.platform == "win32", reason="It has no SIGINT to send.")
def test_ctrl_c_keeps_whole_lines(endless):
    command = *LITERA, "pangram", "search", *endless, "--all", "--force", "--json"
    with started(*command, preexec_fn=heed_ctrl_c) as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=100) == 130  # Even though the pipe is full.
        lines = [first, *process.stdout]
        assert process.stderr.read().splitlines()[-1] == "Interrupted."
    assert all(len("".join(json.loads(line)["words"])) == 50 for line in lines)


def test_check(litera):
    flags = "pangram", "check", "--alphabet", "ABCD"
    assert "A perfect pangram" in litera(*flags, "Cab,", "d!").out
    assert litera(*flags, "-", stdin="a cab", code=1).out.splitlines()[1:] == [
        "Missing: D",
        "Repeated: A",
    ]
    guessed = litera("pangram", "check", "the quick brown fox", "--json", code=1)
    assert guessed.records == [{"perfect": False, "missing": "ADGJLMPSVYZ", "repeated": "O"}]


def test_the_built_in_lists(litera):
    for size, flags in ((33, ["--top-words", 2000]), (25, ["--lang", "en", "--spare", 1])):
        (best,) = litera("pangram", "search", *flags, "--limit", 1, "--json").records
        assert len(set("".join(best["words"]))) == len("".join(best["words"])) == size
