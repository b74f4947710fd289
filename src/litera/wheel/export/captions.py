"""The words that exports put around the levels, and the numbers of a crossword's clues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from litera.wheel.level import Cell, Direction, Level, Placement


@dataclass(frozen=True)
class Captions:
    lang: str
    untitled: str
    level: str
    across: str
    down: str
    answers: str
    bonus: str
    rule: str
    length: str
    no_script: str


ENGLISH = Captions(
    lang="en",
    untitled="Word wheels",
    level="Level {}",
    across="Across",
    down="Down",
    answers="Answers",
    bonus="Bonus words",
    rule="Fill the grid with words made of the wheel's letters. A word uses each at most once.",
    length="{} letters",
    no_script="This game needs JavaScript.",
)
RUSSIAN = Captions(
    lang="ru",
    untitled="Слова из букв",
    level="Уровень {}",
    across="По горизонтали",
    down="По вертикали",
    answers="Ответы",
    bonus="Бонусные слова",
    rule="Впишите в сетку слова из букв круга. Каждую можно взять в слово только один раз.",
    length="Букв: {}",
    no_script="Для этой игры нужен JavaScript.",
)


def captions_for(levels: Sequence[Level], lang: str | None = None) -> Captions:
    """Without `lang`: Russian for Russian levels, and English for all others."""
    if lang is None:
        alphabet = levels[0].alphabet
        looks_russian = re.fullmatch("[А-ЯЁа-яё]+", levels[0].letters)
        lang = alphabet.lang if alphabet else "ru" if looks_russian else "en"
    return RUSSIAN if lang == "ru" else ENGLISH


def cell_numbers(level: Level) -> dict[Cell, int]:
    """The cells in which words start, numbered in reading order."""
    starts = sorted({(word.row, word.col) for word in level.words})
    return {cell: number for number, cell in enumerate(starts, 1)}


def numbered_words(level: Level, direction: Direction) -> list[tuple[int, Placement]]:
    starting = {(word.row, word.col): word for word in level.words if word.direction == direction}
    return [(n, starting[cell]) for cell, n in cell_numbers(level).items() if cell in starting]
