"""The moves of a position: the best ones, and how many there are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from litera._native import Control
from litera._native import bag as native
from litera.bag.play.board import Board, Move
from litera.bag.play.kernels import BLANK_NUMBER, move_of, tile_set, word_index
from litera.bag.play.referee import IllegalPlayError, check_board
from litera.bag.play.setups import Setup
from litera.bag.tileset import BLANK
from litera.checks import check_whole
from litera.errors import InputError
from litera.messages import Message
from litera.runs import Run, Runner
from litera.words.alphabet import Alphabet
from litera.words.lexicon import pack
from litera.words.tiles import write_tile

MAX_MOVES_LISTED = 10_000

_EMPTY, _BLANK_ON_BOARD = 255, 128
_POSITIONS_A_SHARD = 32


@dataclass(frozen=True, repr=False)
class Position:
    """A board, as `Board.from_rows` reads it, and a rack, with ? for a blank.

    Words on the board count as played; `played` adds those that have grown into others since.
    `where` names the position in messages.
    """

    board: Sequence[str]
    rack: str
    played: Sequence[str] = ()
    where: str = field(default="", compare=False)

    def __repr__(self) -> str:
        letters = sum(map(str.isalpha, "".join(self.board)))
        return f"<Position: {letters} letters on the board, and the rack {self.rack:.100}>"


@dataclass(frozen=True)
class MoveCount:
    """How many lines of play there are, the top score, and the sum of all their scores."""

    moves: int
    best: int
    score_sum: int


def best_moves(
    setup: Setup,
    position: Position,
    *,
    limit: int = 10,
    unlisted_words: bool = False,
    run: Run | None = None,
) -> list[Move]:
    """The top-scoring lines of play, best first. On an empty board only those across are listed.

    Raises `InputError` for an illegal position; `unlisted_words` lets the board hold any words.

    >>> from litera.bag.play import load_setups
    >>> (setup,) = load_setups(["cat", "at"], rules="scrabble-en")
    >>> [(move.word, move.score) for move in best_moves(setup, Position([], "ACT"), limit=1)]
    [('CAT', 10)]
    """
    check_whole("limit", limit, 1, MAX_MOVES_LISTED)
    question, finder = question_of(setup, position, unlisted_words), _Finder(setup)
    return Runner(run).watch(
        Message("stage_finding_moves", "Finding moves"),
        lambda control: finder.best(question, limit, control),
    )


def count_moves(
    setup: Setup,
    positions: Sequence[Position],
    *,
    unlisted_words: bool = False,
    run: Run | None = None,
) -> Iterator[MoveCount]:
    """A count for each position in turn. All are checked before the first is counted.

    >>> from litera.bag.play import load_setups
    >>> (setup,) = load_setups(["cat", "at"], rules="scrabble-en")
    >>> list(count_moves(setup, [Position([], "AT")]))
    [MoveCount(moves=2, best=4, score_sum=8)]
    """
    runner, questions = Runner(run), []
    for done, position in enumerate(positions):
        runner.report(
            Message("stage_checking_positions", "Checking positions"), done, len(positions)
        )
        questions.append(question_of(setup, position, unlisted_words))
    starts = range(0, len(questions), _POSITIONS_A_SHARD)
    shards = [questions[start : start + _POSITIONS_A_SHARD] for start in starts]
    counted = runner.map(
        Message("stage_counting_moves", "Counting moves"), _Finder(setup).count, shards
    )
    return (count for counts in counted for count in counts)


def read_rack(text: str, alphabet: Alphabet) -> list[str]:
    """The tiles of a rack in any case. Erudit's star is a blank too."""
    code, blanks = alphabet.encode_rack(text)
    return [*(write_tile(alphabet.tiles[number]) for number in code), *[BLANK] * blanks]


# The squares, the rack and the played words, as the kernel takes them.
_Question = tuple[bytes, bytes, bytes]


def question_of(setup: Setup, position: Position, unlisted_words: bool) -> _Question:
    alphabet, rules = setup.alphabet, setup.rules
    try:
        board = Board.from_rows(position.board, alphabet, rules)
        check_board(setup, board, unlisted_words=unlisted_words)
        rack = read_rack(position.rack, alphabet)
        if len(rack) > rules.rack:
            raise IllegalPlayError(
                "rack_too_large",
                "The rack has {count} tiles; the rules allow {most}.",
                count=len(rack),
                most=rules.rack,
            )
        played = pack([alphabet.encode(word) for word in position.played])
    except InputError as error:
        raise (error.at(position.where) if position.where else error) from None
    squares = bytearray([_EMPTY] * (rules.rows * rules.cols))
    for (row, col), number in board.tiles.items():
        squares[row * rules.cols + col] = number + _BLANK_ON_BOARD * ((row, col) in board.blanks)
    tiles = (BLANK_NUMBER if tile == BLANK else alphabet.encode(tile)[0] for tile in rack)
    return bytes(squares), bytes(tiles), played


@dataclass(frozen=True)
class _Finder:
    setup: Setup

    def best(self, question: _Question, limit: int, control: Control) -> list[Move]:
        found, _, _ = native.find_moves(*self._table(control), *question, limit, False, control)
        return [move_of(move, self.setup.alphabet) for move in found]

    def count(self, questions: Sequence[_Question], control: Control) -> list[MoveCount]:
        table = self._table(control)
        answers = (native.find_moves(*table, *question, 1, True, control) for question in questions)
        return [
            MoveCount(moves, best[0][-1] if best else 0, total) for best, moves, total in answers
        ]

    def _table(self, control: Control) -> tuple[native.WordIndex, native.Rules, native.TileSet]:
        setup = self.setup
        index = word_index(setup.lexicon.packed, setup.rules, control)
        return index, native.Rules(setup.rules), tile_set(setup.bag)
