"""What is legal and what it scores. This is the definition; cpp/bag is its fast twin."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from math import prod

from litera.bag.play.board import (
    STEPS,
    Board,
    Chain,
    Move,
    Square,
    neighbours,
    square_name,
    square_named,
)
from litera.bag.play.rules import PREMIUMS
from litera.bag.play.setups import Setup
from litera.bag.tileset import BLANK
from litera.errors import InputError
from litera.messages import Message, caption
from litera.words.alphabet import Code


class IllegalPlayError(InputError):
    """A move or a position breaks the rules. The message says which, and `code` names it."""

    @property
    def square(self) -> Square | None:
        """The row and column at fault, from 0, where one is. `details` has its name, such as H8."""
        if "col" in self.details:  # A square off the board has no name.
            return self.details["row"], self.details["col"]
        return square_named(self.details.get("square", ""))


@dataclass(frozen=True)
class ScoredPlay:
    """What a legal turn comes to. `words` are in their final form, each with its score."""

    board: Board
    kept: tuple[str, ...]
    laid: tuple[Square, ...]
    words: tuple[tuple[str, int], ...]
    bonus: int

    @property
    def score(self) -> int:
        return sum(score for _, score in self.words) + self.bonus


def judge_turn(
    setup: Setup,
    board: Board,
    rack: Iterable[str],
    played: Set[Code],
    moves: Sequence[Move],
    take_back: Square | None = None,
    *,
    trusted_words: bool = False,
) -> ScoredPlay:
    """Lay the moves in order; each must be legal as it is laid. `played` are the game's words.

    `trusted_words` is for a turn of the past, which stands although the list has changed.
    """
    if not moves:
        raise IllegalPlayError(
            "turn_without_move", "A turn needs a move; otherwise exchange or pass."
        )
    if len(moves) > 1 and not setup.rules.multi_word:
        raise one_line_only((moves[1].row, moves[1].col))
    held = Counter(rack)
    own_blanks = held[BLANK]
    if take_back is not None:
        board = take_blank_back(setup, board, held, take_back)
    laid: list[Square] = []
    for move in moves:
        taken = words_taken(board, played, laid)
        board, squares = lay_line(setup, board, held, move)
        if not trusted_words:
            check_words(setup, board, board.words_through(squares), taken)
        laid += squares
    if take_back is not None and held[BLANK] > own_blanks:
        raise IllegalPlayError(
            "taken_blank_unplayed",
            "A blank that is taken back must be played in the same turn.",
            square=square_name(take_back),
        )
    words = tuple(
        (board.spell(chain), _word_score(setup, board, chain, laid))
        for chain in board.words_through(laid)
    )
    bonus = setup.rules.all_tiles_bonus if len(laid) == setup.rules.rack else 0
    return ScoredPlay(board, tuple(held.elements()), tuple(laid), words, bonus)


def check_board(setup: Setup, board: Board, *, unlisted_words: bool = False) -> None:
    """Raises `IllegalPlayError` for a board that no game could reach."""
    if not board.tiles:
        return
    check_joined(setup, board)
    if len(board.blanks) > (most := setup.rules.most_blanks(setup.bag.blanks)):
        raise IllegalPlayError(
            "too_many_blanks",
            "The board has {count} blanks, but the bag only {most}. Lower case means a "
            "blank: write real tiles in capitals.",
            count=len(board.blanks),
            most=most,
        )
    for chain in [] if unlisted_words else board.words_through(sorted(board.tiles)):
        if fault := _unlisted(setup, board, chain):
            raise IllegalPlayError(
                "board_word_unlisted", "{fault} `unlisted_words` lets it stand.", fault=fault
            )


def check_joined(setup: Setup, board: Board) -> None:
    """The board's tiles must be one group of words, through the centre."""
    centre, squares = setup.rules.centre, sorted(board.tiles)
    if centre not in board.tiles:
        raise IllegalPlayError(
            "centre_empty",
            "The board has tiles, but none on the centre, {square}.",
            square=square_name(centre),
        )
    if apart := sorted(set(squares) - joined_to(board, centre)):
        raise IllegalPlayError(
            "tile_not_joined",
            "The tile at {square} is not joined to the centre.",
            square=square_name(apart[0]),
        )
    if len(squares) == 1:
        raise IllegalPlayError(
            "lone_tile", "The tile at {square} is not part of a word.", square=square_name(centre)
        )


def rack_lacks(tiles: str, square: Square | None = None) -> IllegalPlayError:
    place = {"square": square_name(square)} if square else {}
    return IllegalPlayError("rack_lacks", "The rack lacks {tiles}.", tiles=tiles, **place)


def one_line_only(square: Square) -> IllegalPlayError:
    return IllegalPlayError(
        "one_line_a_turn",
        "These rules allow one line of play in a turn.",
        square=square_name(square),
    )


def words_taken(board: Board, played: Set[Code], laid: Sequence[Square]) -> set[Code]:
    """Those of earlier turns, and those that this turn has made so far."""
    return {*played, *map(board.code, board.words_through(laid))}


