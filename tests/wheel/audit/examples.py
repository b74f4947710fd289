"""Small levels for the tests of audits, exports and the player."""

from dataclasses import replace

from litera.wheel.level import Level, Placement, rows_of
from litera.words.alphabet import Alphabet


def level_of(letters, across, down=(), bonus=(), **fields):
    """`across` and `down` hold (word, row, col) or (word, row, col, clue)."""
    words = tuple(
        Placement(word, row, col, direction, *clue)
        for direction, placed in (("across", across), ("down", down))
        for word, row, col, *clue in placed
    )
    return Level(letters, rows_of(words), words, tuple(bonus), **fields)


def with_clues(level, *clues):
    words = (replace(word, clue=clue) for word, clue in zip(level.words, clues, strict=True))
    return replace(level, words=tuple(words))


# STARE
# .E.A.
# .A.T.
STARE = level_of("TEARS", [("STARE", 0, 0)], [("TEA", 0, 1), ("RAT", 0, 3)], ["RATE", "SEAT"])
TEAM = level_of("MEAT", [("TEAM", 0, 0)], [("TEA", 0, 0), ("MAT", 0, 3)], ["TAME"])
NOON = level_of("ONNO", [("NOON", 0, 0)], [("ON", 0, 1)], ["NO"])
RUSSIAN = level_of(
    "ТЕЛОК",
    [("КОТЕЛ", 0, 0)],
    [("КОТ", 0, 0), ("ТОК", 0, 2), ("ЛЕТО", 0, 4)],
    ["ТЕЛО"],
    alphabet=Alphabet.of("ru", "fold"),
)
LONG_TILES = level_of("O[CH]AC", [("[CH]OCA", 0, 0)], [("OCA", 0, 1)], ["CA[CH]O"])
