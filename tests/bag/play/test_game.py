"""Legality and scoring, on examples worked out from the rules."""

from dataclasses import replace

import pytest

from litera.bag import Bag, FiniteBag, preset_bag
from litera.bag.play import (
    Game,
    IllegalPlayError,
    Move,
    Position,
    Rules,
    Setup,
    best_moves,
    load_rules,
)
from litera.errors import InputError
from litera.words import Alphabet, Lexicon
from tests.bag.play.worlds import ENGLISH, english_setup


class Stacked(FiniteBag):
    """Gives the tiles of `top` first."""

    top = ""

    def draw(self, count=1):
        drawn, self.top = list(self.top[:count]), self.top[count:]
        self.take(drawn)
        return drawn + super().draw(count - len(drawn))


def game_with(top, setup=None, **rules):
    setup = setup or english_setup(**rules)
    bag = Stacked(setup.bag, seed=1)
    bag.top = top
    return Game(setup, bag=bag)


def across(word, row=7, col=7, blanks=()):
    return Move(row, col, "across", word, blanks)


def down(word, row, col, blanks=()):
    return Move(row, col, "down", word, blanks)


def test_scrabble_doubles_the_first_word_and_pays_for_a_whole_rack():
    game = game_with("COASTER", replace(english_setup(), rules=load_rules("scrabble-en")))
    turn = game.play(across("coaster", col=3))
    assert (turn.words, turn.bonus, turn.score) == ((("COASTER", (3 * 2 + 7) * 2),), 50, 76)
    assert (game.scores, game.player, len(game.bag)) == ((76, 0), 1, 51 - 21)


def test_a_word_that_grows_in_a_turn_scores_once_in_its_final_form():
    game = game_with("CATSONE")
    turn = game.play(across("CAT"), across("CATS"), down("SON", 7, 10))
    assert turn.words == (("CATS", 7), ("SON", 4))


def test_a_premium_counts_for_both_words_but_only_in_its_turn():
    game = game_with("CATSONE" + "ATTEERN")
    # N is on a double letter.
    turn = game.play(across("CAT"), down("TO", 7, 9), across("NO", 8, 8))
    assert dict(turn.words) == {"CAT": 5, "TO": 2, "NO": 3, "AN": 3}
    assert game.play(across("NOT", 8, 8)).score == 3


@pytest.mark.parametrize(("blank_scores", "score"), [(False, 2), (True, 5)])
def test_what_a_blank_scores(blank_scores, score):
    game = game_with("?ATSONE", blank_scores=blank_scores)
    assert game.play(across("CAT", blanks=(0,))).score == score
    assert game.board.rows[7] == ".......cAT....."


def test_a_blank_taken_back_must_be_played_at_once():
    game = game_with("?ATSONE" + "CSEERRN")
    game.play(across("CAT", blanks=(0,)))
    with pytest.raises(IllegalPlayError, match="must be played"):
        game.play(across("CATS"), take_back=(7, 7))
    turn = game.play(down("TO", 7, 9, blanks=(1,)), take_back=(7, 7))
    assert (turn.score, game.board.blanks) == (1, {(8, 9)})


@pytest.mark.parametrize(
    ("moves", "rules", "fault"),
    [
        ([across("CAT", 0, 0)], {}, "touches no tile"),
        ([across("CAT")], {}, "lays no tile"),
        ([across("STONE", 7, 12)], {}, "runs off"),
        ([across("COAT")], {}, "does not fit the tile at I8"),
        ([across("SO", 7, 10)], {}, "only a part of CATSO"),
        ([down("TS", 7, 9)], {}, "TS at J8 is not in"),
        ([across("TO", 8, 7)], {}, "CT at H8 is not in"),
        ([down("TAR", 7, 9)], {}, "lacks R"),
        ([down("TO", 7, 9, (1,))], {}, "lacks a blank"),
        ([down("TO", 7, 9, (0,))], {}, "names a blank where"),
        ([down("CAT", 7, 7)], {}, "CAT has been played"),
        ([down("TO", 7, 9)], {"min_word_length": 3}, "fewer than 3"),
        ([down("TO", 7, 9), across("CATS")], {"multi_word": False}, "one line of play"),
        ([down("S", 7, 10)], {}, "one letter"),
        ([], {}, "needs a move"),
    ],
)
def test_an_illegal_turn_names_its_fault_and_changes_nothing(moves, rules, fault):
    game = game_with("CATEEEE" + "SONATET", **rules)
    game.play(across("CAT"))
    before = (game.to_json(), game.racks, game.bag.to_json())
    with pytest.raises(IllegalPlayError, match=fault):
        game.play(*moves)
    assert (game.to_json(), game.racks, game.bag.to_json()) == before


