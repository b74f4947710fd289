"""What a game's back end needs: saving, tiles as placed, refusals, bots' turns, and GCG."""

import json
from dataclasses import replace
from random import Random

import pytest

from litera.bag import InfiniteBag, restore_bag
from litera.bag.formats.gcg import played_words, record_of
from litera.bag.play import (
    Game,
    IllegalPlayError,
    Move,
    Position,
    best_moves,
    best_turns,
    bot_game,
    load_rules,
)
from litera.errors import InputError, SettingsError
from litera.files.source import read_source
from tests.bag.play.test_game import across, game_with
from tests.bag.play.worlds import english_setup, random_setup

SCRABBLE = replace(english_setup(), rules=load_rules("scrabble-en"))


def played_out(game):
    while not game.over:
        game.bot_turn()
    return game


@pytest.mark.parametrize("seed", range(15))
def test_a_restored_game_goes_on_as_it_would_have(seed):
    setup = random_setup(seed, blank_cap=[None, 0, 1][seed % 3])
    most = max(2, setup.bag.size // setup.rules.rack)
    game = Game(setup, seed=seed, players=min(2 + seed % 3, most))
    for _ in range(seed % 5):
        game.over or game.bot_turn()
    copy = Game.from_json(setup, json.loads(json.dumps(game.to_json(compact=True))))
    assert copy.to_json() == game.to_json()
    assert played_out(copy).to_json() == played_out(game).to_json()


def test_a_saved_game_is_small_and_outlives_an_edit_of_the_list():
    game = played_out(Game(SCRABBLE, seed=1))
    saved = game.to_json(compact=True)
    assert len(json.dumps(saved)) < 100 * len(game.turns) + 500
    fewer = replace(SCRABBLE, lexicon=SCRABBLE.lexicon.select(range(3)))
    assert Game.from_json(fewer, saved).scores == game.scores


def test_a_game_is_not_restored_from_damage_or_under_other_rules():
    saved = played_out(Game(SCRABBLE, seed=1)).to_json(compact=True)
    with pytest.raises(InputError, match="other rules"):
        Game.from_json(english_setup(), saved)
    for key in saved["state"]:
        for damage in (7, [7], [[7]], {"a": 7}):
            with pytest.raises(InputError):
                Game.from_json(SCRABBLE, {**saved, "state": {**saved["state"], key: damage}})


@pytest.mark.parametrize("seed", range(25))
def test_a_bots_tiles_placed_in_any_order_make_the_same_turn(seed):
    game, rng = Game(random_setup(seed, rack=7, words=150, side=9), seed=seed), Random(seed)
    while not game.over:
        meant = game.bot_turn(play=False)
        if not meant.moves:
            game.bot_turn()
            continue
        squares = [*meant.laid, *[meant.take_back] * bool(meant.take_back)]
        board, letters = meant.board, game.setup.bag.letters
        tiles = [(*s, letters[board.tiles[s]], s in board.blanks) for s in squares]
        made = game.place(rng.sample(tiles, len(tiles)))
        assert (made.board.rows, made.score) == (meant.board.rows, meant.score)


@pytest.mark.parametrize(
    ("tiles", "code", "square"),
    [
        ([(7, 9, "S")], "square_taken", (7, 9)),
        ([(7, 15, "S")], "tile_off_board", (7, 15)),
        ([(-1, 99, "S")], "tile_off_board", (-1, 99)),
        ([(0, 0, "A"), (0, 1, "S")], "tile_not_joined", (0, 0)),
        ([(7, 10, "Q")], "rack_lacks", (7, 10)),
        ([(7, 10, "E")], "played_word_unlisted", (7, 7)),
        ([(7, 10, "7")], "not_a_placed_tile", None),
    ],
)
def test_a_refusal_has_a_code_and_a_square_and_changes_nothing(tiles, code, square):
    game = game_with("CATOOOO" + "SEANNNR")
    game.play(across("CAT"))
    before = game.to_json()
    with pytest.raises(IllegalPlayError) as refusal:
        game.place(tiles)
    assert (refusal.value.code, refusal.value.square, game.to_json()) == (code, square, before)


def test_whoever_goes_out_gains_what_all_the_others_lose():
    games = (played_out(Game(SCRABBLE, seed=seed, players=4)) for seed in range(30))
    game = next(game for game in games if game.ending == "empty rack")
    left = [sum(SCRABBLE.bag[t].value for t in rack if t != "?") for rack in game.racks]
    laid = [sum(turn.score for turn in game.turns[n::4]) for n in range(4)]
    assert sum(left)
    assert game.scores == tuple(
        points - own if rack else points + sum(left)
        for points, own, rack in zip(laid, left, game.racks, strict=True)
    )


def test_gcg_is_read_back_with_the_words_played(tmp_path):
    game = bot_game(SCRABBLE, seed=2)
    text = game.to_gcg(("Ann Lee", "Bob"))
    (path := tmp_path / "game.gcg").write_text(text, encoding="utf-8")
    (words,) = played_words(record_of(read_source(path), None), SCRABBLE.alphabet)
    assert [*map(SCRABBLE.alphabet.spell, words)] == [m.word for t in game.turns for m in t.moves]
    totals = {line.split(":")[0]: int(line.split()[-1]) for line in text.splitlines()[3:]}
    assert totals[">Ann_Lee"] - totals[">Bob"] == game.scores[0] - game.scores[1]
    with pytest.raises(InputError, match="more than two players and an opening word"):
        Game(english_setup(opening_word=3), seed=1, players=3).to_gcg()


def test_a_whole_turn_scores_more_than_its_best_line():
    setup, position = english_setup(), Position(["." * 15] * 15, "ACEOQRT")
    turns = best_turns(setup, position, limit=3)
    assert turns[0].score > best_moves(setup, position)[0].score
    assert [turn.score for turn in turns] == sorted((turn.score for turn in turns), reverse=True)
    assert game_with("ACEOQRT").play(*turns[0].moves).score == turns[0].score


@pytest.mark.parametrize(("cap", "blanks"), [(None, {2}), (5, {5}), (0, range(25, 60))])
def test_the_cap_on_blanks_is_apart_from_their_rate(cap, blanks):
    bag = InfiniteBag(english_setup().bag, seed=1, blank_cap=cap)
    drawn = bag.draw(30)
    assert [*drawn, *restore_bag(bag.to_json()).draw(970)].count("?") in blanks


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda game: game.place([(7, 7, "A")], take_back="H8"), "take_back"),
        (lambda game: game.play(across(7, 7, "AT"), take_back=[7]), "take_back"),
        (lambda game: game.play("AT"), "moves"),
        (lambda game: game.judge(Move("7", 7, "across", "AT")), "moves"),
        (lambda game: game.exchange(None), "tiles"),
        (lambda game: game.exchange([1]), "tiles"),
        (lambda game: Game(game.setup, bag=game.setup.bag), "bag"),
        (lambda game: Game(game.setup, opening_word=7), "opening_word"),
        (lambda game: Game("erudit"), "setup"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, field):
    with pytest.raises(SettingsError, match=field):
        call(Game(SCRABBLE, seed=1))


def test_a_table_is_not_seated_if_some_would_get_no_rack():
    few = SCRABBLE.bag.edited(counts=dict.fromkeys(SCRABBLE.bag.letters, 0) | {"A": 20})
    assert Game(replace(SCRABBLE, bag=few), players=3).players == 3
    with pytest.raises(SettingsError, match="4 racks"):
        Game(replace(SCRABBLE, bag=few), players=4)
