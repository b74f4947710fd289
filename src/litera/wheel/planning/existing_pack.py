"""A pack that is to be extended or repaired, and what new levels inherit from it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from litera.errors import InputError, SettingsError
from litera.messages import Message, caption, line_of
from litera.progress import Progress
from litera.wheel.audit.faults import require_playable
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.pack import Pack, read_lines
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.planning.word_list_names import (
    find_list,
    folders_of,
    forbidden_names,
    names_in,
    plain_name,
    stored_name,
)
from litera.wheel.words import READING_FIELDS, WheelWords
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.choice import Words, choice_of, names_of
from litera.words.merging import merged


class ExistingPack:
    """Raises `InputError`, with its line, for a level that is not playable."""

    def __init__(self, pack: Pack) -> None:
        lines = read_lines(pack)
        self._name, self._lines = lines.name, [line for line, _ in lines.levels]
        self.levels = [level for _, level in lines.levels]
        self.notes: list[str] = []
        self._folders = folders_of(pack)
        for place, level in enumerate(self.levels):
            with self._naming(place):
                require_playable(level)
                if len(level.tiles) > MAX_WHEEL_TILES:
                    raise InputError(
                        "wheel_too_large", "A wheel has at most {most} tiles.", most=MAX_WHEEL_TILES
                    )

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

    def drafts(self, words: WheelWords) -> dict[int, Draft]:
        return {
            place: Draft(
                words.alphabet.encode(level.letters), sorted(words.ids_of(level.grid_words))
            )
            for place, level in enumerate(self.levels)
        }

    def words(
        self, given: WheelWords | Words, bonus_words: Words, progress: Progress
    ) -> WheelWords:
        """The given lists, and the pack's own for the rest. All forbidden lists apply."""
        if not isinstance(given, WheelWords | Lexicon):
            origin = next((lv.settings for lv in reversed(self.levels) if lv.settings), {})
            choice = choice_of(given)
            if not (names := names_of(choice)):
                choice = self._read_as(origin, replace(choice, words=self._list(origin, "words")))
            elif _file_names(names) & _file_names(names_in(origin.get("words"))):
                choice = self._read_as(origin, choice)
            given = self._in_its_alphabet(choice)
            bonus_words = self._list(origin, "bonus_words") if bonus_words is None else bonus_words
        words = WheelWords.of(given, bonus_words, progress)
        self._check_tiles(words.alphabet)
        if self._any_level_has("family_safe") and not words.origin.get("family_safe"):
            words = words.family_safe()
        forms = self._any_level_has("forbid_forms")
        for name in forbidden_names(self.levels):
            source, applied = find_list(name, self._folders), words.origin.get("forbidden", ())
            if source in applied or name in map(stored_name, applied):
                continue
            if source:
                words = words.without(WordChoice(forbidden=source, forbid_forms=forms))
                note = Message(
                    "inherited_forbidden",
                    "Leaving out the words of {name}, as {pack} does.",
                    name=source,
                    pack=self._name,
                )
            else:
                note = Message(
                    "inherited_forbidden_missing",
                    "{pack} leaves out the words of {name}, which is not at hand: they may come "
                    "back unless `forbidden` has them.",
                    pack=self._name,
                    name=plain_name(name),
                )
            self.notes.append(note)
        return words

    def _any_level_has(self, flag: str) -> bool:
        return any((level.settings or {}).get(flag) is True for level in self.levels)

    def _check_tiles(self, alphabet: Alphabet) -> None:
        """In another alphabet, a forbidden word would be dropped from its list and never found."""
        for place, level in enumerate(self.levels):
            try:
                if len(alphabet.encode(level.letters)) == len(level.tiles):
                    continue
                fault = caption(
                    "{wheel} has other tiles in {alphabet}.",
                    wheel=level.letters,
                    alphabet=alphabet.name,
                )
            except InputError as error:
                fault = error.message
            raise InputError(
                "pack_in_other_alphabet",
                "{fault} Give the pack's own list with `words`, and its `lang` or `alphabet`.",
                fault=fault,
                where=line_of(self._name, self._lines[place]),
            )

    def _list(self, origin: Mapping[str, Any], field: str) -> Any:
        return merged([self._found(name, field) for name in names_in(origin.get(field))])

    def _found(self, name: str, field: str) -> str:
        if (source := find_list(name, self._folders)) is None:
            raise SettingsError(
                "inherited_list_missing",
                "{pack} was planned from {name:.200}: give it with `{field}`.",
                pack=self._name,
                name=plain_name(name),
                field=field,
            )
        self.notes.append(
            Message("inherited_list", "Using {name}, as {pack} does.", name=source, pack=self._name)
        )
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
            is_usual = alphabet.lang and "rewrites" not in alphabet.to_json()
            choice = (
                replace(choice, lang=alphabet.lang)
                if is_usual
                else replace(choice, alphabet=alphabet)
            )
        return replace(choice, yo=choice.yo or ("fold" if alphabet.folds_yo else "keep"))

    @contextmanager
    def _naming(self, place: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise error.at(line_of(self._name, self._lines[place])) from None


def _file_names(names: Iterable[str]) -> set[str]:
    return {Path(plain_name(name)).name for name in names}
