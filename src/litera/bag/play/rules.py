"""The rules of a game: every one is a setting."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from litera.bag.game_bags import blanks_allowed
from litera.bag.tileset import MAX_BAG_TILES
from litera.checks import check_whole
from litera.errors import SettingsError
from litera.messages import caption

MAX_SIDE = 25
MAX_RACK = 12
_MAX_POINTS = 1_000_000_000

PREMIUMS = {
    ".": (1, 1),
    "l": (2, 1),
    "L": (3, 1),
    "w": (1, 2),
    "W": (1, 3),
    "q": (4, 1),
    "Q": (1, 4),
}
"""What each mark of a board multiplies a letter and a word by."""


def _mirrored(top_half: str) -> tuple[str, ...]:
    rows = top_half.split()
    return (*rows, *rows[-2::-1])


BOARDS = {
    "erudit": _mirrored("""
        W..l...W...l..W
        .w...L...L...w.
        ..w...l.l...w..
        l..w...l...w..l
        ....w.....w....
        .L...........L.
        ..l...l.l...l..
        W..l.......l..W"""),
    "scrabble": _mirrored("""
        W..l...W...l..W
        .w...L...L...w.
        ..w...l.l...w..
        l..w...l...w..l
        ....w.....w....
        .L...L...L...L.
        ..l...l.l...l..
        W..l...w...l..W"""),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """Erudit's rules by default. For `target_score`, `opening_word` and `max_turns`, 0 is none.

    `board` has a string a row, in the marks of `PREMIUMS`; the first word covers its centre.
    `blanks` replaces the bag's number of blanks. `blank_cap` is the most that an infinite bag gives
    in a game, with 0 for no cap; left out, it is their number.
    """

    rack: int = 7
    all_tiles_bonus: int = 15
    min_word_length: int = 2
    multi_word: bool = True
    repeats: bool = False
    blank_scores: bool = False
    blank_take_back: bool = True
    target_score: int = 300
    infinite_bag: bool = False
    opening_word: int = 0
    max_turns: int = 0
    fold_yo: bool = True
    deduct_leftovers: bool = False
    blanks: int | None = None
    blank_cap: int | None = None
    board: tuple[str, ...] = BOARDS["erudit"]

    def __post_init__(self) -> None:
        # Not `Checked`: a rule is a key in a file, with no flag or field to be named by.
        _check_board(self.board)
        object.__setattr__(self, "board", tuple(self.board))
        ranges = {
            "rack": (1, MAX_RACK),
            "min_word_length": (2, self.longest_word),
            "opening_word": (0, self.cols),
            "blanks": (0, MAX_BAG_TILES),
            "blank_cap": (0, MAX_BAG_TILES),
        }
        for rule in fields(self):
            value = getattr(self, rule.name)
            least, most = ranges.get(rule.name, (0, _MAX_POINTS))
            if rule.type is bool and not isinstance(value, bool):
                raise SettingsError(
                    "rule_not_a_switch",
                    "The rule {name} is true or false, not {value:.40}.",
                    name=rule.name,
                    value=repr(value),
                )
            if rule.type is int or (rule.default is None and value is not None):
                subject = caption("The rule {name}", name=rule.name)
                check_whole(subject, value, least, most)
                object.__setattr__(self, rule.name, int(value))
        if 0 < self.opening_word < self.min_word_length:
            raise SettingsError(
                "opening_word_too_short",
                "The rule opening_word is {opening_word}, but min_word_length is "
                "{min_word_length}.",
                opening_word=self.opening_word,
                min_word_length=self.min_word_length,
            )

    def __repr__(self) -> str:
        return f"<{rules_text(self):.280}>"

    @property
    def rows(self) -> int:
        """The board's height."""
        return len(self.board)

    @property
    def cols(self) -> int:
        """The board's width."""
        return len(self.board[0])

    @property
    def longest_word(self) -> int:
        """The most tiles that fit in one line."""
        return max(self.rows, self.cols)

    @property
    def centre(self) -> tuple[int, int]:
        """The row and column, from 0, that the first word covers."""
        return self.rows // 2, self.cols // 2

    @property
    def premiums(self) -> list[tuple[int, int]]:
        """Each square's letter and word factors, in reading order."""
        return [PREMIUMS[mark] for row in self.board for mark in row]

    def most_blanks(self, in_bag: int) -> int:
        """How many blanks a game can have, if its bag has so many."""
        return blanks_allowed(in_bag, self.blank_cap if self.infinite_bag else None)

    def to_json(self) -> dict[str, Any]:
        """Every rule by its name, but for those that are left to the bag."""
        given = {name: value for name, value in asdict(self).items() if value is not None}
        return {**given, "board": list(self.board)}


