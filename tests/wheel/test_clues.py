import json
from dataclasses import replace

import pytest

from litera.cli.main import run
from litera.errors import InputError
from litera.wheel import read_pack, write_pack
from litera.wheel.clues import ClueSettings, attach_clues
from litera.wheel.export import ExportSettings, export_pack
from litera.words import Alphabet, Upload, load_words
from tests.wheel.audit.examples import STARE, level_of, with_clues


def alone(word, lang="en"):
    return replace(level_of(word, [(word, 0, 0)], []), alphabet=Alphabet.of(lang, "fold"))


def clue_of(word, clues, lang="en"):
    return attach_clues([alone(word, lang)], clues).levels[0].words[0].clue


@pytest.mark.parametrize(
    ("lang", "word", "definition"),
    [
        ("en", "BAKER", "one who is baking"),
        ("en", "ICY", "covered with ice"),
        ("en", "SING", "what was sung"),
        ("en", "SUNSET", "when the sun goes down"),
        ("en", "HAPPY", "free of unhappiness"),
        ("en", "DECISION", "what you decide"),
        ("en", "CAFE", "Café"),
        ("en", "CAT", "a pet that can kill"),
        ("ru", "РЫБАК", "тот, кто ловит ры\u0301бу"),
        ("ru", "ЕЛКА", "одна из ёлок"),
        ("ru", "ЕЛКА", "дерево, как ёлочки"),
        ("ru", "РУЧКА", "маленькая рука"),
        pytest.param("de", "HAUS", "Teil einer Häuserzeile", marks=pytest.mark.slow),
        pytest.param("tr", "IŞIK", "IŞIKLI bir şey", marks=pytest.mark.slow),
    ],
)
def test_a_definition_that_tells_or_jars_is_no_clue(lang, word, definition):
    assert attach_clues([alone(word, lang)], {word: definition}).unfit == (word,)


@pytest.mark.parametrize(
    ("word", "definition", "clue"),
    [
        ("THEME", "the subject of a talk", "the subject of a talk"),
        ("EAR", "it is near the cheek", "it is near the cheek"),
        ("TEA", "a drink of Tea leaves", "a drink of ___ leaves"),
        ("BAKER", "one who bakes; a maker of bread", "a maker of bread"),
        ("OWL", "a night bird (owlets are its young)", "a night bird"),
    ],
)
def test_the_fit_part_of_a_definition_is_the_clue(word, definition, clue):
    assert clue_of(word, {word.lower(): definition}) == clue


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "baker\tone who bakes\nbaker\tbread maker, early riser\ntea\ta hot drink\n"),
        ("a.csv", 'id,definition,word\n1,"bread maker, early riser",Baker\n2,a hot drink,Tea\n'),
        ("a.txt", "tea: a hot drink\nbaker: bread maker, early riser\n"),
        ("a.json", '{"baker": "bread maker, early riser", "tea": "a hot drink"}'),
    ],
)
def test_any_list_of_definitions_is_read(name, text):
    assert clue_of("BAKER", Upload(name, text.encode())) == "bread maker, early riser"


def test_a_mended_export_is_a_list_of_clues():
    table = export_pack([with_clues(STARE, "look hard", None, None)], ExportSettings("csv"))
    settings = ClueSettings(replace_clues=True, column="word", clue_column="clue")
    clued = attach_clues([with_clues(STARE, "old", "kept", None)], Upload("a.csv", table), settings)
    assert [word.clue for word in clued.levels[0].words] == ["look hard", "kept", None]


def test_words_of_one_level_get_different_clues():
    clues = {"stare": "A thing", "tea": "a thing; a drink", "rat": "a thing"}
    for level in (STARE, with_clues(STARE, "A thing", None, None)):
        clued = attach_clues([level], clues)
        assert [word.clue for word in clued.levels[0].words] == ["A thing", "a drink", None]
        assert clued.unfit == ("RAT",)
    assert attach_clues([alone("TEA"), alone("RAT")], clues).clued == 2


def test_a_list_of_only_words_is_refused():
    with pytest.raises(InputError, match="no definitions"):
        clue_of("TEA", Upload("a.txt", b"tea\ncake\n"))


