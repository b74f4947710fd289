"""Whole turns, which may have several lines of play, and the best ones of a position."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from litera._native import bag as native
from litera.bag.play.board import Board, Move, Square
from litera.bag.play.kernels import NativeTurn, move_of, tile_set, watched_index
from litera.bag.play.moves import MAX_MOVES_LISTED, Position, question_of, read_rack
from litera.bag.play.referee import IllegalPlayError, ScoredPlay, judge_turn
from litera.bag.play.selfplay.bots import Player
from litera.bag.play.setups import Setup
from litera.checks import check_whole
from litera.messages import Message
from litera.runs import Run, Runner

# A modest first line often opens the best turn.
_SPARE_FIRST_LINES = 300


@dataclass(frozen=True, repr=False)
class Turn:
    """One player's turn: `rack` as it began, and `board` as it ended.

    With no `moves` it is an exchange of the `exchanged` tiles, or else a pass. `words` are those
    that it made or changed, each with its score, and `laid` are the squares that it filled.
    """

    player: int
    rack: str
    board: Board
    score: int = 0
    moves: tuple[Move, ...] = ()
    words: tuple[tuple[str, int], ...] = ()
    laid: tuple[Square, ...] = ()
    bonus: int = 0
    take_back: Square | None = None
    exchanged: str = ""

    def __repr__(self) -> str:
        made = " ".join(word for word, _ in self.words) or (
            "exchange" if self.exchanged else "pass"
        )
        return f"<Turn of player {self.player}: {made:.200} for {self.score}>"

    def to_json(self) -> dict[str, Any]:
        """One of the `turns` of `Game.to_json`."""
        return {
            **vars(self),
            "board": list(self.board.rows),
            "moves": [move.to_json() for move in self.moves],
            "words": [{"word": word, "score": score} for word, score in self.words],
        }

    def having_played(
        self, moves: Sequence[Move], take_back: Square | None, scored: ScoredPlay
    ) -> "Turn":
        """This turn with its moves, and what the referee made of them."""
        made = {
            name: getattr(scored, name) for name in ("board", "score", "words", "laid", "bonus")
        }
        return replace(self, moves=tuple(moves), take_back=take_back, **made)


def best_turns(
    setup: Setup,
    position: Position,
    *,
    limit: int = 10,
    unlisted_words: bool = False,
    run: Run | None = None,
) -> list[Turn]:
    """High-scoring whole turns, best first: each of the top few hundred lines, followed by the
    best next line for as long as the rules allow. A better turn may exist.

    >>> from litera.bag.play import load_setups
    >>> (setup,) = load_setups(["cat", "to"], bags=["scrabble-en"], rules="erudit")
    >>> [word for word, _ in best_turns(setup, Position([], "ACOT"))[0].words]
    ['CAT', 'TO']
    """
    check_whole("limit", limit, 1, MAX_MOVES_LISTED)
    question_of(setup, position, unlisted_words)
    runner, alphabet = Runner(run), setup.alphabet
    player = Player("greedy", setup.lexicon, (limit + _SPARE_FIRST_LINES, [0], 0))
    tried: list[NativeTurn] = []
    for takes_back in {False, setup.rules.blank_take_back}:
        variant = replace(setup, rules=replace(setup.rules, blank_take_back=takes_back))
        tried += planned_turns(runner, variant, position, player, False, False)[1]
    board, rack = Board.from_rows(position.board, alphabet, setup.rules), position.rack
    held, turns = read_rack(rack, alphabet), dict[tuple[str, ...], Turn]()
    for take_back, lines, _ in sorted(tried, key=lambda turn: -sum(line[-1] for line in turn[1])):
        moves = [move_of(line, alphabet) for line in lines]
        with suppress(IllegalPlayError):  # Some leave the blank that they took back unplayed.
            scored = judge_turn(setup, board, held, set(), moves, take_back)
            turn = Turn(0, setup.bag.spell(held), board).having_played(moves, take_back, scored)
            turns.setdefault(scored.board.rows, turn)
        if len(turns) == limit:
            break
    return list(turns.values())


def planned_turns(
    runner: Runner,
    setup: Setup,
    position: Position,
    player: Player,
    may_exchange: bool,
    draws_again: bool,
) -> tuple[NativeTurn, list[NativeTurn]]:
    """The player's choice, and all the turns that it tried."""
    rules, question = setup.rules, question_of(setup, position, unlisted_words=True)
    index = watched_index(runner, player.words.packed, rules)
    table = index, native.Rules(rules), tile_set(setup.bag)
    style = player.style(player.words, rules)
    return runner.watch(
        Message("stage_planning_turn", "Planning a turn"),
        lambda control: native.plan_turn(
            *table, *question, style, may_exchange, draws_again, control
        ),
    )
