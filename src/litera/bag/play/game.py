"""A game for two, for game code to use: racks, turns, scores and the end."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from litera.bag.game_bags import FiniteBag, GameBag, InfiniteBag
from litera.bag.play.board import Board, Move, Square
from litera.bag.play.moves import Position, best_moves, read_rack
from litera.bag.play.referee import IllegalPlayError, judge_turn, rack_lacks
from litera.bag.play.setups import Setup
from litera.bag.tileset import BLANK
from litera.errors import InputError
from litera.messages import Message
from litera.rng import Rng, fresh_seed
from litera.words.alphabet import Code

Ending = Literal["empty rack", "scoreless turns", "target score", "turn limit"]

GAME_FORMAT = 1

_ENDINGS: dict[Ending, str] = {
    "empty rack": Message("ending_empty_rack", "empty rack"),
    "scoreless turns": Message("ending_scoreless_turns", "scoreless turns"),
    "target score": Message("ending_target_score", "target score"),
    "turn limit": Message("ending_turn_limit", "turn limit"),
}
_SCORELESS_TURNS = 6
_SCORELESS_TURNS_WITHOUT_EXCHANGE = 2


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


class Game:
    """Players are 0 and 1. A call that raises `IllegalPlayError` changes nothing.

    Tiles come from `seed`, or from a `bag` of your own. The rules' opening word is drawn from the
    list unless one is given, and takes no tiles from the bag.
    """

    def __init__(
        self,
        setup: Setup,
        *,
        seed: int | None = None,
        bag: GameBag | None = None,
        opening_word: str | None = None,
    ) -> None:
        seed = fresh_seed() if seed is None else seed
        kind = InfiniteBag if setup.rules.infinite_bag else FiniteBag
        self.setup = setup
        self.bag = kind(setup.bag, seed=seed) if bag is None else bag
        self.board = Board(setup.alphabet, setup.rules.rows, setup.rules.cols)
        self.turns: list[Turn] = []
        self.ending: Ending | None = None
        self._racks = [self.bag.draw(setup.rules.rack) for _ in range(2)]
        self._played: set[Code] = set()
        self.opening_word = self._open(opening_word, seed)

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return len(self.turns) % 2

    @property
    def over(self) -> bool:
        """Whether the game has ended; `ending` says how."""
        return self.ending is not None

    @property
    def racks(self) -> tuple[str, str]:
        """Each player's tiles in alphabetical order, with ? for a blank."""
        return self._spell(self._racks[0]), self._spell(self._racks[1])

    @property
    def scores(self) -> tuple[int, int]:
        """Each player's points, with the leftovers settled if the rules say so."""
        first, second = (sum(turn.score for turn in self.turns[n::2]) for n in range(2))
        if not (self.over and self.setup.rules.deduct_leftovers):
            return first, second
        return first + self._settlement(0), second + self._settlement(1)

    @property
    def position(self) -> Position:
        """What the player to move sees."""
        played = tuple(map(self.setup.alphabet.spell, sorted(self._played)))
        return Position(self.board.rows, self.racks[self.player], played)

    def best_moves(self, limit: int = 10) -> list[Move]:
        """The top-scoring lines that the player could begin the turn with."""
        return best_moves(self.setup, self.position, limit=limit)

    def judge(self, *moves: Move, take_back: Square | None = None) -> Turn:
        """The turn that `play` would make, without making it."""
        return self._judged(moves, take_back)[0]

    def play(self, *moves: Move, take_back: Square | None = None) -> Turn:
        """Lay the moves in order, having swapped a real tile for the blank at `take_back`."""
        turn, kept = self._judged(moves, take_back)
        self.board = turn.board
        self._played.update(map(self.board.code, self.board.words_through(turn.laid)))
        self._racks[self.player] = [*kept, *self.bag.draw(self.setup.rules.rack - len(kept))]
        return self._finish(turn)

    def exchange(self, tiles: Iterable[str]) -> Turn:
        """Swap tiles for new ones. The bag must hold a rackful."""
        written = tiles if isinstance(tiles, str) else " ".join(tiles)
        turn, returned = self._begin(), read_rack(written, self.setup.alphabet)
        held = Counter(self._racks[self.player])
        if not returned:
            raise IllegalPlayError("nothing_to_exchange", "Name the tiles to exchange, or pass.")
        if lacking := Counter(returned) - held:
            raise rack_lacks(" ".join(lacking))
        if not self.bag.holds(self.setup.rules.rack):
            raise IllegalPlayError(
                "bag_too_low_to_exchange", "An exchange needs a rackful of tiles in the bag."
            )
        kept = (held - Counter(returned)).elements()
        self._racks[self.player] = [*kept, *self.bag.exchange(returned)]
        return self._finish(replace(turn, exchanged=self._spell(returned)))

    def pass_turn(self) -> Turn:
        """Lay and swap nothing."""
        return self._finish(self._begin())

    def to_json(self) -> dict[str, Any]:
        """The record of the game so far."""
        return {
            "format": GAME_FORMAT,
            "bag": self.setup.name,
            "opening_word": self.opening_word,
            "scores": list(self.scores),
            "ending": self.ending,
            "turns": [turn.to_json() for turn in self.turns],
        }

    def __repr__(self) -> str:
        state = f"ended by {self.ending}" if self.over else f"player {self.player} to move"
        return f"<Game: {self.scores[0]} to {self.scores[1]}, {state}>"

    def _repr_svg_(self) -> str:
        from litera.bag.play.pictures import game_drawing

        return game_drawing(self).svg()

    def _open(self, word: str | None, seed: int) -> str | None:
        lexicon, length = self.setup.lexicon, self.setup.rules.opening_word
        if word is None and not length:
            return None
        if word is None:
            fitting = [code for code in lexicon.codes if len(code) == length]
            if not fitting:
                raise InputError(
                    "no_opening_word",
                    "{name} has no word of {length} letters to open with.",
                    name=lexicon.name,
                    length=length,
                )
            word = lexicon.alphabet.spell(Rng(seed, "opening word").choice(fitting))
        code, (row, col) = lexicon.alphabet.encode(word), self.setup.rules.centre
        move = Move(row, col - len(code) // 2, "across", word)
        tiles = [self.setup.bag.letters[number] for number in code]
        self.board = judge_turn(self.setup, self.board, tiles, self._played, [move]).board
        self._played.add(code)
        return lexicon.alphabet.spell(code)

    def _begin(self) -> Turn:
        if self.ending is not None:
            raise IllegalPlayError(
                "game_over", "The game is over: it ended by {ending}.", ending=_ENDINGS[self.ending]
            )
        return Turn(self.player, self.racks[self.player], self.board)

    def _judged(
        self, moves: tuple[Move, ...], take_back: Square | None
    ) -> tuple[Turn, tuple[str, ...]]:
        turn, rack = self._begin(), self._racks[self.player]
        # A square that came through JSON is a list.
        take_back = None if take_back is None else (take_back[0], take_back[1])
        scored = judge_turn(self.setup, self.board, rack, self._played, moves, take_back)
        made = {
            name: getattr(scored, name) for name in ("board", "score", "words", "laid", "bonus")
        }
        return replace(turn, moves=moves, take_back=take_back, **made), scored.kept

    def _finish(self, turn: Turn) -> Turn:
        self.turns.append(turn)
        self.ending = self._ending(turn.player)
        return turn

    def _ending(self, mover: int) -> Ending | None:
        rules = self.setup.rules
        can_exchange = self.bag.holds(rules.rack)
        patience = _SCORELESS_TURNS if can_exchange else _SCORELESS_TURNS_WITHOUT_EXCHANGE
        if not self._racks[mover]:
            return "empty rack"
        if len(self.turns) >= patience and not any(t.score for t in self.turns[-patience:]):
            return "scoreless turns"
        # The round is always finished, so that both have had as many turns.
        if mover == 1 and 0 < rules.target_score <= max(self.scores):
            return "target score"
        if mover == 1 and 0 < rules.max_turns <= len(self.turns) // 2:
            return "turn limit"
        return None

    def _settlement(self, player: int) -> int:
        """Each loses the value of their rack, and one who went out gains the other's loss."""
        own, other = (
            sum(self.setup.bag[tile].value for tile in rack if tile != BLANK)
            for rack in (self._racks[player], self._racks[1 - player])
        )
        return -own if self._racks[player] else other

    def _spell(self, tiles: Iterable[str]) -> str:
        order = (*self.setup.bag.letters, BLANK)
        return self.setup.bag.spell(sorted(tiles, key=order.index))
