"""The words that exports put around the levels, and the numbers of a crossword's clues."""

from collections.abc import Sequence

from litera.messages import SOURCE_LANG, Message, Wording, caption, player_langs
from litera.wheel.level import Cell, Direction, Level, Placement
from litera.wheel.pack import lang_of
from litera.words.tiles import split_tiles


class Captions(Wording):
    """Words an export, and has the captions that several formats share."""

    @classmethod
    def of(cls, levels: Sequence[Level], lang: str | None = None) -> "Captions":
        """Without `lang`: in the language of the levels, if Litera speaks it."""
        lang = lang_of(levels) if lang is None else lang
        return cls(lang if lang in player_langs() else SOURCE_LANG)

    def level(self, number: int) -> str:
        return self(caption("Level {number}", number=number))

    def about(self, level: Level) -> str:
        """Its day, or else its chapter."""
        if level.date:
            from babel.dates import format_date

            return format_date(level.date, locale=self.lang)
        return self(caption("Chapter {number}", number=level.chapter)) if level.chapter else ""

    def length(self, word: str) -> str:
        """What stands for a clue where a word has none."""
        return self(Message("length_as_clue", "{count} letters", count=len(split_tiles(word))))

    @property
    def untitled(self) -> str:
        return self(Message("untitled_pack", "Word wheels"))

    @property
    def rule(self) -> str:
        rule = caption(
            "Fill the grid with words made of the wheel's letters. A word uses each at most once."
        )
        return self(rule)

    @property
    def no_script(self) -> str:
        return self(caption("This game needs JavaScript."))


def cell_numbers(level: Level) -> dict[Cell, int]:
    """The cells in which words start, numbered in reading order."""
    starts = sorted({(word.row, word.col) for word in level.words})
    return {cell: number for number, cell in enumerate(starts, 1)}


def numbered_words(level: Level, direction: Direction) -> list[tuple[int, Placement]]:
    starting = {(word.row, word.col): word for word in level.words if word.direction == direction}
    return [(n, starting[cell]) for cell, n in cell_numbers(level).items() if cell in starting]
