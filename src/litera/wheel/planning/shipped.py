"""A pack that is to be extended or repaired, and what new levels inherit from it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from litera.errors import InputError, SettingsError
from litera.files import Source, source_name
from litera.progress import Progress
from litera.wheel.audit.faults import level_faults
from litera.wheel.audit.reading import Pack, read_lines
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.planning.listnames import (
    find_list,
    folders_of,
    forbidden_names,
    plain_name,
    stored_name,
)
from litera.wheel.planning.memory import Entry
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.words import READING_FIELDS, WheelWords, Words, choice_of
from litera.words import Alphabet, WordChoice


class Shipped:
    """Raises `InputError`, with its line, for a level that is not playable."""

    def __init__(self, pack: Pack) -> None:
        lines = read_lines(pack)
        self._name, self._lines = lines.name, [line for line, _ in lines.levels]
        self.levels = [level for _, level in lines.levels]
        self.notes: list[str] = []
        self._folders = folders_of(pack)
        for place, level in enumerate(self.levels):
            with self._naming(place):
                if faults := level_faults(level):
                    raise InputError(faults[0].message)
                if len(level.tiles) > MAX_WHEEL_TILES:
                    raise InputError(f"A wheel has at most {MAX_WHEEL_TILES} tiles.")

    @property
    def next_number(self) -> int:
        """Above every id, even where levels were taken out."""
        ids = (level.id for level in self.levels if isinstance(level.id, int))
        return max([len(self.levels), *ids]) + 1

    def settings_at(self, place: int) -> PlanSettings | None:
        """None for a level that was not planned."""
        stored = self.levels[place].settings
        with self._naming(place):
            return None if stored is None else PlanSettings.from_json(stored)

    def last_settings(self) -> PlanSettings:
        found = map(self.settings_at, reversed(range(len(self.levels))))
        return next(filter(None, found), PlanSettings())

    def entries(self, words: WheelWords) -> dict[int, Entry]:
        entries = {}
        for place, level in enumerate(self.levels):
            wheel = words.alphabet.encode(level.letters)
            entries[place] = Entry(wheel, sorted(words.ids_of(level.grid_words)))
        return entries

    def words(self, given: Words, bonus_words: Source | None, progress: Progress) -> WheelWords:
        """The given lists, and the pack's own for the rest. All forbidden lists apply."""
        choice = choice_of(given)
        if choice is None:
            words = WheelWords.of(given, bonus_words, progress)
        else:
            origin = next((lv.settings for lv in reversed(self.levels) if lv.settings), {})
            if choice.words is None:
                choice = self._read_as(origin, replace(choice, words=self._list(origin, "words")))
            elif Path(source_name(choice.words)).name == Path(plain_name(origin.get("words"))).name:
                choice = self._read_as(origin, choice)
            bonus_words = bonus_words or self._list(origin, "bonus_words")
            words = WheelWords.load(self._in_its_alphabet(choice), bonus_words, progress)
        self._check_tiles(words.alphabet)
        for name in forbidden_names(self.levels):
            source, applied = find_list(name, self._folders), words.origin.get("forbidden", ())
            if source in applied or name in map(stored_name, applied):
                continue
            if source:
                words = words.without(WordChoice().read_other(source, words.alphabet))
                self.notes.append(f"Leaving out the words of {source}, as {self._name} does.")
            else:
                self.notes.append(
                    f"{self._name} leaves out the words of {plain_name(name)}, which is not at "
                    "hand: they may come back unless --forbidden has them."
                )
        return words

    def _check_tiles(self, alphabet: Alphabet) -> None:
        """In another alphabet, a forbidden word would be dropped from its list and never found."""
        hint = "Give the pack's own list with --words, and its --lang or --alphabet."
        for place, level in enumerate(self.levels):
            with self._naming(place):
                try:
                    wheel = alphabet.encode(level.letters)
                except InputError as error:
                    raise InputError(f"{error} {hint}") from None
                if len(wheel) != len(level.tiles):
                    raise InputError(f"{level.letters} has other tiles in {alphabet.name}. {hint}")

    def _list(self, origin: Mapping[str, Any], field: str) -> str | None:
        name = origin.get(field)
        if name is None:
            return None
        if (source := find_list(name, self._folders)) is None:
            flag = "--words" if field == "words" else "--bonus-words"
            raise SettingsError(
                f"{self._name} was planned from {plain_name(name):.200}: give it with {flag}."
            )
        self.notes.append(f"Using {source}, as {self._name} does.")
        return source

    @staticmethod
    def _read_as(origin: Mapping[str, Any], choice: WordChoice) -> WordChoice:
        inherited = {
            name: origin[name]
            for name, kinds in READING_FIELDS.items()
            if isinstance(origin.get(name), kinds) and not getattr(choice, name)
        }
        return replace(choice, **inherited)

    def _in_its_alphabet(self, choice: WordChoice) -> WordChoice:
        alphabet = next((lv.alphabet for lv in reversed(self.levels) if lv.alphabet), None)
        if alphabet is None:
            letters = " ".join(level.letters for level in self.levels)
            yo = choice.yo or ("keep" if "Ё" in letters.upper() else None)
            return replace(choice.with_language_of(letters), yo=yo)
        if choice.lang is None and choice.alphabet is None:
            known = alphabet.lang is not None
            choice = replace(choice, lang=alphabet.lang, alphabet=None if known else alphabet)
        return replace(choice, yo=choice.yo or ("fold" if alphabet.folds_yo else "keep"))

    @contextmanager
    def _naming(self, place: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"{self._name}, line {self._lines[place]}: {error}") from None