def test_the_first_word_covers_the_centre():
    with pytest.raises(IllegalPlayError, match="centre"):
        game_with("CATSONE").play(across("CAT", 6))


def test_judging_a_turn_does_not_play_it():
    game = game_with("CATSONE")
    turn = game.judge(game.best_moves(1)[0])
    assert not game.turns
    assert game.play(*turn.moves) == turn


def test_exchanges_and_the_end_by_scoreless_turns():
    game = game_with("QQCCCCA")
    with pytest.raises(IllegalPlayError, match="lacks E"):
        game.exchange("QE")
    assert game.exchange("qq").exchanged == "QQ"
    assert "Q" not in game.racks[0]
    for _ in range(5):
        game.pass_turn()
    assert game.ending == "scoreless turns"
    with pytest.raises(IllegalPlayError, match="over"):
        game.pass_turn()


def test_a_short_bag_allows_no_exchange_and_ends_after_two_passes():
    bag = Bag.of(ENGLISH, {"Q": (20, 10)})
    game = Game(replace(english_setup(deduct_leftovers=True), bag=bag), seed=1)
    with pytest.raises(IllegalPlayError, match="rackful"):
        game.exchange("Q")
    game.pass_turn(), game.pass_turn()
    assert (game.ending, game.scores) == ("scoreless turns", (-70, -70))


def test_the_round_is_finished_after_the_target_score():
    game = game_with("CATSONE", target_score=5)
    game.play(across("CAT"))
    assert not game.over
    game.pass_turn()
    assert game.ending == "target score"


def test_a_seed_gives_the_same_racks_and_opening_word():
    one, other = (Game(english_setup(opening_word=5), seed=7) for _ in range(2))
    assert (one.racks, one.board) == (other.racks, other.board)
    assert one.board.rows[7] == f".....{one.opening_word}....."
    with pytest.raises(InputError, match="no word of 9 letters"):
        Game(english_setup(opening_word=9))


def test_yo_is_folded_in_the_list_and_the_bag_with_notes():
    lexicon = Lexicon.from_words({"ёж": 3, "еж": 1, "ель": 2}, Alphabet.of("ru"))
    setup = Setup(lexicon, preset_bag("scrabble-ru"))
    assert (list(setup.lexicon), list(setup.lexicon.weights)) == (["ЕЖ", "ЕЛЬ"], [3, 2])
    assert setup.bag["Е"].count == 9
    assert sum("Ё is" in note for note in setup.notes) == 2
    assert "ЁЖ" in Setup(lexicon, setup.bag, Rules(fold_yo=False)).lexicon.words


def test_a_bag_with_letters_that_the_list_lacks_is_named():
    setup = english_setup()
    with pytest.raises(InputError, match=r"erudit has А Б .* English alphabet lacks"):
        replace(setup, bag=preset_bag("erudit"))
    (note,) = replace(setup, bag=setup.bag.edited(counts={"X": 1, "Z": 2})).notes
    assert "has X Z, which no word" in note


def board_with(*rows):
    return ["." * 15] * 7 + [row.ljust(15, ".") for row in rows] + ["." * 15] * (8 - len(rows))


@pytest.mark.parametrize(
    ("board", "rack", "fault"),
    [
        (board_with()[1:], "A", "14 rows"),
        (board_with("." * 16), "A", "Row 8 has 16"),
        (board_with(".......CЖT"), "A", "I8 has 'Ж'"),
        (board_with("CAT"), "A", "none on the centre"),
        (board_with("AT.....CAT"), "A", "A8 is not joined"),
        (board_with(".......C"), "A", "not part of a word"),
        (board_with(".......CTA"), "A", "CTA at H8 is not in .*`unlisted_words`"),
        (board_with(".......cat"), "A", "Lower case means a blank"),
        (board_with(), "AAAAAAAA", "8 tiles"),
        (board_with(), "A1", "'1'"),
    ],
)
def test_an_illegal_position_is_named(board, rack, fault):
    with pytest.raises(InputError, match=f"^here: .*{fault}"):
        best_moves(english_setup(), Position(board, rack, where="here"))


def test_moves_build_on_unlisted_words_when_asked():
    position = Position(board_with(".......CRAN"), "E")
    moves = best_moves(english_setup(), position, unlisted_words=True)
    assert moves[0] == across("CRANE")


def test_tiles_and_squares_may_come_as_lists():
    game = game_with("COASTER", blank_take_back=True)
    with pytest.raises(IllegalPlayError, match="no blank at B2"):
        game.play(game.best_moves(1)[0], take_back=[1, 1])
    assert game.exchange(["C", "a"]).exchanged == "AC"
