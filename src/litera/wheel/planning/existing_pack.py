"""A pack that is to be extended or repaired, and what new levels inherit from it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from litera.errors import InputError, SettingsError
from litera.messages import Message, caption, line_of
from litera.progress import Progress
from litera.wheel.faults import require_playable
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.pack import Pack, read_lines, tiles_of
from litera.wheel.planning.avoiding import pack_name
from litera.wheel.planning.habits import shortest_accepted, shortest_used
from litera.wheel.planning.inherited_notes import found_note, missing_note
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.planning.word_list_names import (
    file_names,
    find_list,
    folders_of,
    listed_in,
    names_in,
    plain_name,
    stored_name,
)
from litera.wheel.words import READING_FIELDS, WheelWords
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.choice import Words, choice_of, names_of
from litera.words.merging import merged


class ExistingPack:
    """Raises `InputError`, with its line, for a level that is not playable.

    Without `checked`, that is left to `require_playable`.
    """

    def __init__(self, pack: Pack, *, checked: bool = True) -> None:
        lines = read_lines(pack)
        self.name, self._lines = lines.name, [line for line, _ in lines.levels]
        self.levels = [level for _, level in lines.levels]
        self.notes: list[str] = []
        self._folders = folders_of(pack)
        self._read: tuple[object, PlanSettings | None] = (None, None)
        for place in range(len(self.levels) * checked):
            self.require_playable(place)

    def require_playable(self, place: int) -> None:
        with self._naming(place):
            require_playable(self.levels[place])
            if len(self.levels[place].tiles) > MAX_WHEEL_TILES:
                raise InputError(
                    "wheel_too_large", "A wheel has at most {most} tiles.", most=MAX_WHEEL_TILES
                )

    def settings_at(self, place: int) -> PlanSettings | None:
        """None for a level that was not planned."""
        # Most levels have those of their neighbour.
        if (stored := self.levels[place].settings) != self._read[0]:
            with self._naming(place):
                self._read = stored, None if stored is None else PlanSettings.from_json(stored)
        return self._read[1]

    def last_settings(self) -> PlanSettings:
        found = map(self.settings_at, reversed(range(len(self.levels))))
        return next(filter(None, found), PlanSettings())

    def drafts(self, priced: PricedWords) -> dict[int, Draft]:
        scan_all = priced.words.alphabet.scan_all
        wheels = scan_all([level.letters for level in self.levels])
        codes = iter(scan_all([each.word for level in self.levels for each in level.words]))
        return {
            place: Draft(wheel, priced.ids(islice(codes, len(level.words))))
            for place, (level, wheel) in enumerate(zip(self.levels, wheels, strict=True))
        }

    def avoided(self, given: Sequence[Pack]) -> list[Pack]:
        """The given packs, and those that this one avoids."""
        names = [name for name in map(pack_name, given) if name]
        return [*given, *self._at_hand("avoid", names)]

    def shortest_at(self, place: int) -> int:
        """The tiles of the shortest word that the level accepts."""
        level = self.levels[place]
        return shortest_accepted(level, 0 if level.min_word_length else self._shortest)

    def lacks_bonus_list(self) -> bool:
        """Whether the pack was planned with bonus lists of its own that are no longer at hand."""
        names = names_in(self._origin.get("bonus_words"))
        return not all(find_list(name, self._folders) for name in names)

    def lists(
        self, given: WheelWords | Words, bonus_words: Words, progress: Progress
    ) -> WheelWords:
        """The given lists, and the pack's own for the rest."""
        if not isinstance(given, WheelWords | Lexicon):
            origin, choice = self._origin, choice_of(given)
            if not (names := names_of(choice)):
                choice = self._read_as(origin, replace(choice, words=self._list(origin, "words")))
            elif file_names(names) & file_names(names_in(origin.get("words"))):
                choice = self._read_as(origin, choice)
            given = self._in_its_alphabet(choice)
            bonus_words = self._list(origin, "bonus_words") if bonus_words is None else bonus_words
        return WheelWords.of(given, bonus_words, progress)

    def lists_key(self) -> str:
        """Two packs with the same key get the same `lists`."""
        origin = [self._origin.get(name) for name in ("words", "bonus_words", *READING_FIELDS)]
        alphabet = self._alphabet.to_json() if self._alphabet else sorted(tiles_of(self.levels))
        return repr([origin, alphabet])

    def words(
        self, given: WheelWords | Words, bonus_words: Words, progress: Progress
    ) -> WheelWords:
        """`lists`, with all that the pack forbids and accepts."""
        words = self.lists(given, bonus_words, progress)
        self._check_tiles(words.alphabet)
        if self._any_level_has("family_safe") and not words.origin.get("family_safe"):
            words = words.family_safe()
        forms = self._any_level_has("forbid_forms")
        applied = words.origin.get("forbidden", ())
        for source in self._at_hand("forbidden", applied):
            words = words.without(WordChoice(forbidden=source, forbid_forms=forms))
        applied = words.origin.get("accepted", ())
        for source in self._at_hand("accepted", applied):
            words = words.accepting(WordChoice().read_other(source, words.alphabet), [source])
        if own := listed_in(self.levels, "featured"):
            words = words.accepting(WordChoice().read_other(own, words.alphabet))
        return words

    def _at_hand(self, field: str, applied: Collection[str]) -> Iterator[str]:
        """The files that the levels name in a field, other than those `applied`."""
        for name in listed_in(self.levels, field):
            source = find_list(name, self._folders)
            if source in applied or name in map(stored_name, applied):
                continue
            if source:
                self.notes.append(found_note(field, source, self.name))
                yield source
            else:
                self.notes.append(missing_note(field, plain_name(name), self.name))

    @cached_property
    def _origin(self) -> Mapping[str, Any]:
        return next((level.settings for level in reversed(self.levels) if level.settings), {})

    @cached_property
    def _alphabet(self) -> Alphabet | None:
        return next((level.alphabet for level in reversed(self.levels) if level.alphabet), None)

    @cached_property
    def _shortest(self) -> int:
        return shortest_used(self.levels)

    def _any_level_has(self, flag: str) -> bool:
        return any((level.settings or {}).get(flag) is True for level in self.levels)

    def _check_tiles(self, alphabet: Alphabet) -> None:
        """In another alphabet, a forbidden word would be dropped from its list and never found."""
        for place, level in enumerate(self.levels):
            if len(level.tiles) > MAX_WHEEL_TILES:
                self.require_playable(place)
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
                where=line_of(self.name, self._lines[place]),
            )

    def _list(self, origin: Mapping[str, Any], field: str) -> Any:
        return merged([self._found(name, field) for name in names_in(origin.get(field))])

    def _found(self, name: str, field: str) -> str:
        if (source := find_list(name, self._folders)) is None:
            raise SettingsError(
                "inherited_list_missing",
                "{pack} was planned from {name:.200}: give it with `{field}`.",
                pack=self.name,
                name=plain_name(name),
                field=field,
            )
        self.notes.append(
            Message("inherited_list", "Using {name}, as {pack} does.", name=source, pack=self.name)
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
        if (alphabet := self._alphabet) is None:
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
            raise error.at(line_of(self.name, self._lines[place])) from None
