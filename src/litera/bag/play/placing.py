"""From tiles as a player left them on the board to lines of play in an order that is legal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Any

from litera.bag.play import referee
from litera.bag.play.board import STEPS, Board, Move, Square, square_name
from litera.bag.play.referee import IllegalPlayError
from litera.bag.play.setups import Setup
from litera.bag.tileset import BLANK, find_tile
from litera.words.alphabet import Code

Placed = Mapping[Square, str] | Iterable[Sequence[Any] | Mapping[str, Any]]
"""Letters by square, or for each tile `(row, col, letter)` or an object with those keys. A blank
is in lower case, as on a `Board`, unless a fourth item or the key "blank" says otherwise."""

_KEYS = ("row", "col", "letter", "blank")


def lines_of(
    setup: Setup,
    board: Board,
    rack: Iterable[str],
    played: Set[Code],
    tiles: Placed,
    take_back: Square | None,
) -> tuple[list[Move], Square | None]:
    """The moves, and the square of a blank that its own letter was put on."""
    given = _read(setup, board, tiles)
    if take_back is None:
        swaps = (s for s in board.blanks if given.get(s) == (board.tiles[s], False))
        take_back = min(swaps, default=None)
    held = Counter(rack)
    if take_back is not None:
        board = referee.take_blank_back(setup, board, held, take_back)
        if given.get(take_back) == (board.tiles[take_back], False):
            del given[take_back]
    final, left = board, held.copy()
    for square, (number, blank) in given.items():
        if square in board.tiles:
            raise _taken(square)
        referee.give_up(left, BLANK if blank else setup.bag.letters[number], square)
        final = final.with_tile(square, number, blank=blank)
    if not given:
        return [], take_back
    _check_final(setup, final, sorted(given), played)
    search = _Ordering(setup, final, played, frozenset(given), set())
    if (moves := search.rest(board, held)) is not None:
        return moves, take_back
    if not setup.rules.multi_word:
        raise referee.one_line_only(max(given))
    furthest = max(sorted(search.reached, key=sorted), key=len)
    raise IllegalPlayError(
        "no_legal_order",
        "The tile at {square} cannot be laid: in any order, some line would not be a legal move.",
        square=square_name(min(given.keys() - furthest)),
    )


def _read(setup: Setup, board: Board, tiles: Placed) -> dict[Square, tuple[int, bool]]:
    given: dict[Square, tuple[int, bool]] = {}
    items: Any = tiles.items() if isinstance(tiles, Mapping) else tiles
    for item in items if isinstance(items, Iterable) else [items]:
        match [item.get(key) for key in _KEYS] if isinstance(item, Mapping) else item:
            case [int(row), int(col), str(letter), *flag] | [
                [int(row), int(col)],
                str(letter),
                *flag,
            ] if flag in ([], [None], [True], [False]):
                number = find_tile(setup.alphabet, letter)
            case _:
                number = None
        if number is None:
            raise IllegalPlayError(
                "not_a_placed_tile",
                "A placed tile is a row, a column and a letter of {alphabet}, not {value:.40}.",
                alphabet=setup.alphabet.name,
                value=repr(item),
            )
        if (row, col) not in board:
            raise IllegalPlayError(
                "tile_off_board",
                "The board has no square at row {row}, column {col}, counted from 0.",
                row=row,
                col=col,
            )
        if (row, col) in given:
            raise _taken((row, col))
        is_lower = letter.islower() and letter != setup.bag.letters[number]
        given[row, col] = number, is_lower if flag in ([], [None]) else bool(flag[0])
    return given


def _taken(square: Square) -> IllegalPlayError:
    return IllegalPlayError(
        "square_taken", "There is a tile at {square} already.", square=square_name(square)
    )


def _check_final(setup: Setup, final: Board, laid: list[Square], played: Set[Code]) -> None:
    """The faults that no order could mend, which are the ones that a player understands."""
    referee.check_joined(setup, final)
    rows, cols = map(set, zip(*laid, strict=True))
    if not setup.rules.multi_word and len(rows) > 1 and len(cols) > 1:
        raise referee.one_line_only(laid[-1])
    referee.check_words(setup, final, final.words_through(laid), set(played))


@dataclass(frozen=True)
class _Ordering:
    """Depth first, longest lines first. What may follow depends only on which tiles are down."""

    setup: Setup
    final: Board
    played: Set[Code]
    squares: frozenset[Square]
    reached: set[frozenset[Square]]

    def rest(self, board: Board, held: Counter[str]) -> list[Move] | None:
        laid = self.squares.intersection(board.tiles)
        if laid == self.squares:
            return []
        if laid in self.reached or (laid and not self.setup.rules.multi_word):
            return None
        self.reached.add(laid)
        taken = referee.words_taken(board, self.played, sorted(laid))
        for _, move in sorted(self._lines(board), key=lambda line: -line[0]):
            with suppress(IllegalPlayError):
                after, fresh = referee.lay_line(self.setup, board, left := held.copy(), move)
                referee.check_words(self.setup, after, after.words_through(fresh), set(taken))
                if (moves := self.rest(after, left)) is not None:
                    return [move, *moves]
        return None

    def _lines(self, board: Board) -> Iterator[tuple[int, Move]]:
        """Each stretch of a final word that could be laid next, with its number of new tiles."""
        final, waiting = self.final, sorted(self.squares.difference(board.tiles))
        for direction in STEPS:
            for chain in dict.fromkeys(final.chain(square, direction) for square in waiting):
                gaps = [n for n, square in enumerate(chain) if square not in board.tiles]
                edges = [-1, *gaps, len(chain)]
                for first, last in combinations_with_replacement(range(len(gaps)), 2):
                    line = chain[edges[first] + 1 : edges[last + 2]]
                    blanks = tuple(
                        n for n, s in enumerate(line) if s in final.blanks and s in waiting
                    )
                    yield last - first + 1, Move(*line[0], direction, final.spell(line), blanks)
