"""`litera bag moves`, `simulate` and `tune`."""

import csv
import json
import subprocess
import sys
import time

import pytest

from litera.bag import load_bag, save_bag
from tests.bag.play.worlds import WORDS, english_setup

BOARD = ["." * 15] * 7 + [".......CaT....."] + ["." * 15] * 7
FIGURES = ("turns", "points_per_turn", "no_move", "stuck", "short_words", "variety", "luck")


@pytest.fixture
def game(tmp_path, monkeypatch):
    """The flags of a small English game, in a folder of its own."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    (tmp_path / "board.txt").write_text("\n".join(BOARD))
    save_bag(english_setup().bag, "nine.json")
    return "--words", "words.txt", "--lang", "en", "--bag", "nine.json", "--rules", "erudit"


def test_the_best_moves_are_drawn_and_listed(litera, game):
    args = ("bag", "moves", *game, "--board", "board.txt", "--rack", "s*", "--limit", 2)
    assert litera(*args).out.splitlines()[18].split() == ["9", "2", "9I", "So"]
    lines = litera(*args, "--lines").out.splitlines()
    assert lines[8] == " 8 = · · ' · · · C a T · ' · · ="
    assert "".join(lines[:16]).count("*") == 2
    assert lines[18].split() == ["9", "9I", "So", "AS", "TO"]
    best, _ = litera(*args, "--json").records
    assert (best["score"], best["direction"], len(best["blanks"])) == (9, "across", 1)


def test_positions_are_counted(litera, game):
    positions = "".join(json.dumps({"board": BOARD, "rack": rack}) + "\n" for rack in "SQ")
    args = ("bag", "moves", *game, "--positions", "-")
    # CATS, and AS with S on a double letter; then nothing.
    assert litera(*args, "--json", stdin=positions).records == [
        {"moves": 2, "best": 6, "score_sum": 10},
        {"moves": 0, "best": 0, "score_sum": 0},
    ]
    assert "Position 1: 2 moves; the best scores 6" in litera(*args, stdin=positions).out


def test_a_bad_position_is_named_before_anything_is_printed(litera, game):
    boards = [BOARD, [row.replace("T", "Q") for row in BOARD]]
    positions = "".join(json.dumps({"board": board, "rack": "S"}) + "\n" for board in boards)
    output = litera("bag", "moves", *game, "--positions", "-", stdin=positions, code=2)
    assert "line 2: CAQ at H8 is not in words.txt" in output.err
    assert not output.out


def test_no_move_is_exit_1(litera, game):
    assert "no legal move" in litera("bag", "moves", *game, "--rack", "QQ", code=1).err


def test_simulate_compares_bags_and_rules(litera, game):
    args = ("bag", "simulate", *game, "--bag", "scrabble-en", "--versus", "rack=3", "--games", 20)
    output = litera(*args, "--seed", 1, "--json")
    names = ["nine.json", "nine.json, rack=3", "scrabble-en", "scrabble-en, rack=3"]
    assert [record["bag"] for record in output.records] == names
    assert all(
        set(record[name]) == {"mean", "error"} for record in output.records for name in FIGURES
    )
    assert output.records[1]["changes"]["tiles_per_turn"]["mean"] < 0
    assert "scrabble-en has B D F" in output.err
    assert litera(*args, "--seed", 1, "--json", "--jobs", 1).out == output.out
    assert [record["rules"]["rack"] for record in output.records] == [7, 3, 7, 3]
    shown = " ".join(litera(*args, "--rule", "repeats=yes").out.split())
    assert "under Erudit's rules with repeats=true." in shown
    assert "The letters of nine.json, rack=3" in shown


def test_simulate_saves_its_report_figures_and_words(litera, game, tmp_path):
    files = ("-o", "figures.csv", "--report", "report.html", "--save-words", "played.tsv")
    (record,) = litera("bag", "simulate", *game, "--games", 30, *files, "--json").records
    (row,) = csv.DictReader((tmp_path / "figures.csv").read_text().splitlines())
    assert float(row["stuck_error"]) == record["stuck"]["error"]
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
    played = dict(line.split() for line in (tmp_path / "played.tsv").read_text().splitlines()[1:])
    letters = "".join(word * int(count) for word, count in played.items())
    history = ("--method", "history", "--history", "played.tsv", "--lang", "en")
    (design,) = litera("bag", "design", *history, "--json").records
    assert design["tiles"][0]["frequency"] == pytest.approx(letters.count("A") / len(letters))


def test_one_game_is_shown_turn_by_turn(litera, game):
    args = ("bag", "simulate", *game, "--seed", 1, "--show-game")
    (record,), text = litera(*args, "--json").records, litera(*args).out
    assert sum(turn["score"] for turn in record["turns"]) == sum(record["scores"]) > 0
    assert f"Turn {len(record['turns'])}: " in text
    assert f"ended by {record['ending']}" in text
    assert litera(*args, 2).out != text


def test_tune_prints_and_saves_a_bag_that_keeps_its_pins(litera, game, tmp_path):
    pins = ("--pin", "q", "--pin", "A=5,E=:4 T=6:2", "--minimum", "Z=1", "--points", 100)
    args = ("bag", "tune", *game, *pins, "--games", 200, "--seed", 1)
    (record,) = litera(*args, "-o", "tuned.csv", "--report", "tuned.html", "--json").records
    bag = load_bag("tuned.csv")
    assert bag.to_json()["tiles"] == record["tiles"]
    assert [(bag[x].count, bag[x].value) for x in "QT"] == [(2, 10), (6, 2)]
    assert (bag["A"].count, bag["E"].value, bag["Z"].count, bag.points) == (5, 4, 1, 100)
    assert set(FIGURES) <= set(record["tuning"]["checks"][0]["after"])
    assert "Before and after" in (tmp_path / "tuned.html").read_text(encoding="utf-8")
    assert "8 → 5" in litera(*args).out


@pytest.mark.parametrize("command", ["simulate", "tune"])
def test_the_time_limit_is_exit_3(litera, game, command):
    output = litera("bag", command, *game, "--games", 10**9, "--time-limit", 0.3, code=3)
    assert "time limit" in output.err


@pytest.mark.parametrize(
    ("args", "fault"),
    [
        (("moves",), "Give --rack"),
        (("moves", "--board", "board.txt"), "give --rack too"),
        (("moves", "--rack", "A", "--limit", 0), "--limit"),
        (("simulate", "--rule", "bonus=1"), "Unknown rule 'bonus'"),
        (("simulate", "--versus", "racks=1"), "Unknown rule 'racks'"),
        (("simulate", "--bag", "erudit"), "erudit has А Б"),
        (("simulate", "--games", 0), "--games"),
        (("simulate", "-o", "out.doc"), "names no format"),
        (("simulate", "--report", "missing/out.html"), "folder does not exist"),
        (("simulate", "--show-game", 0), "numbered from 1"),
        (("tune", "--pin", "A=x"), "--pin looks like"),
        (("tune", "--pin", "A="), "--pin looks like"),
        (("tune", "--minimum", "A"), "--minimum looks like"),
        (("tune", "-o", "out.doc"), "names no format"),
    ],
)
def test_bad_input_is_named(litera, game, args, fault):
    assert fault in litera("bag", args[0], *game, *args[1:], code=2).err


def test_the_bag_and_the_rules_follow_from_each_other(litera, game):
    def best(*flags):
        args = ("--words", "words.txt", "--lang", "en", "--rack", "CAT", "--json")
        return litera("bag", "moves", *args, *flags).records[0]["score"]

    assert best() == best("--bag", "scrabble-en") == best("--rules", "scrabble-en") == 10
    assert best("--rule", "board=erudit") == 5


@pytest.mark.parametrize("command", ["simulate", "tune"])
def test_a_killed_run_goes_on_from_its_checkpoint(litera, game, tmp_path, command):
    args = ("bag", command, *game, "--games", "1500", "--json", "--jobs", "1")
    checkpoint = tmp_path / "run.checkpoint"
    saving = (*args, "--checkpoint", str(checkpoint))
    with subprocess.Popen([sys.executable, "-m", "litera", *saving]) as child:
        while child.poll() is None and not (
            checkpoint.exists() and checkpoint.stat().st_size > 9000
        ):
            time.sleep(0.005)
        child.kill()
    (resumed,) = litera(*saving).records
    assert [resumed] == litera(*args, "--seed", resumed.get("tuning", resumed)["seed"]).records


def test_help_does_not_load_numpy():
    code = (
        "import sys, litera.cli.main as m; m.run(['bag', '--help']); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("False\n")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("simulate", "--report", "report.pdf"), ".html"),
        (("moves", "--rack", "CAT", "-o", "moves.csv"), ".json"),
        (("tune", "--keep-counts", "--min-count", 1), "below its minimum of 1"),
    ],
)
def test_a_flag_that_cannot_be_obeyed_is_refused(litera, game, args, cause):
    assert cause in litera("bag", *args, *game, code=2).err


def test_words_saved_as_json_are_json_and_a_history(litera, game, tmp_path):
    litera("bag", "simulate", *game, "--games", 2, "--save-words", "played.json")
    assert set(json.loads((tmp_path / "played.json").read_text())) <= {w.upper() for w in WORDS}
    litera("bag", "design", "--history", "played.json", "--json")


def test_a_rack_of_blanks_takes_its_language_from_the_board(litera, game):
    assert litera("bag", "moves", "--board", "board.txt", "--rack", "?", "--json").records
