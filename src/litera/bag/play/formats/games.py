"""A game as it is saved, and as GCG."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from litera.bag.formats.reading import restore_bag
from litera.bag.game_bags import GameBag
from litera.bag.play.board import Move, Square
from litera.bag.play.setups import Setup
from litera.checks import check
from litera.errors import InputError
from litera.files import check_format
from litera.messages import caption
from litera.words.tiles import write_tile

if TYPE_CHECKING:
    from litera.bag.play.game import Game
    from litera.bag.play.turns import Turn

GAME_FORMAT = 1

PastTurn = tuple[str, Sequence[Move], Square | None, str]
"""The rack, the moves, the blank taken back and the tiles exchanged."""


@dataclass(frozen=True)
class SavedGame:
    """What a game cannot work out again. Boards and scores follow from the turns."""

    bag: GameBag
    racks: Sequence[str]
    opening_word: str | None
    turns: Sequence[PastTurn]

    def to_json(self, setup: Setup) -> dict[str, Any]:
        bag = self.bag.to_json()
        if self.bag.bag == setup.bag:
            del bag["bag"]
        turns = [
            [rack, [_move_row(move) for move in moves], take_back and list(take_back), exchanged]
            for rack, moves, take_back, exchanged in self.turns
        ]
        return {
            "setup": _digest(setup),
            "bag": bag,
            "racks": list(self.racks),
            "opening_word": self.opening_word,
            "turns": turns,
        }

    @classmethod
    def from_json(cls, setup: Setup, saved: object) -> "SavedGame":
        if isinstance(saved, dict):
            check_format(saved, GAME_FORMAT, caption("the saved game"))
        match saved:
            case {
                "state": {
                    "setup": str(digest),
                    "bag": dict(bag),
                    "racks": [*racks],
                    "opening_word": str() | None as opening_word,
                    "turns": [*turns],
                }
            } if all(isinstance(rack, str) for rack in racks):
                if digest != _digest(setup):
                    raise InputError(
                        "game_of_other_setup",
                        "The saved game was played with another bag or other rules than {name}.",
                        name=setup.name,
                    )
                restored = restore_bag({"bag": setup.bag.to_json(), **bag})
                return cls(restored, racks, opening_word, [*map(_past_turn, turns)])
        raise _not_saved(saved)


def _move_row(move: Move) -> list[Any]:
    return [move.row, move.col, move.direction, move.word, list(move.blanks), move.score]


def _past_turn(saved: object) -> PastTurn:
    match saved:
        case [str(rack), [*moves], None | [int(), int()] as square, str(exchanged)]:
            return rack, [*map(_past_move, moves)], square and (square[0], square[1]), exchanged  # type: ignore[return-value]
    raise _not_saved(saved)


def _past_move(saved: Any) -> Move:
    match saved:
        case [int(row), int(col), "across" | "down" as way, str(word), [*blanks], int(score)] if (
            all(isinstance(place, int) for place in blanks)
        ):
            return Move(row, col, way, word, tuple(blanks), score)
    raise _not_saved(saved)


def _not_saved(part: object) -> InputError:
    return InputError(
        "not_a_saved_game",
        'A saved game has the "state" that Game.to_json wrote, and {value:.60} is no part of one.',
        value=repr(part),
    )


def _digest(setup: Setup) -> str:
    tiles = [[tile.letter, tile.count, tile.value] for tile in setup.bag.tiles]
    played_with = json.dumps([tiles, setup.bag.blanks, setup.rules.to_json()], sort_keys=True)
    return hashlib.sha256(played_with.encode()).hexdigest()[:12]


def gcg_text(game: "Game", names: Sequence[str]) -> str:
    check("names", names, tuple[str, str])
    unsayable = {
        caption("more than two players"): game.players > 2,
        caption("an opening word"): game.opening_word,
        caption("several lines in a turn"): any(len(turn.moves) > 1 for turn in game.turns),
        caption("a blank taken back"): any(turn.take_back for turn in game.turns),
    }
    if found := [what for what, is_there in unsayable.items() if is_there]:
        raise InputError(
            "not_for_gcg", "GCG cannot record this game: it has {what:and}.", what=found
        )
    full = [" ".join(name.split()) or "Player" for name in names]
    nicks = [name.replace(" ", "_").replace(":", "_") for name in full]
    nicks = nicks if nicks[0] != nicks[1] else [f"{nicks[0]}_{n}" for n in (1, 2)]
    lines = ["#character-encoding UTF-8", *(f"#player{n + 1} {nicks[n]} {full[n]}" for n in (0, 1))]
    totals = [0, 0]

    def add(player: int, event: str, score: int) -> None:
        totals[player] += score
        lines.append(f">{nicks[player]}: {event} {score:+} {totals[player]}")

    for turn in game.turns:
        add(turn.player, f"{turn.rack} {_gcg_play(turn)}", turn.score)
    # As clubs do, one who goes out is credited with both sides of the settlement.
    settled = [score - total for score, total in zip(game.scores, totals, strict=True)]
    for player, (own, other) in enumerate([game.racks, game.racks[::-1]]):
        if settled[player] and not own:
            add(player, f"({other})", 2 * settled[player])
        elif settled[player] and other:
            add(player, f"{own} ({own})", settled[player])
    return "\n".join(lines) + "\n"


def _gcg_play(turn: "Turn") -> str:
    if not turn.moves:
        return f"-{turn.exchanged}"
    (move,), board = turn.moves, turn.board
    line = board.chain((move.row, move.col), move.direction)
    return f"{move.place} " + "".join(
        write_tile(board.face(s)) if s in turn.laid else "." for s in line
    )
