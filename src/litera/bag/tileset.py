"""A bag: how many tiles each letter has, and what each is worth."""

import math
from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from litera.errors import InputError, LimitError
from litera.messages import Message, caption
from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.tiles import nfc, write_tile

BLANK = "?"
BAG_FORMAT = 1
MAX_BAG_TILES = 100_000
MAX_VALUE = 1_000_000
UNNAMED = caption("the bag")
FIGURE_NAMES = {
    "letter": Message("tile_letter", "letter"),
    "vowel": Message("tile_vowel", "vowel mark"),
    "count": Message("tile_count", "count"),
    "value": Message("tile_value", "value"),
    "frequency": Message("tile_frequency", "frequency"),
    "minimum": Message("tile_minimum", "minimum"),
}


@dataclass(frozen=True)
class Tile:
    """One letter of a bag. A letter of several characters is written in brackets."""

    letter: str
    count: int
    value: int
    frequency: float | None = None


@dataclass(frozen=True)
class EngineRows:
    """The order of an engine's file, and how it writes each tile: `("?", "A a", "|CH| |ch|")`."""

    format: str
    rows: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Bag:
    """A set of tiles, which never changes. `FiniteBag` and `InfiniteBag` draw from it.

    `counts`, `values` and `frequencies` are by tile number and cover the whole alphabet.
    `frequencies` are the letters' chances in an infinite bag, where the counts are too coarse.
    `notes` say what was guessed or folded in reading the bag. `engine_rows` serve only to write
    it for an engine again: draws and games never depend on them.
    """

    alphabet: Alphabet
    counts: tuple[int, ...]
    values: tuple[int, ...]
    blanks: int = 0
    frequencies: tuple[float, ...] | None = None
    name: str = field(default=UNNAMED, compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    engine_rows: EngineRows | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        for column in (self.counts, self.values, self.frequencies):
            if column is not None:
                check_one_a_letter(column, self.alphabet)
        _check_whole(self.blanks, MAX_BAG_TILES, "count", BLANK)
        for tile in self.tiles:
            _check_whole(tile.count, MAX_BAG_TILES, "count", tile.letter)
            _check_whole(tile.value, MAX_VALUE, "value", tile.letter)
            if tile.frequency is not None and not 0 <= tile.frequency < math.inf:
                raise InputError(
                    "bag_frequency_negative",
                    "The frequency of {letter} must be 0 or more, not {frequency}.",
                    letter=tile.letter,
                    frequency=tile.frequency,
                )
        if self.size == 0:
            raise InputError(
                "bag_is_empty", "A bag needs at least one letter tile, but every count is 0."
            )
        if self.size > MAX_BAG_TILES:
            raise LimitError(
                "bag_too_large",
                "The bag has {size:,} tiles; the limit is {most:,}.",
                size=self.size,
                most=MAX_BAG_TILES,
            )
        if self.frequencies is not None and not 0 < sum(self.frequencies) < math.inf:
            raise InputError(
                "bag_frequencies_sum", "A bag's frequencies must have a finite sum above 0."
            )

    @classmethod
    def of(
        cls,
        alphabet: Alphabet,
        tiles: Mapping[str, tuple[int, int]],
        *,
        blanks: int = 0,
        name: str = UNNAMED,
    ) -> "Bag":
        """From `{letter: (count, value)}`. A letter that is left out has no tiles."""
        by_number = {tile_number(alphabet, letter): pair for letter, pair in tiles.items()}
        if len(by_number) < len(tiles):
            raise InputError(
                "letter_given_twice",
                "Two of {letters: } are the same letter of {alphabet}.",
                letters=tiles,
                alphabet=alphabet.name,
            )
        counts, values = zip(*(by_number.get(n, (0, 0)) for n in range(len(alphabet))), strict=True)
        return cls(alphabet, counts, values, blanks, name=name)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """The alphabet's tiles, with long ones in brackets."""
        return tuple(map(write_tile, self.alphabet.tiles))

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """Every letter of the alphabet, those with no tile included."""
        frequencies = self.frequencies or (None,) * len(self.counts)
        return tuple(map(Tile, self.letters, self.counts, self.values, frequencies))

    @property
    def size(self) -> int:
        """The number of letter tiles. Blanks come on top."""
        return sum(self.counts)

    @property
    def points(self) -> int:
        """The value of all the tiles together."""
        return sum(count * value for count, value in zip(self.counts, self.values, strict=True))

    @cached_property
    def chances(self) -> tuple[float, ...]:
        """Each letter's chance in an infinite bag, given that the tile is not a blank."""
        weights = self.frequencies or self.counts
        total = sum(weights)
        return tuple(weight / total for weight in weights)

    @property
    def blank_chance(self) -> float:
        """The chance of a blank in an infinite bag, until the game has had them all."""
        return self.blanks / (self.size + self.blanks)

    def __getitem__(self, letter: str) -> Tile:
        return self.tiles[tile_number(self.alphabet, letter)]

    def __repr__(self) -> str:
        return f"<Bag {self.name}: {self.size} tiles, {self.blanks} blanks, {self.points} points>"

    def _repr_svg_(self) -> str:
        from litera.bag.pictures import bag_drawing

        return bag_drawing(self).svg()

    def spell(self, tiles: Iterable[str]) -> str:
        """Drawn tiles as one string, in which C before H cannot be taken for [CH]."""
        if max(map(len, self.letters)) == 1:
            return "".join(tiles)
        runs = "\n".join(tiles).split(BLANK)
        codes = (b"".join(self.alphabet.scan_all(run.split())) for run in runs)
        return BLANK.join(map(self.alphabet.spell, codes))

    def edited(
        self, *, counts: Mapping[str, int] | None = None, values: Mapping[str, int] | None = None
    ) -> "Bag":
        """With some counts or values changed. Other counts drop the frequencies."""
        new_counts, new_values = list(self.counts), list(self.values)
        for column, changes in ((new_counts, counts), (new_values, values)):
            for letter, number in (changes or {}).items():
                column[tile_number(self.alphabet, letter)] = number
        frequencies = self.frequencies if tuple(new_counts) == self.counts else None
        return replace(
            self, counts=tuple(new_counts), values=tuple(new_values), frequencies=frequencies
        )

    def for_alphabet(self, alphabet: Alphabet) -> "Bag":
        """The same tiles, numbered by another alphabet.

        Tiles that it writes as another letter, such as Ё as Е, join that letter at its value, with
        a note. Raises `InputError` if it cannot write one of the bag's letters.
        """
        if alphabet == self.alphabet:
            return self
        held = [tile for tile in self.tiles if tile.count or tile.frequency]
        if strangers := [t.letter for t in held if find_tile(alphabet, t.letter) is None]:
            raise InputError(
                "bag_has_foreign_letters",
                "{name} has {letters: }, which {alphabet} lacks.",
                name=self.name,
                letters=strangers,
                alphabet=alphabet.name,
            )
        bag = merge_tiles(alphabet, self.tiles, self.blanks, self.name, self.notes)
        return replace(bag, engine_rows=self.engine_rows)

    def to_json(self) -> dict[str, Any]:
        """The bag file's fields."""
        tiles = [
            {key: number for key, number in vars(tile).items() if number is not None}
            for tile in self.tiles
        ]
        alphabet = self.alphabet.to_json()
        if nfc(letters := alphabet.get("letters", "")) != letters:
            # Side by side, Korean letters would be read back as syllables.
            alphabet["letters"] = " ".join(self.letters)
        fields = {"format": BAG_FORMAT, "alphabet": alphabet, "blanks": self.blanks, "tiles": tiles}
        if kept := self.engine_rows:
            fields["engine"] = {"format": kept.format, "rows": [*kept.rows]}
        return fields


def find_tile(alphabet: Alphabet, letter: str) -> int | None:
    """The number of one tile in any case, with or without brackets; None if it is not one."""
    code = alphabet.scan(letter)
    return code[0] if len(code) == 1 and code[0] != FOREIGN else None


def tile_number(alphabet: Alphabet, letter: str) -> int:
    number = find_tile(alphabet, letter)
    if number is None:
        raise InputError(
            "not_a_bag_letter",
            "{letter!r} is not a letter of {alphabet}.",
            letter=letter,
            alphabet=alphabet.name,
        )
    return number


def merge_tiles(
    alphabet: Alphabet, tiles: tuple[Tile, ...], blanks: int, name: str, notes: tuple[str, ...] = ()
) -> Bag:
    """A bag of those tiles that the alphabet can write, adding up those that it writes alike."""
    size = len(alphabet)
    counts, frequencies = [0] * size, [0.0] * size
    values: dict[int, int] = {}
    for tile in tiles:
        number = find_tile(alphabet, tile.letter)
        if number is None:
            continue
        counts[number] += tile.count
        frequencies[number] += tile.frequency or 0.0
        written = write_tile(alphabet.tiles[number])
        if written == tile.letter or number not in values:
            values[number] = tile.value
        if written != tile.letter and tile.count:
            notes += (counted_as(tile.letter, written).at(name),)
    return Bag(
        alphabet,
        tuple(counts),
        tuple(values.get(number, 0) for number in range(size)),
        blanks,
        tuple(frequencies) if any(frequencies) else None,
        name,
        notes,
    )


def counted_as(letter: str, other: str) -> Message:
    return Message("tile_counted_as", "{letter} is counted as {other}.", letter=letter, other=other)


def check_one_a_letter(numbers: Sized, alphabet: Alphabet) -> None:
    if len(numbers) != len(alphabet):
        raise InputError(
            "not_one_a_letter",
            "{count} numbers for {letters} letters.",
            count=len(numbers),
            letters=len(alphabet),
        )


def figure_of(letter: str, figure: str) -> Message:
    """How a message names one letter's count, value, frequency or minimum."""
    return caption("the {figure} of {letter}", figure=FIGURE_NAMES[figure], letter=letter)


def _check_whole(number: object, limit: int, figure: str, letter: str) -> None:
    if not isinstance(number, int) or isinstance(number, bool) or number < 0:
        raise InputError(
            "bag_number_not_whole",
            "In a bag, {what} must be a whole number, 0 or more, not {value}.",
            what=figure_of(letter, figure),
            value=repr(number),
        )
    if number > limit:
        raise LimitError(
            "bag_number_too_large",
            "In a bag, {what} is {value:,}; the limit is {most:,}.",
            what=figure_of(letter, figure),
            value=number,
            most=limit,
        )
