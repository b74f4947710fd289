"""The two word lists of a wheel game: one for grids, and a wider one for bonus words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from typing import Any
from weakref import WeakKeyDictionary

from litera._native.wheel import WordIndex
from litera.errors import NoResultError
from litera.messages import Message
from litera.progress import Progress, no_progress
from litera.wheel.credits import list_credits
from litera.wheel.level import MAX_WHEEL_TILES, Level, Placement, rows_of
from litera.wheel.shape import Shape
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.alphabet import WORD_END, alike_table
from litera.words.blocklists import adult, never_used
from litera.words.choice import Words, choice_of, names_of
from litera.words.language import DEFAULT_LANGS
from litera.words.merging import merged

Layout = Sequence[tuple[int, int, int, bool]]
"""Each grid word's id, row and column, and whether it runs down."""

READING_FIELDS: Mapping[str, tuple[type, ...]] = {
    "encoding": (str,),
    "column": (str, int),
    "weight_column": (str, int),
    "clue_column": (str, int),
    "weight_kind": (str,),
    "strip": (str,),
    "drop_names": (bool,),
    "expand": (bool,),
    "block": (bool,),
    "family_safe": (bool,),
}
"""The fields of a `WordChoice` that say how its list is read, with their types."""
ORIGIN_FIELDS = ("words", "bonus_words", "forbidden", "forbid_forms", "accepted", *READING_FIELDS)
# The forms of a list of up to so many words are looked up once, for wheels of every size.
_SHORT_LIST = 30_000
_INDEXES = WeakKeyDictionary[Lexicon, WordIndex]()
_STAGE = Message("reading_wheel_words", "Reading the word lists")


@dataclass(frozen=True, eq=False)
class WheelWords:
    """Grid words come from `grid`. Bonus words are its other words, and those of `bonus`, which is
    in the same alphabet.

    `origin` names the lists and says how they were read, for a planned pack to carry. `accepted`
    are more lists of bonus words, and `banned` words are in no level. `whole` is the list that
    `grid` was cut from, whose frequencies and forms are in the cache.
    """

    grid: Lexicon
    bonus: Lexicon | None = None
    origin: Mapping[str, Any] = field(default_factory=dict, repr=False)
    accepted: tuple[Lexicon, ...] = ()
    banned: frozenset[bytes] = field(default=frozenset(), repr=False)
    whole: Lexicon | None = field(default=None, repr=False)

    @classmethod
    def of(
        cls,
        words: "WheelWords | Words" = None,
        bonus_words: Words = None,
        progress: Progress = no_progress,
    ) -> "WheelWords":
        """With no list chosen: the language's familiar words, and all its others as a bonus."""
        progress(_STAGE, 0, 1)
        if isinstance(words, Lexicon):
            words = cls(words, None, {"words": words.name})
        if not isinstance(words, WheelWords):
            words = _load(choice_of(words).held(), bonus_words, progress)
        elif bonus_words is not None:
            bonus = WordChoice().read_other(bonus_words, words.alphabet)
            origin = {**words.origin, "bonus_words": _named(bonus_words)}
            words = replace(words, bonus=bonus, origin=origin)
        progress(_STAGE, 1, 1)
        return words

    @property
    def alphabet(self) -> Alphabet:
        return self.grid.alphabet

    @property
    def notes(self) -> tuple[str, ...]:
        """What was guessed or dropped in reading the lists."""
        return tuple(dict.fromkeys(note for each in self._lists for note in each.notes))

    @cached_property
    def credits(self) -> tuple[str, ...]:
        names = [self.grid.name, self.bonus and self.bonus.name]
        return list_credits(names, self.alphabet.lang)

    @cached_property
    def index(self) -> WordIndex:
        return index_of(self.grid)

    def without(self, choice: WordChoice) -> "WheelWords":
        """Both lists less the words that one more choice forbids."""
        forbidden = choice.forbidden_words(self.alphabet) or ()
        return self._less(forbidden, forbidding(self.origin, choice))

    def family_safe(self) -> "WheelWords":
        """Both lists less slurs, obscenities and adult words."""
        return self._less(adult_words(self.alphabet), {**self.origin, "family_safe": True})

    def accepting(self, more: Lexicon, names: Iterable[str] = ()) -> "WheelWords":
        """With more bonus words. A pack carries `names` as those of their lists."""
        named = list(dict.fromkeys([*self.origin.get("accepted", ()), *names]))
        origin = {**self.origin, "accepted": named} if named else self.origin
        return replace(self, accepted=(*self.accepted, more), origin=origin)

    def is_banned(self, code: bytes) -> bool:
        return code.translate(self._alike) in self.banned

    def _less(self, words: Iterable[str], origin: Mapping[str, Any]) -> "WheelWords":
        banned = self.banned | _codes_alike(words, self.alphabet)
        grid, whole = self.grid.without(words), self.whole or self.grid
        return replace(self, grid=grid, origin=origin, banned=banned, whole=whole)

    def ids_of(self, words: Iterable[str]) -> frozenset[int]:
        """The ids of those of the words that are in the grid list."""
        ids = map(self.grid.find_code, self.alphabet.scan_all(list(words)))
        return frozenset(word for word in ids if word is not None)

    def require_enough(self, shape: Shape) -> None:
        """Raises `NoResultError` where the whole list could not fill one grid."""
        shortest, longest = shape.min_word_length, shape.max_letters
        usable = 0
        for code in self.grid.codes:
            usable += shortest <= len(code) <= longest
            if usable == shape.min_words:
                return
        raise NoResultError(
            "list_too_short_for_a_level",
            "A level needs {words} words of {shortest} to {longest} letters, and {name} has "
            "{usable}: use a longer list, or lower `min_words`.",
            words=shape.min_words,
            shortest=shortest,
            longest=longest,
            name=self.grid.name,
            usable=usable,
        )

    def bonus_words(self, wheel: bytes, shortest: int, placed: Iterable[int]) -> tuple[str, ...]:
        """What the wheel spells from both lists, but for the grid words with these ids."""
        codes = self.grid.codes
        found = self.spelled_by(wheel, shortest).difference([codes[word] for word in placed])
        return tuple(self._spelled(sorted(found)))

    def spelled_by(self, wheel: bytes, shortest: int) -> set[bytes]:
        """Every word that a level with this wheel accepts."""
        found = set[bytes]()
        for each in self._lists:
            found.update(map(each.codes.__getitem__, index_of(each).buildable(wheel, shortest)))
        return {code for code in found if not self.is_banned(code)} if self.banned else found

    def level(self, wheel: bytes, layout: Layout, shortest: int) -> Level:
        """The level that a wheel and a kernel's layout stand for."""
        placements, codes = [], self.grid.codes
        layout = sorted(layout, key=lambda placed: placed[1:])
        texts = self._spelled([codes[placed[0]] for placed in layout])
        for text, (_, row, col, down) in zip(texts, layout, strict=True):
            clue = self.grid.clues.get(text)
            placements.append(Placement(text, row, col, "down" if down else "across", clue))
        return Level(
            letters=self.alphabet.spell(wheel),
            rows=rows_of(placements),
            words=tuple(placements),
            bonus=self.bonus_words(wheel, shortest, [placed[0] for placed in layout]),
            alphabet=self.alphabet,
            min_word_length=shortest,
            credits=self.credits,
        )

    def _spelled(self, codes: Sequence[bytes]) -> list[str]:
        return self.alphabet.spell_packed(WORD_END.join([*codes, b""]))

    @cached_property
    def _lists(self) -> Sequence[Lexicon]:
        return [each for each in (self.grid, self.bonus, *self.accepted) if each is not None]

    @cached_property
    def _alike(self) -> bytes:
        return alike_table(self.alphabet)

    def __getstate__(self) -> dict[str, Any]:
        # A worker builds its own indexes.
        return {each.name: getattr(self, each.name) for each in fields(self)}


