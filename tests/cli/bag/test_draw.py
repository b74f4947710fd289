import os
import subprocess
import sys
from collections import Counter

import pytest

from litera.bag import FiniteBag, preset_bag


@pytest.fixture
def draw(litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args, **options: litera("bag", "draw", *args, **options)


def test_each_game_empties_a_full_bag_in_its_own_order(draw):
    games = [g["tiles"] for g in draw("--draws", 131, "--games", 3, "--json").records]
    assert len(set(games)) == 3
    assert all((game.count("А"), game.count("?")) == (10, 3) for game in games)


def test_the_reported_seed_repeats_the_draw_in_another_process(draw):
    first = draw("--infinite", "--draws", 50)
    command = [sys.executable, "-c", "from litera.cli.main import main; main()", "bag", "draw"]
    command += ["--infinite", "--draws", "50", "--seed", first.err.split()[-1]]
    again = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert again.decode().split() == first.out.split()


def test_the_library_draws_the_same_tiles(draw):
    second = draw("--bag", "scrabble-en", "--games", 2, "--seed", 4).out.split()[1]
    assert second == "".join(FiniteBag(preset_bag("scrabble-en"), seed=4, game=1).draw(7))


@pytest.mark.parametrize("kind", [(), ("--infinite",)])
def test_a_saved_game_goes_on(draw, kind):
    parts = [draw(*kind, "--seed", 1, "--save", "game.json").out]
    parts += [draw("--resume", "game.json", "--save", "game.json").out for _ in range(2)]
    assert "".join(map(str.strip, parts)) == draw(*kind, "--seed", 1, "--draws", 21).out.strip()


def test_long_tiles_come_in_brackets(draw):
    out = draw("--bag", "-", "--draws", 4, stdin="a;1;1\nch;2;5\n?;1;0").out
    assert Counter(out.strip()) == Counter("A[CH][CH]?")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--draws 132", "the bag holds 131 tiles"),
        ("--draws -1", "--draws"),
        ("--save game.json --games 2", "for one game"),
        ("--resume game.json --seed 1", "has its own"),
        ("--bag missing.csv", "no such file"),
    ],
)
def test_bad_input_names_its_cause(draw, args, cause):
    assert cause in draw(*args.split(), code=2).err


def test_the_tiles_do_not_overwrite_the_saved_game(litera, tmp_path):
    path = tmp_path / "game.json"
    assert "same file" in litera("bag", "draw", "--save", path, "-o", path, code=2).err