def take_blank_back(setup: Setup, board: Board, held: Counter[str], square: Square) -> Board:
    if not setup.rules.blank_take_back:
        raise IllegalPlayError(
            "blank_take_back_off",
            "These rules do not allow taking a blank back.",
            square=square_name(square),
        )
    if square not in board.blanks:
        raise IllegalPlayError(
            "no_blank_there", "There is no blank at {square}.", square=square_name(square)
        )
    give_up(held, setup.bag.letters[board.tiles[square]], square)
    held[BLANK] += 1
    return board.with_tile(square, board.tiles[square])


def lay_line(
    setup: Setup, board: Board, held: Counter[str], move: Move
) -> tuple[Board, list[Square]]:
    """The board with the move's tiles, and their squares."""
    if move.direction not in STEPS:
        raise IllegalPlayError(
            "bad_direction",
            "A move goes across or down, not {direction!r}.",
            direction=move.direction,
        )
    code = setup.alphabet.encode(move.word)
    name = caption("{word} at {place}", word=setup.alphabet.spell(code), place=move.place)
    line = move.squares(len(code))
    named = {"move": name, "square": square_name((move.row, move.col))}
    if not all(square in board for square in line):
        raise IllegalPlayError("move_off_board", "{move} runs off the board.", **named)
    fresh = [square for square in line if square not in board.tiles]
    if not fresh:
        raise IllegalPlayError("move_lays_nothing", "{move} lays no tile.", **named)
    if not board.tiles and setup.rules.centre not in fresh:
        raise IllegalPlayError(
            "move_misses_centre",
            "{move} does not cover the centre, as the first word must.",
            **named,
        )
    if board.tiles and not any(n in board.tiles for square in fresh for n in neighbours(square)):
        raise IllegalPlayError("move_touches_nothing", "{move} touches no tile.", **named)
    if not all(0 <= place < len(line) and line[place] in fresh for place in move.blanks):
        raise IllegalPlayError(
            "move_blank_misplaced", "{move} names a blank where it lays no tile.", **named
        )
    for place, (square, number) in enumerate(zip(line, code, strict=True)):
        if square in fresh:
            give_up(held, BLANK if place in move.blanks else setup.bag.letters[number], square)
            board = board.with_tile(square, number, blank=place in move.blanks)
        elif board.tiles[square] != number:
            raise IllegalPlayError(
                "move_does_not_fit",
                "{move} does not fit the tile at {square}.",
                move=name,
                square=square_name(square),
            )
    if (whole := board.chain(line[0], move.direction)) != line:
        raise IllegalPlayError(
            "move_is_part_of_word",
            "{move} is only a part of {word}.",
            **named,
            word=board.spell(whole),
        )
    if len(line) == 1:
        raise IllegalPlayError(
            "move_of_one_letter", "{move} is one letter: name the word that it makes.", **named
        )
    return board, fresh


def give_up(held: Counter[str], tile: str, square: Square) -> None:
    if not held[tile]:
        raise rack_lacks(caption("a blank") if tile == BLANK else tile, square)
    held[tile] -= 1


def check_words(setup: Setup, board: Board, chains: list[Chain], taken: set[Code]) -> None:
    shortest = setup.rules.min_word_length
    for chain in chains:
        if fault := _unlisted(setup, board, chain):
            raise IllegalPlayError(fault)
        if len(chain) < shortest:
            raise IllegalPlayError(
                "played_word_too_short",
                "{word} has fewer than {shortest} letters.",
                word=board.spell(chain),
                shortest=shortest,
                square=square_name(chain[0]),
            )
        if board.code(chain) in taken and not setup.rules.repeats:
            raise IllegalPlayError(
                "word_played_already",
                "{word} has been played already.",
                word=board.spell(chain),
                square=square_name(chain[0]),
            )
        taken.add(board.code(chain))


def _unlisted(setup: Setup, board: Board, chain: Chain) -> Message | None:
    if setup.lexicon.find_code(board.code(chain)) is not None:
        return None
    return Message(
        "played_word_unlisted",
        "{word} at {square} is not in {name}.",
        word=board.spell(chain),
        square=square_name(chain[0]),
        name=setup.lexicon.name,
    )


def _word_score(setup: Setup, board: Board, chain: Chain, laid: Sequence[Square]) -> int:
    """A premium counts only in the turn in which it is covered."""
    rules = setup.rules
    premiums = [PREMIUMS[rules.board[r][c]] if (r, c) in laid else (1, 1) for r, c in chain]
    points = sum(
        setup.bag.values[board.tiles[square]] * letter_factor
        for square, (letter_factor, _) in zip(chain, premiums, strict=True)
        if rules.blank_scores or square not in board.blanks
    )
    return points * prod(word_factor for _, word_factor in premiums)


def joined_to(board: Board, start: Square) -> set[Square]:
    reached, waiting = {start}, [start]
    while waiting:
        found = {n for n in neighbours(waiting.pop()) if n in board.tiles} - reached
        reached |= found
        waiting += found
    return reached
