import json
from pathlib import Path

import pytest

from litera.wheel import Generator, Level, WordStats, read_pack
from litera.words import load_words
from tests.wheel import oracles

WORDS = oracles.invented_words()
GENERATE = ("wheel", "generate", "--words", "words.txt", "--lang", "en", "--seed", 1)
STATS = ("wheel", "stats", *GENERATE[2:])


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("\n".join(WORDS).lower())


def words_of(record):
    return [entry["word"] for entry in record["words"]]


def test_a_person_sees_the_grid_and_the_words(litera):
    (record,) = litera(*GENERATE, "--json").records
    shown = litera(*GENERATE).out
    assert all(" ".join(row.replace(".", "·")) in shown for row in record["rows"])
    assert set(words_of(record) + record["bonus"]) <= set(shown.split())


def test_the_library_gives_the_same_level(litera):
    (record,) = litera(*GENERATE, "--json").records
    assert Generator(WORDS).next_level(seed=1) == Level.from_json(record)


def test_one_seed_serves_a_whole_game():
    generator, level, wheels = Generator(WORDS), None, set()
    for _ in range(200):
        level = generator.next_level(level, seed=1)
        wheels.add(level.letters)
    assert len(wheels) == 200


def test_stats_feed_generate(litera):
    litera(*STATS, "--games", 200, "-o", "005.stat.txt")
    stats = WordStats.read("005.stat.txt")
    assert stats.games == 200
    assert litera(*STATS, "--games", 200).out == stats.text()
    litera(*GENERATE, "--stats", "005.stat.txt", "--attempts", 5000, "--trace", "trace.jsonl")
    last = json.loads(Path("trace.jsonl").read_text().splitlines()[-1])
    top = sorted(WORDS, key=lambda word: -stats.counts.get(word, 0))[:600]
    assert last["repeats"] == len(oracles.buildable(top, last["letters"], 4))


def test_previous_takes_a_pack_or_a_list(litera):
    litera(*GENERATE, "--count", 3, "-o", "pack.jsonl")
    last = " ".join(read_pack("pack.jsonl")[-1].grid_words)
    after_pack = litera(*GENERATE, "--previous", "pack.jsonl").out
    assert after_pack == litera(*GENERATE, "--previous", "-", stdin=last.replace(" ", "\n")).out
    assert after_pack != litera(*GENERATE).out


def test_forbidden_words_leave_the_bonus_list_too(litera):
    Path("words.txt").write_text("\n".join(WORDS[::2]))
    Path("wide.txt").write_text("\n".join(WORDS[1::2]))
    flags = ("--bonus-words", "wide.txt", "--forbidden", "-", "--count", 20, "--json")
    allowed = set(WORDS) - set(WORDS[::5])
    for record in litera(*GENERATE, *flags, stdin="\n".join(WORDS[::5])).records:
        assert set(words_of(record)) <= set(WORDS[::2])
        offered = sorted(words_of(record) + record["bonus"])
        assert offered == sorted(oracles.buildable(allowed, record["letters"], 4))


def test_long_tiles(litera):
    Path("words.txt").write_text("\n".join(WORDS).replace("T", "ŠŽ"))
    alphabet = ("--alphabet", "AEIOU[ŠŽ]NSRLDCMPHGB", "--vowels", "AEIOU")
    records = litera(
        "wheel", "generate", "--words", "words.txt", *alphabet, "--seed", 1, "--count", 9, "--json"
    ).records
    assert any("[ŠŽ]" in record["letters"] for record in records)
    for record in records:
        oracles.assert_playable(Level.from_json(record))


def test_with_no_files_grid_words_are_familiar_and_bonus_words_are_wide(litera):
    records = litera("wheel", "generate", "--count", 20, "--seed", 1, "--json").records
    familiar = set(load_words("@en-common"))
    assert {word for record in records for word in words_of(record)} <= familiar
    assert {word for record in records for word in record["bonus"]} - familiar


def test_a_failure_keeps_its_trace_and_the_old_output(litera):
    Path("pack.jsonl").write_text("old")
    flags = ("--previous", "words.txt", "--trace", "trace.jsonl", "-o", "pack.jsonl")
    assert "100 attempts" in litera(*GENERATE, *flags, code=1).err
    assert Path("pack.jsonl").read_text() == "old"
    assert json.loads(Path("trace.jsonl").read_text().splitlines()[-1])["attempt"] == 100


def test_the_time_limit_keeps_what_was_made(litera):
    flags = ("--previous", "-", "--count", 10**8, "--time-limit", 0.5, "-o", "pack.jsonl")
    told = litera(*GENERATE, *flags, stdin="tone", code=3).err
    assert f"{len(read_pack('pack.jsonl')):,} of 100,000,000" in told


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--min-letters", 9, "--max-letters", 8), "--min-letters 9 is above --max-letters 8"),
        (("--max-letters", 13), "--max-letters"),
        (("--max-rows", 3), "no room"),
        (("--max-repeat-share", "nan"), "--max-repeat-share"),
        (("--vowel-weights", "2:0"), "--vowel-weights"),
        (("--vowel-weights", "two"), "2:3,3:5,4:2"),
        (("--count", 0), "--count"),
        (("--stats", "words.txt"), "line 1"),
        (("--previous", "absent.txt"), "no such file"),
        (("-o", "pack.pdf"), "export"),
    ],
)
def test_bad_input_names_its_cause(litera, flags, cause):
    assert cause in litera(*GENERATE, *flags, code=2).err


@pytest.mark.parametrize(
    "command",
    [
        (*GENERATE, "--trace", "words.txt"),
        (*GENERATE, "--previous", "kept.txt", "--trace", "kept.txt"),
        (*GENERATE, "--stats", "kept.txt", "-o", "kept.txt"),
        (*GENERATE, "--trace", "new.jsonl", "-o", "./new.jsonl"),
        (*STATS, "--stats", "kept.txt", "--trace", "kept.txt"),
        (*STATS, "--previous", "kept.txt", "-o", "kept.txt"),
    ],
)
def test_no_output_replaces_an_input_or_another_output(litera, command):
    Path("kept.txt").write_text(f"{WORDS[0]}:1")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    error = litera(*command, code=2).err
    assert "also the input" in error or "the same file" in error
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_generator_takes_a_wider_list_for_bonus_words():
    level = Generator(WORDS).next_level(WORDS[:1], seed=1)
    Path("wide.txt").write_text(level.letters)
    wider = Generator(WORDS, bonus_words="wide.txt").next_level(WORDS[:1], seed=1)
    assert set(wider.bonus) - set(level.bonus) == {level.letters}


def test_statistics_are_not_saved_under_the_name_of_another_format(litera):
    assert "--json" in litera(*STATS, "-o", "stats.json", code=2).err
    assert not Path("stats.json").exists()
