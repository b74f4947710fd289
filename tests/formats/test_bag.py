"""Bags and games that an earlier Litera saved open whole."""

import json
from pathlib import Path

import pytest

from litera.bag import load_bag, restore_bag
from litera.words import Alphabet

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("name", ["bag-1.json", "bag-1.csv"])
def test_a_designed_bag(name):
    bag = load_bag(SAMPLES / name)
    assert bag.alphabet == Alphabet.from_letters("AC[CH]EHIL[LL]OVZ", vowels="AEIO")
    assert bag.counts == (4, 3, 1, 3, 1, 1, 1, 1, 3, 2, 0)
    assert bag.values == (1, 1, 10, 1, 10, 10, 10, 1, 1, 1, 10)
    assert [72 * z for z in bag.frequencies] == pytest.approx([17, 10, 3, 10, 3, 3, 3, 6, 10, 7, 0])
    assert (bag.blanks, bag.notes) == (1, ())


@pytest.mark.parametrize(
    ("kind", "tiles"), [("finite", "AOHEVEVEAIOLA?CC"), ("infinite", "AOEEOEVHAE[LL]LA?L[CH]")]
)
def test_a_saved_game_goes_on_with_the_same_tiles(kind, tiles):
    game = restore_bag(json.loads((SAMPLES / f"bag-{kind}-state-1.json").read_text()))
    assert game.bag == load_bag(SAMPLES / "bag-1.json")
    assert "".join(game.draw(16)) == tiles