def up_to(lexicon: Lexicon, longest: int) -> Lexicon:
    """The list in which to look up word forms for wheels of so many tiles."""
    return lexicon if len(lexicon) <= _SHORT_LIST else lexicon.with_lengths(2, longest)


def index_of(lexicon: Lexicon) -> WordIndex:
    """Built once for as long as the list lives."""
    if (index := _INDEXES.get(lexicon)) is None:
        index = _INDEXES[lexicon] = WordIndex(lexicon.packed, MAX_WHEEL_TILES)
    return index


def _codes_alike(words: Iterable[str], alphabet: Alphabet) -> frozenset[bytes]:
    """In Russian, naming either of ЁЖ and ЕЖ names both."""
    same = alike_table(alphabet)
    return frozenset(code.translate(same) for code in alphabet.scan_all(list(words)))


def adult_words(alphabet: Alphabet) -> Lexicon:
    """What a family-safe game does not accept."""
    return Lexicon.from_words(never_used(alphabet) | adult(alphabet), alphabet)


def forbidding(origin: Mapping[str, Any], choice: WordChoice) -> dict[str, Any]:
    """An origin that also names what this choice forbids."""
    names = list(dict.fromkeys([*origin.get("forbidden", ()), *names_of(choice.forbidden)]))
    more = {"forbidden": names, "forbid_forms": choice.forbid_forms}
    return {**origin, **{name: value for name, value in more.items() if value}}


def _load(choice: WordChoice, bonus_words: Words, progress: Progress) -> WheelWords:
    load = partial(WordChoice.load, lang=DEFAULT_LANGS["wheel"], yo="fold", progress=progress)
    grid = load(choice, "familiar")
    lists = {"words": _named(choice), "bonus_words": _named(bonus_words)}
    reading = {name: getattr(choice, name) for name in READING_FIELDS}
    origin = {**forbidding(lists, choice), **reading}
    origin = {name: value for name, value in origin.items() if value}
    wide = replace(choice, column=None, weight_column=None, clue_column=None, weight_kind=None)
    wide = replace(wide, lang=None, alphabet=grid.alphabet, rewrite=())
    if choice.words is None:
        accepted = wide.lists("accepted", DEFAULT_LANGS["wheel"])
    else:
        accepted, wide = [], replace(wide, encoding=None, expand=False)
    banned = _codes_alike(choice.forbidden_words(grid.alphabet) or (), grid.alphabet)
    if choice.family_safe:
        banned |= _codes_alike(adult_words(grid.alphabet), grid.alphabet)
    if (words := merged([*accepted, bonus_words])) is None:
        return WheelWords(grid, None, origin, banned=banned)
    if isinstance(words, WordChoice):
        words = choice.read_other(words, grid.alphabet)
    return WheelWords(grid, load(replace(wide, words=words), "accepted"), origin, banned=banned)


def _named(words: Words) -> str | list[str]:
    names = names_of(words)
    return names[0] if len(names) == 1 else names
