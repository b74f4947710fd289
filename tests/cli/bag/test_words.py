"""The word flags and languages, in each bag command."""

from pathlib import Path

import pytest

from litera.bag.play import load_setups
from litera.errors import SettingsError
from litera.files import Upload
from litera.words import WordChoice

pytestmark = pytest.mark.slow

SPANISH = "?,99,0,0\n[CH],4,5,0\n" + "".join(f"{c},4,1,0\n" for c in "ABCDEFGHIJLMNÑOPQRSTUVXYZ")
FLAGS = [
    *("--lang", "es", "--words", "a.csv", "--words", "b.csv", "--column", "forma"),
    *("--weight-column", "n", "--strip", "%", "--rewrite", "Ç=Z"),
    *("--forbidden", "no1.txt", "--forbidden", "no2.txt", "--forbid-forms"),
]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "es.csv": SPANISH,
        "a.csv": "raíz,forma,n\nuno,ocho%,5\ndos,árbol,4\ntres,gatos,3\n",
        "b.csv": "raíz,forma,n\nuno,taça,5\ndos,mesa,4\n",
        "no1.txt": "gato\n",
        "no2.txt": "mesa\n",
    }
    for name, text in texts.items():
        Path(name).write_text(text, encoding="utf-8")


def test_a_design_counts_the_merged_words_in_the_compared_bag_s_tiles(litera):
    (bag,) = litera("bag", "design", "--compare", "es.csv", *FLAGS, "--json").records
    assert {tile["letter"] for tile in bag["tiles"] if tile["count"]} == {"[CH]", *"OARBLTZ"}


def test_moves_are_the_merged_words_in_the_bag_s_tiles(litera):
    rack = "--rack", "???????", "--limit", 1000
    moves = litera("bag", "moves", "--bag", "es.csv", *rack, *FLAGS, "--json").records
    assert {move["word"].upper() for move in moves} == {"O[CH]O", "ARBOL", "TAZA"}


def test_games_are_played_with_the_merged_words(litera):
    games = "--games", 30, "--seed", 1, "--jobs", 1, "--save-words", "played.txt"
    litera("bag", "simulate", "--bag", "es.csv", *games, *FLAGS, "--json")
    played = {line.split()[0] for line in Path("played.txt").read_text("utf-8").splitlines()}
    assert played - {"word"} == {"O[CH]O", "ARBOL", "TAZA"}


def test_a_language_without_a_preset_has_one_designed_bag_in_every_command(litera):
    shown = litera("bag", "show", "--lang", "it", "--json")
    (bag,) = shown.records
    assert "was designed from @it-all" in shown.err
    assert min(tile["count"] for tile in bag["tiles"]) == 1
    drawn = litera("bag", "draw", "--lang", "it", "--draws", 100, "--seed", 1).out.strip()
    assert sorted(drawn) == sorted("??" + "".join(t["letter"] * t["count"] for t in bag["tiles"]))
    (setup,) = load_setups(WordChoice(lang="it"))
    assert setup.bag.to_json() == bag
    assert "was designed from @it-all" in setup.notes[-1]


def test_long_tiles_bring_a_list_only_where_one_language_has_their_letters():
    assert load_setups(["año"], bags=["es.csv"])[0].alphabet.tiles[0] == "CH"
    with pytest.raises(SettingsError, match="give one with `words`"):
        load_setups(bags=[Upload("cy.csv", SPANISH.replace("Ñ", "[DD]").encode())])
