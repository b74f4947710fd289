"""The kernel against the Python definition."""

import itertools
from collections import Counter
from dataclasses import replace

import pytest

from litera._native import Control
from litera._native import bag as native
from litera.bag.play import Board, Position, best_moves, bot_game, count_moves, kernels
from litera.bag.play.kernels import games_seed, tile_set, word_index
from litera.bag.play.moves import read_rack
from litera.bag.play.selfplay.matches import Match
from litera.words import Lexicon
from tests.bag.play.worlds import ENGLISH, all_moves, english_setup, random_setup


def positions_of(game):
    """Each turn with the board, the rack and the played words that it began with."""
    setup, played = game.setup, set()
    board = Board(setup.alphabet, setup.rules.rows, setup.rules.cols)
    if game.opening_word:
        played.add(code := setup.alphabet.encode(game.opening_word))
        row, col = setup.rules.centre
        for place, number in enumerate(code):
            board = board.with_tile((row, col - len(code) // 2 + place), number)
    for turn in game.turns:
        yield turn, board, read_rack(turn.rack, setup.alphabet), set(played)
        board = turn.board
        played.update(setup.alphabet.encode(word) for word, _ in turn.words)


def scored(moves):
    return Counter((move, move.score) for move in moves)


@pytest.mark.parametrize("seed", range(40))
def test_the_generator_finds_what_brute_force_does(seed):
    setup = random_setup(seed)
    for turn, board, rack, played in positions_of(bot_game(setup, seed=seed)):
        expected = all_moves(setup, board, rack, played)
        scores = sorted((move.score for move in expected), reverse=True)
        position = Position(board.rows, turn.rack, [setup.alphabet.spell(code) for code in played])
        assert scored(best_moves(setup, position, limit=10_000)) == scored(expected)
        assert [move.score for move in best_moves(setup, position, limit=3)] == scores[:3]
        (count,) = count_moves(setup, [position])
        assert vars(count) == {
            "moves": len(scores),
            "best": max([0, *scores]),
            "score_sum": sum(scores),
        }


@pytest.mark.parametrize("seed", range(100, 130))
def test_the_greedy_bot_plays_top_lines_until_there_are_none(seed):
    setup = random_setup(seed, multi_word=True, rack=5, words=25)
    for turn, *position in positions_of(bot_game(setup, seed=seed)):
        for done, line in enumerate([*turn.moves, None]):
            options = all_moves(setup, *position, turn.moves[:done], turn.take_back)
            assert max((move.score for move in options), default=None) == (line and line.score)


def test_pruning_never_loses_the_best_move_of_a_large_list():
    """Enough words for both ways of finding candidates, and racks with up to five blanks."""
    for seed in range(25):
        setup = random_setup(seed, words=3000, side=9, rack=8, opening_word=0)
        for turn, board, *_ in positions_of(bot_game(setup, seed=seed)):
            position = Position(board.rows, turn.rack)
            (count,) = count_moves(setup, [position])
            assert [move.score for move in best_moves(setup, position, limit=1)] == [count.best][
                : count.moves
            ]


@pytest.mark.usefixtures("short_lessons")
@pytest.mark.parametrize("bot", ["greedy", "strong", "expert"])
def test_whole_games_replay_through_game_with_the_same_words_and_scores(bot):
    seen = Counter()
    seeds = range(60 if bot == "expert" else 120)
    setups = [random_setup(seed, words=150, side=9, rack=7) for seed in seeds]
    for seed, setup in enumerate([*setups, *[english_setup()] * 10]):
        records = Match.of(setup, bot).play(
            [tile_set(setup.bag)], games_seed(seed), range(1), Control()
        )
        game, (record,) = bot_game(setup, seed=seed, bot=bot), records.games
        assert game.over
        assert game.scores == (record["first_score"], record["second_score"])
        assert len(game.turns) == record["turns"]
        assert sum(len(turn.laid) for turn in game.turns) == record["tiles_played"]
        words = [word for turn in game.turns for word, _ in turn.words]
        assert sorted(words) == sorted(setup.lexicon.words[word] for word in records.words)
        assert all(turn.score == sum(move.score for move in turn.moves) for turn in game.turns)
        assert waits_of(game) == {
            name: (tile["waited"], tile["stuck"])
            for name, tile in zip([*setup.bag.letters, "?"], records.tiles[0], strict=True)
            if tile["waited"]
        }
        seen[game.ending] += 1
        seen["lines"] += any(len(turn.moves) > 1 for turn in game.turns)
        seen["take back"] += any(turn.take_back for turn in game.turns)
        seen["exchange"] += any(turn.exchanged for turn in game.turns)
    assert len(seen) == 7
    assert min(seen.values()) >= 2


def waits_of(game):
    """For each tile, the turns that it began on a rack, and how many saw a fourth begin."""
    ages, waits = ({}, {}), {}
    for turn, before, rack, _ in positions_of(game):
        own = ages[turn.player]
        for tile, count in Counter(rack).items():
            own[tile] = [age + 1 for age in [*own.get(tile, []), *[0] * count][:count]]
            waited, stuck = waits.get(tile, (0, 0))
            waits[tile] = waited + count, stuck + own[tile].count(4)
        letters, after = game.setup.bag.letters, turn.board
        gone = Counter("?" if s in after.blanks else letters[after.tiles[s]] for s in turn.laid)
        gone += Counter(read_rack(turn.exchanged, game.setup.alphabet))
        if turn.take_back:
            gone += Counter([letters[before.tiles[turn.take_back]]])
            gone -= Counter("?")
        for tile, count in gone.items():
            del own[tile][:count]
    return waits


def test_a_long_list_is_indexed_once_and_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    builds, build = [], native.build_index
    monkeypatch.setattr(native, "build_index", lambda *args: builds.append(1) or build(*args))
    words = map("".join, itertools.product("ACENORST", repeat=5))
    setup = replace(english_setup(), lexicon=Lexicon.from_words(words, ENGLISH))

    def count():
        kernels._kept_index.cache_clear()
        return next(count_moves(setup, [Position((), "ACENO")])).moves

    assert (count(), count(), len(builds)) == (5 * 120, 5 * 120, 1)
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-100] + bytes(100))
    assert (count(), len(builds)) == (5 * 120, 2)


def test_the_bindings_refuse_what_would_break_the_kernel():
    setup = english_setup()
    index, rules = word_index(setup.lexicon.packed, setup.rules), native.Rules(setup.rules)
    empty = bytes([255]) * 225
    for squares, rack in (
        (empty[1:], b""),
        (b"\x64" + empty[1:], b""),
        (empty, b"\x41"),
        (empty, bytes(8)),
    ):
        with pytest.raises(ValueError, match=r"square|range|rack"):
            native.find_moves(
                index, rules, tile_set(setup.bag), squares, rack, b"", 1, False, Control()
            )
    with pytest.raises(ValueError, match="range"):
        native.build_index(b"\x00\x70\xff", 2, 15, Control())
    saved = native.build_index(setup.lexicon.packed, 2, 15, Control())
    for damaged in (b"", saved[:-8], saved[:-1], saved[:999] + b"\x7f" + saved[1000:]):
        with pytest.raises(ValueError, match="not a saved index"):
            native.WordIndex(damaged)
    with pytest.raises(ValueError, match="range"):
        native.TileSet([1, 1], [-1, 0], [1, 1])
