import csv
from threading import Event

import pytest

from litera.errors import CancelledError
from litera.pangram import Constraints, all_lines, cheapest_sets, count_sets, find_anagrams
from litera.pangram.sources import language_of
from litera.runs import Run
from litera.words import load_words

LONG = "Four score and seven years ago our fathers brought forth a new nation"


@pytest.fixture
def small(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("no\non\nnoon\nmoon\nchop\nop\n", encoding="utf-8")
    return "--words", path, "--lang", "en"


def test_search_and_count_take_letters(litera, small, tmp_path):
    found = litera("pangram", "search", *small, "--letters", "No, ON!", "--json").records
    assert sorted(sorted(each["words"]) for each in found) == [
        *(["NO", "NO"], ["NO", "ON"], ["NOON"], ["ON", "ON"])
    ]
    count = "pangram", "count", *small, "--letters", "noon", "--json"
    assert litera(*count).records == [{"solutions": 4}]
    assert litera(*count, "--merge-anagrams").records == [{"solutions": 2}]
    assert litera(*count, "--without-forms", "noons").records == [{"solutions": 3}]
    table = tmp_path / "sets.csv"
    litera("pangram", "search", *small, "--letters", "mono!z", "--spare", 1, "--all", "-o", table)
    with table.open(encoding="utf-8-sig") as stream:
        assert [(row["words"], row["unused"]) for row in csv.DictReader(stream)] == [("MOON", "Z")]


def test_a_long_tile_is_one_letter(litera, small):
    flags = *small[:2], "--alphabet", "[CH]MNOP", "--filter", "none"
    (found,) = litera("anagram", "poch", *flags, "--json").records
    assert found["words"] == ["[CH]OP"]


def test_anagram_takes_the_language_of_its_text(litera):
    found = litera("anagram", "Emily", "Watson", "--limit", 3, "--json").records
    assert [sorted("".join(each["words"])) for each in found] == [sorted("EMILYWATSON")] * 3
    assert "NAIL" in litera("pangram", "search", "--letters", "lain", "--all").out
    assert "RAPE" not in litera("pangram", "search", "--letters", "pear", "--all").out


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        (["--letters", "12 ?!"], 2, "no letters"),
        (["--letters", "noоn"], 2, "has о, which the English alphabet lacks"),
        (["--letters", "no" * 33], 2, "66 letters, too many"),
        (["--letters", "no", "--spare", 2], 2, "below the text's 2 letters"),
        (["--letters", "no", "--with", "moon"], 2, "more letters than there are: M, O"),
        (["--letters", "no", "--all", "--cluster", "tcp://127.0.0.1:1"], 2, "perfect pangrams"),
        (["--letters", "zzz"], 1, "No word fits"),
        (["--letters", "ono"], 1, "--spare 1"),
    ],
)
def test_faults_are_named(litera, small, flags, code, cause):
    assert cause in litera("pangram", "search", *small, *flags, code=code).err


@pytest.mark.parametrize(
    ("letters", "lang"),
    [(LONG, "en"), ("Zbigniew Kowalczyk", "en"), ("Пётр", "ru"), ("Łódź", "pl"), ("Київ", "uk")],
)
def test_the_language_has_all_the_letters(letters, lang):
    assert language_of(letters) == lang


def test_a_long_text_keeps_its_limits(litera):
    assert "--force" in litera("pangram", "search", "--letters", LONG[:45], "--all", code=2).err
    cut = "--letters", LONG, "--json", "--time-limit", 0.3
    (count,) = litera("pangram", "count", *cut, code=3).records
    assert set(count) == {"at_least"}
    assert "too little" in litera("anagram", LONG, "--memory", "20MB", code=2).err


@pytest.mark.parametrize(
    "search",
    [
        count_sets,
        lambda *args, run: cheapest_sets(*args, limit=10**6, run=run),
        lambda *args, run: [len(chunk) for chunk in all_lines(*args, force=True, run=run)],
        lambda words, _, run: find_anagrams(LONG, words, run=run),
    ],
)
def test_a_search_can_be_cancelled(search):
    cancel = Event()

    def progress(stage, done, total):
        if stage in ("Searching", "Counting"):
            cancel.set()

    with pytest.raises(CancelledError):
        words = load_words("@en-common")
        search(words, Constraints(letters=LONG), run=Run(progress=progress, cancel=cancel))


def test_check_knows_longer_pangrams_and_anagrams(litera):
    text = "The five boxing wizards jump quickly"
    assert "A pangram of 31 letters" in litera("pangram", "check", text, code=1).out
    assert litera("pangram", "check", text, "--json", code=1).records[0]["length"] == 31
    assert "An anagram" in litera("pangram", "check", "No, on!", "--letters", "noon").out
    wrong = litera("pangram", "check", "mommy", "--letters", "noon m", "--json", code=1).records
    assert (wrong[0]["missing"], wrong[0]["repeated"]) == ("NNO", "MMY")


def test_english_has_perfect_pangrams_of_words_that_no_wheel_takes(litera):
    (found,) = litera("pangram", "search", "--lang", "en", "--limit", 1, "--json").records
    assert sorted("".join(found["words"])) == sorted("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert not all(word in load_words("@en-all") for word in found["words"])