def _check_board(board: object) -> None:
    if not isinstance(board, tuple | list) or not all(isinstance(row, str) for row in board):
        raise SettingsError("board_not_rows", "The rule board is a list of rows, each a string.")
    width = len(board[0]) if board else 0
    if not (1 <= len(board) <= MAX_SIDE and 2 <= width <= MAX_SIDE):
        raise SettingsError(
            "bad_board_size",
            "A board has 1 to {most} rows of 2 to {most} squares, not {rows} of {cols}.",
            most=MAX_SIDE,
            rows=len(board),
            cols=width,
        )
    for number, row in enumerate(board, 1):
        if strangers := sorted(set(row) - PREMIUMS.keys()):
            raise SettingsError(
                "unknown_premium",
                "Row {row} of the board has {mark!r}: use a dot for a plain square, l L q for a "
                "letter ×2 ×3 ×4, and w W Q for a word ×2 ×3 ×4.",
                row=number,
                mark=strangers[0],
            )
        if len(row) != width:
            raise SettingsError(
                "board_rows_differ",
                "Row {row} of the board has {count} squares, but row 1 has {width}.",
                row=number,
                count=len(row),
                width=width,
            )


_SCRABBLE = Rules(
    all_tiles_bonus=50,
    multi_word=False,
    repeats=True,
    blank_take_back=False,
    target_score=0,
    fold_yo=False,
    deduct_leftovers=True,
    board=BOARDS["scrabble"],
)
_PRESETS = {
    "erudit": Rules(),
    "erudit-app": replace(Rules(), opening_word=7),
    "erudit-tournament": replace(Rules(), opening_word=7, max_turns=1),
    "scrabble-en": _SCRABBLE,
    "scrabble-ru": _SCRABBLE,
}
PRESET_RULES = tuple(_PRESETS)
AS_PLAYED = {"erudit": "erudit-app"}
"""For a preset that programs stand on, the one that is nearer to what people play."""
_TITLES = {
    "erudit": caption("Erudit's rules"),
    "erudit-app": caption("the rules of the Erudit app"),
    "erudit-tournament": caption("Erudit's tournament rules"),
    "scrabble-en": caption("Scrabble's rules"),
}


def preset_rules(name: str) -> Rules:
    """One of `PRESET_RULES`."""
    if name not in PRESET_RULES:
        raise SettingsError(
            "unknown_rules",
            "Unknown rules {name!r:.40}: the presets are {known}.",
            name=name,
            known=PRESET_RULES,
        )
    return _PRESETS[name]


def rules_text(rules: Rules) -> str:
    """The nearest preset, and how these rules differ from it."""

    def changes(preset: str) -> list[str]:
        return [
            caption("another board") if key == "board" else f"{key}={str(value).lower()}"
            for key, value in vars(rules).items()
            if value != getattr(_PRESETS[preset], key)
        ]

    nearest = min(_TITLES, key=lambda preset: len(changes(preset)))
    if not changes(nearest):
        return _TITLES[nearest]
    return caption("{rules} with {changes}", rules=_TITLES[nearest], changes=changes(nearest))