def test_own_clues_and_locked_levels_stay():
    own, clues = with_clues(STARE, "Mine", None, None), {"stare": "gaze", "tea": "a drink"}
    locked = replace(STARE, locked=True)
    clued = attach_clues([own, locked], clues, ClueSettings(credit="By Quill"))
    assert [word.clue for word in clued.levels[0].words] == ["Mine", "a drink", None]
    assert (clued.levels[0].credits, clued.levels[1]) == (("By Quill",), locked)
    assert clued.unknown == ("RAT",)
    replaced = attach_clues([own], clues, ClueSettings(replace_clues=True))
    assert replaced.levels[0].words[0].clue == "gaze"


@pytest.fixture
def wordnet(tmp_path):
    """A made-up database in WordNet's layout."""
    files = {
        "data.noun": [
            "  1 Little Net Copyright 2020 by Quill.  ",
            "01 18 n 01 Bear 0 001 @i 02 n 0000 | a famous chief",
            "02 18 n 01 bear 0 000 | a gloomy investor",
            '03 05 n 01 bear 0 000 | a big furry animal; "it ate the honey"',
            "04 18 n 01 rat 0 001 ;u 05 n 0000 | a mean person",
            "05 10 n 01 disparagement 0 000 | a slight",
            "06 05 n 01 rat 0 000 | a rodent with a long tail that spreads disease",
            "07 18 n 02 thief 0 pilferer 0 001 + 01 v 0101 | one who steals",
        ],
        "index.noun": ["bear n 3 0 3 0 03 01 02", "rat n 2 0 2 0 04 06", "thief n 1 0 1 0 07"],
        "data.verb": ["01 40 v 01 steal 0 000 | take", "02 42 v 01 bear 0 000 | have"],
        "index.verb": ["bear v 1 0 1 1 02", "lost v 1 0 1 1 99"],
        "cntlist.rev": ["bear%1:05:00:: 1 2", "bear%2:42:00:: 1 24"],
    }
    for name, lines in files.items():
        (tmp_path / name).write_text("\n".join(lines))
    return tmp_path


def test_wordnet_gives_the_sense_that_a_player_expects(wordnet):
    clued = attach_clues(map(alone, ["BEAR", "RAT", "THIEF"]), wordnet)
    clues = [level.words[0].clue for level in clued.levels]
    assert clues == ["a big furry animal", "a rodent with a long tail", "pilferer"]
    assert clued.levels[0].credits == ("Clues: Little Net Copyright 2020 by Quill.",)


def test_a_wrong_folder_a_damaged_one_and_another_language_are_refused(wordnet):
    with pytest.raises(InputError, match="not WordNet"):
        clue_of("TEA", wordnet.parent)
    with pytest.raises(InputError, match="damaged"):
        clue_of("LOST", wordnet)
    with pytest.raises(InputError, match="is English, and that of the pack is German"):
        clue_of("RAT", wordnet, "de")


def test_a_plan_gives_clues_only_to_its_new_levels_and_a_repair_to_all(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = ["wheel", "plan", "--count", "1", "--seed", "1", "-o", "pack.jsonl"]
    (tmp_path / "clues.tsv").write_text(
        "".join(f"{word}\tzz qq {n}\n" for n, word in enumerate(load_words("@en-common")))
    )

    def clues():
        return [{bool(word.clue) for word in level.words} for level in read_pack("pack.jsonl")]

    assert run(plan) == run([*plan, "--extend", "pack.jsonl", "--clues", "clues.tsv"]) == 0
    assert clues() == [{False}, {True}]
    assert run(["wheel", "repair", "pack.jsonl", "--clues", "clues.tsv", "-o", "pack.jsonl"]) == 0
    assert clues() == [{True}] * 2


def test_commands_give_clues_to_a_pack_and_to_an_export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack("pack.jsonl", [STARE])
    (tmp_path / "clues.txt").write_text("stare\tlook hard\ntea\ta hot drink\n")
    assert run(["wheel", "export", "pack.jsonl", "--clues", "clues.txt", "-o", "one.ipuz"]) == 0
    assert json.loads((tmp_path / "one.ipuz").read_text())["clues"]["Across"] == [[1, "look hard"]]
    assert run(["wheel", "clues", "pack.jsonl", "--clues", "clues.txt", "-o", "pack.jsonl"]) == 0
    assert read_pack("pack.jsonl") == [with_clues(STARE, "look hard", "a hot drink", None)]
    assert (
        run(
            [
                "wheel",
                "export",
                "pack.jsonl",
                "--clues",
                "clues.txt",
                "--format",
                "csv",
                "-o",
                "clues.txt",
            ]
        )
        == 2
    )
