"""A game for two to four, for game code to use: racks, turns, scores and the end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal

from litera.bag.game_bags import FiniteBag, GameBag, InfiniteBag
from litera.bag.play.board import Board, Move, Square
from litera.bag.play.formats.games import GAME_FORMAT, SavedGame, gcg_text
from litera.bag.play.kernels import NativeTurn, move_of, tiles_of
from litera.bag.play.moves import Position, best_moves, read_rack
from litera.bag.play.placing import Placed, lines_of
from litera.bag.play.referee import IllegalPlayError, judge_turn, rack_lacks
from litera.bag.play.selfplay.bots import Bot, Player, Vocabulary, trained
from litera.bag.play.setups import Setup
from litera.bag.play.turns import Turn, planned_turns
from litera.bag.tileset import BLANK
from litera.checks import check, check_whole
from litera.errors import InputError, SettingsError
from litera.messages import Message
from litera.rng import Rng, fresh_seed
from litera.runs import Run, Runner
from litera.words.alphabet import Code

Ending = Literal["empty rack", "scoreless turns", "target score", "turn limit"]

MAX_PLAYERS = 4

_ENDINGS: dict[Ending, str] = {
    "empty rack": Message("ending_empty_rack", "empty rack"),
    "scoreless turns": Message("ending_scoreless_turns", "scoreless turns"),
    "target score": Message("ending_target_score", "target score"),
    "turn limit": Message("ending_turn_limit", "turn limit"),
}
_MOVE_PARTS = tuple[int, int, str, Sequence[int]]
_SCORELESS_ROUNDS = 3
_SCORELESS_ROUNDS_WITHOUT_EXCHANGE = 1


class Game:
    """The `players` count from 0. A call that raises `IllegalPlayError` changes nothing.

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
        players: int = 2,
    ) -> None:
        check("setup", setup, Setup)
        check("bag", bag, GameBag | None)
        check("opening_word", opening_word, str | None)
        check_whole("players", players, 2, MAX_PLAYERS)
        seed = fresh_seed() if seed is None else seed
        if bag is None and setup.rules.infinite_bag:
            bag = InfiniteBag(setup.bag, seed=seed, blank_cap=setup.rules.blank_cap)
        self._seat(setup, FiniteBag(setup.bag, seed=seed) if bag is None else bag, players)
        if players > 2 and not self.bag.holds(setup.rules.rack * players):
            raise SettingsError(
                "bag_too_small_for_players",
                "The bag has too few tiles to deal {players} racks.",
                players=players,
            )
        self._racks = [self.bag.draw(setup.rules.rack) for _ in range(players)]
        self.opening_word = self._open(opening_word, seed)

    def _seat(self, setup: Setup, bag: GameBag, players: int) -> None:
        self.setup, self.bag, self.players = setup, bag, players
        self.board = Board(setup.alphabet, setup.rules.rows, setup.rules.cols)
        self.turns: list[Turn] = []
        self.ending: Ending | None = None
        self._played: set[Code] = set()

    @classmethod
    def from_json(cls, setup: Setup, saved: object) -> "Game":
        """The game of `to_json`, which goes on with the very draws that it would have made.

        The setup must have the same bag and rules. Its list may have been edited.
        """
        check("setup", setup, Setup)
        read, game = SavedGame.from_json(setup, saved), cls.__new__(cls)
        check_whole("players", len(read.racks), 2, MAX_PLAYERS)
        game._seat(setup, read.bag, len(read.racks))
        game._racks = [read_rack(rack, setup.alphabet) for rack in read.racks]
        game.opening_word = read.opening_word and game._open(read.opening_word, 0, trusted=True)
        for rack, moves, take_back, exchanged in read.turns:
            turn = Turn(game.player, rack, game.board, exchanged=exchanged)
            if moves:
                held = read_rack(rack, setup.alphabet)
                scored = judge_turn(
                    setup, game.board, held, set(), moves, take_back, trusted_words=True
                )
                turn = turn.having_played(moves, take_back, scored)
            game._record(turn)
        game.ending = game._ending(game.turns[-1].player) if game.turns else None
        return game

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return len(self.turns) % self.players

    @property
    def over(self) -> bool:
        """Whether the game has ended; `ending` says how."""
        return self.ending is not None

    @property
    def racks(self) -> tuple[str, ...]:
        """Each player's tiles in alphabetical order, with ? for a blank."""
        return tuple(map(self._spell, self._racks))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points, with the leftovers settled if the rules say so."""
        settled = self.over and self.setup.rules.deduct_leftovers
        return tuple(
            sum(turn.score for turn in self.turns[n :: self.players])
            + settled * self._settlement(n)
            for n in range(self.players)
        )

    @property
    def position(self) -> Position:
        """What the player to move sees."""
        played = tuple(map(self.setup.alphabet.spell, sorted(self._played)))
        return Position(self.board.rows, self.racks[self.player], played)

    def best_moves(self, limit: int = 10) -> list[Move]:
        """The top-scoring lines that the player could begin the turn with."""
        return best_moves(self.setup, self.position, limit=limit, unlisted_words=True)

    def judge(self, *moves: Move, take_back: Square | None = None) -> Turn:
        """The turn that `play` would make, without making it."""
        return self._judged(moves, take_back)[0]

    def play(self, *moves: Move, take_back: Square | None = None) -> Turn:
        """Lay the moves in order, having swapped a real tile for the blank at `take_back`."""
        turn, kept = self._judged(moves, take_back)
        self._racks[self.player] = [*kept, *self.bag.draw(self.setup.rules.rack - len(kept))]
        return self._finish(turn)

    def arrange(self, tiles: Placed, *, take_back: Square | None = None) -> Turn:
        """The turn that `place` would make, without making it."""
        self._begin()
        rack, square = self._racks[self.player], _square(take_back)
        moves, square = lines_of(self.setup, self.board, rack, self._played, tiles, square)
        return self.judge(*moves, take_back=square)

    def place(self, tiles: Placed, *, take_back: Square | None = None) -> Turn:
        """Play tiles given as `(row, col, letter)` in any order, with a blank in lower case.

        A real tile on a blank of its letter takes that blank back.
        """
        turn = self.arrange(tiles, take_back=take_back)
        return self.play(*turn.moves, take_back=turn.take_back)

    def bot_turn(
        self,
        bot: Bot = "greedy",
        *,
        vocabulary: Vocabulary = None,
        play: bool = True,
        run: Run | None = None,
    ) -> Turn:
        """Make the bot's whole turn for the player to move; with `play=False`, only return it.

        The expert's first turn with a new bag, list or rules takes some seconds, as it learns.
        """
        self._begin()
        rules, runner = self.setup.rules, Runner(run)
        (player,) = trained(runner, [(Player.of(self.setup, bot, vocabulary), self.setup)])
        is_last_round = self._ends_with_round(len(self.turns) // self.players + 1) is not None
        outlook = self.bag.holds(rules.rack), self.bag.holds(1) and not is_last_round
        chosen, _ = planned_turns(runner, self.setup, self.position, player, *outlook)
        return make_turn(self, chosen, play=play)

    def exchange(self, tiles: Iterable[str]) -> Turn:
        """Swap tiles for new ones. The bag must hold a rackful."""
        listed = list(tiles) if isinstance(tiles, Iterable) else tiles
        check("tiles", listed, Sequence[str])
        written = tiles if isinstance(tiles, str) else " ".join(listed)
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

    def to_json(self, *, compact: bool = False) -> dict[str, Any]:
        """The record of the game so far, and all that `from_json` needs; if `compact`, only that.

        Its "state" holds the racks and foretells the draws: keep it from players.
        """
        past = [(turn.rack, turn.moves, turn.take_back, turn.exchanged) for turn in self.turns]
        state = SavedGame(self.bag, self.racks, self.opening_word, past).to_json(self.setup)
        record = {
            "bag": self.setup.name,
            "opening_word": self.opening_word,
            "scores": list(self.scores),
            "ending": self.ending,
            "turns": [] if compact else [turn.to_json() for turn in self.turns],
        }
        return {"format": GAME_FORMAT, **({} if compact else record), "state": state}

    def to_gcg(self, names: Sequence[str] = ("Player 1", "Player 2")) -> str:
        """The game as Quackle and Macondo read it. Raises `InputError` for what GCG cannot say:
        more than two players, an opening word, several lines in a turn, or a blank taken back."""
        return gcg_text(self, names)

    def __repr__(self) -> str:
        state = f"ended by {self.ending}" if self.over else f"player {self.player} to move"
        return f"<Game: {' to '.join(map(str, self.scores))}, {state}>"

    def _repr_svg_(self) -> str:
        from litera.bag.play.pictures import game_drawing

        return game_drawing(self).svg()

    def _open(self, word: str | None, seed: int, *, trusted: bool = False) -> str | None:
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
        self.board = judge_turn(
            self.setup, self.board, tiles, self._played, [move], trusted_words=trusted
        ).board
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
        take_back = _square(take_back)
        for move in moves:
            check("moves", move, Move)
            check("moves", (move.row, move.col, move.word, move.blanks), _MOVE_PARTS)
        scored = judge_turn(self.setup, self.board, rack, self._played, moves, take_back)
        return turn.having_played(moves, take_back, scored), scored.kept

    def _record(self, turn: Turn) -> None:
        self.turns.append(turn)
        self.board = turn.board
        self._played.update(map(self.board.code, self.board.words_through(turn.laid)))

    def _finish(self, turn: Turn) -> Turn:
        self._record(turn)
        self.ending = self._ending(turn.player)
        return turn

    def _ending(self, mover: int) -> Ending | None:
        rules = self.setup.rules
        can_exchange = self.bag.holds(rules.rack)
        rounds = _SCORELESS_ROUNDS if can_exchange else _SCORELESS_ROUNDS_WITHOUT_EXCHANGE
        patience = rounds * self.players
        if not self._racks[mover]:
            return "empty rack"
        if len(self.turns) >= patience and not any(t.score for t in self.turns[-patience:]):
            return "scoreless turns"
        # The round is always finished, so that all have had as many turns.
        return self._ends_with_round(len(self.turns) // self.players) if self.player == 0 else None

    def _ends_with_round(self, number: int) -> Ending | None:
        if 0 < self.setup.rules.target_score <= max(self.scores):
            return "target score"
        return "turn limit" if 0 < self.setup.rules.max_turns <= number else None

    def _settlement(self, player: int) -> int:
        """Each loses the value of their rack, and one who went out gains the others' losses."""
        left = [
            sum(self.setup.bag[tile].value for tile in rack if tile != BLANK)
            for rack in self._racks
        ]
        return -left[player] if self._racks[player] else sum(left)

    def _spell(self, tiles: Iterable[str]) -> str:
        order = (*self.setup.bag.letters, BLANK)
        return self.setup.bag.spell(sorted(tiles, key=order.index))


def _square(take_back: Square | None) -> Square | None:
    """A square that came through JSON is a list."""
    check("take_back", take_back, Square | None)
    return None if take_back is None else (take_back[0], take_back[1])


def make_turn(game: Game, planned: NativeTurn, *, play: bool = True) -> Turn:
    """A kernel's turn, which the game judges as it would anyone's."""
    (take_back, lines, kept), setup = planned, game.setup
    if lines:
        moves = (move_of(line, setup.alphabet) for line in lines)
        return (game.play if play else game.judge)(*moves, take_back=take_back)
    returned = Counter(game._racks[game.player]) - Counter(tiles_of(kept, setup.bag))
    if not play:
        return replace(game._begin(), exchanged=game._spell(returned.elements()))
    return game.exchange(returned.elements()) if returned else game.pass_turn()
