"""A pack's figures: how dense the grids are, and which words it uses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from litera.progress import Progress
from litera.wheel.audit.repeats import TrackedLevel
from litera.wheel.level import MAX_GRID_SIDE
from litera.wheel.word_forms import lemmas_of
from litera.words.alphabet import Alphabet
from litera.words.lexicon import Lexicon
from litera.words.tiles import upper_partner


@dataclass(frozen=True)
class LevelFigures:
    """`new_words` are the grid words that no earlier level had."""

    tiles: int
    words: int
    new_words: int
    bonus_words: int
    fill: float
    crossings: float
    difficulty: float | None

    @classmethod
    def of(cls, seen: TrackedLevel) -> "LevelFigures":
        return cls(
            tiles=len(seen.level.tiles),
            words=len(seen.words),
            new_words=len(set(seen.words) - set(seen.repeats)),
            bonus_words=len(seen.level.bonus),
            fill=seen.crossword.fill,
            crossings=seen.crossword.crossings_per_word,
            difficulty=seen.level.difficulty,
        )


@dataclass(frozen=True)
class WordUse:
    """The levels, counted from 1, that have a word in the grid and as a bonus word."""

    word: str
    grid_levels: tuple[int, ...]
    bonus_levels: tuple[int, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "grid": len(self.grid_levels),
            "bonus": len(self.bonus_levels),
            "grid_levels": list(self.grid_levels),
            "bonus_levels": list(self.bonus_levels),
        }


@dataclass(frozen=True)
class Coverage:
    """How many of a list's words of the pack's lengths are grid words in it."""

    list_name: str
    used: int
    available: int

    @property
    def share(self) -> float:
        return self.used / max(1, self.available)

    @classmethod
    def of(cls, levels: Sequence[TrackedLevel], lexicon: Lexicon) -> "Coverage":
        shortest = min((len(e.tiles) for s in levels for e in s.crossword.entries), default=2)
        longest = max(len(seen.level.tiles) for seen in levels)
        fitting = {code for code in lexicon.codes if shortest <= len(code) <= longest}
        used = lexicon.alphabet.scan_all(list({word for seen in levels for word in seen.words}))
        return cls(lexicon.name, len(fitting.intersection(used)), len(fitting))


@dataclass(frozen=True)
class TwoForms:
    """Two grid words of the level on that line, which are forms of one word."""

    line: int
    words: tuple[str, str]


def two_forms(
    levels: Sequence[TrackedLevel], alphabet: Alphabet | None, progress: Progress
) -> tuple[TwoForms, ...] | None:
    """One pair for each level that has any. None where the language's lemmas are not known."""
    if alphabet is None:
        return None
    used = [
        word
        for word in {word for seen in levels for word in seen.words}
        if len(word) <= MAX_GRID_SIDE and not alphabet.foreign_characters(word)
    ]
    lexicon = Lexicon.from_words(used, alphabet)
    if (by_id := lemmas_of(lexicon, progress)) is None:
        return None
    lemmas = {word: by_id[n] for word in used if (n := lexicon.find(word)) is not None}

    def first_pair(seen: TrackedLevel) -> TwoForms | None:
        owners: dict[str, str] = {}
        for word in seen.words:
            for lemma in sorted(lemmas.get(word, ())):
                if (owner := owners.setdefault(lemma, word)) != word:
                    return TwoForms(seen.line, (owner, word))
        return None

    return tuple(filter(None, map(first_pair, levels)))


def word_uses(levels: Sequence[TrackedLevel]) -> tuple[WordUse, ...]:
    """Every word, with the most used grid words first."""
    grid = _levels_by_word((seen.number, seen.words) for seen in levels)
    bonus = _levels_by_word((seen.number, map(upper_partner, seen.level.bonus)) for seen in levels)
    uses = [WordUse(word, tuple(grid[word]), tuple(bonus[word])) for word in {*grid, *bonus}]
    return tuple(sorted(uses, key=lambda use: (-len(use.grid_levels), use.word)))


def _levels_by_word(levels: Iterable[tuple[int, Iterable[str]]]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = defaultdict(list)
    for number, words in levels:
        for word in set(words):
            found[word].append(number)
    return found
