from dataclasses import replace

import pytest

from litera.wheel.audit import level_faults
from litera.words.alphabet import Alphabet
from tests.wheel.audit.examples import LONG_TILES, NOON, RUSSIAN, STARE, TEAM, level_of


@pytest.mark.parametrize("level", [STARE, TEAM, NOON, RUSSIAN, LONG_TILES])
def test_a_sound_level_has_no_fault(level):
    assert level_faults(level) == []


@pytest.mark.parametrize(
    ("change", "kind", "words"),
    [
        ({"rows": (), "words": ()}, "no_words", "no word"),
        ({"rows": ("STARE", ".E.A", ".A.T.")}, "ragged", "from 4 to 5"),
        ({"rows": (*STARE.rows, ".....")}, "not_cropped", "empty row"),
        ({"rows": (*STARE.rows, "S....")}, "in_pieces", "2 pieces"),
        ({"words": STARE.words[1:]}, "unlisted_word", "STARE (across from row 0, column 0)"),
        ({"words": (*STARE.words, TEAM.words[0])}, "misplaced_word", "TEAM"),
        ({"words": (*STARE.words, STARE.words[1])}, "word_twice", "listed 2 times"),
        ({"bonus": ("TEA",)}, "bad_bonus", "TEA is both"),
        ({"bonus": ("SEA", "SEA")}, "bad_bonus", "2 times"),
        ({"bonus": ("",)}, "bad_bonus", "empty"),
        ({"bonus": ("TREE",)}, "unspellable", "lacks E for TREE"),
        ({"letters": "TEAR", "bonus": ()}, "unspellable", "lacks S for STARE"),
        ({"alphabet": Alphabet.from_letters("TEAR")}, "foreign_tile", "has S"),
    ],
)
def test_each_fault_is_named(change, kind, words):
    [fault] = level_faults(replace(STARE, **change))
    assert fault.kind == kind
    assert words in fault.message


def test_words_side_by_side_make_words_that_nobody_listed():
    level = level_of("TEARS", [("TEA", 0, 0), ("SAT", 1, 0)])
    assert [fault.message[:2] for fault in level_faults(level)] == ["TS", "EA", "AT"]


def test_a_word_that_runs_on_is_not_the_listed_word():
    level = level_of("TEARS", [("TEAR", 0, 0)])
    kinds = [fault.kind for fault in level_faults(replace(level, rows=("TEARS",)))]
    assert kinds == ["unlisted_word", "misplaced_word"]


def test_one_word_in_two_places():
    [fault] = level_faults(level_of("TEA", [("TEA", 0, 0)], [("TEA", 0, 0)]))
    assert fault.message == "TEA is in the grid 2 times."


def test_a_long_tile_is_not_its_letters():
    [fault] = level_faults(replace(LONG_TILES, letters="OCHAC", bonus=()))
    assert "lacks [CH]" in fault.message


def test_words_that_lack_the_same_tile_are_one_fault():
    [fault] = level_faults(replace(STARE, letters="TEAS"))
    assert fault.message == "The wheel TEAS lacks R for STARE and 2 more."
