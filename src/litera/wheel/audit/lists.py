"""The word lists of an audit, read in the pack's own alphabet."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from litera.files import Source
from litera.files.source import held_source
from litera.progress import Progress
from litera.wheel.level import EMPTY, Level
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.alphabet import Yo
from litera.words.language import language_codes
from litera.words.tiles import upper_partner, write_tile

WordList = Lexicon | Source | None

_BUILT_IN_LANGUAGES = ("en", "ru")
# A pack with fewer of its grid words in the built-in list was made from some other list.
_LEAST_SHARE_BUILT_IN = 0.98


@dataclass(frozen=True)
class AuditLists:
    """Words are checked against the first three. `measured` is what coverage is a share of.

    `alphabet` is the pack's, or a guess at it.
    """

    words: Lexicon | None
    bonus_words: Lexicon | None
    forbidden: Lexicon | None
    measured: Lexicon | None
    alphabet: Alphabet | None

    @property
    def notes(self) -> tuple[str, ...]:
        given = (self.words, self.bonus_words, self.forbidden)
        return tuple(note for lexicon in given if lexicon is not None for note in lexicon.notes)


@dataclass(frozen=True)
class ListSources:
    """What `audit_pack` was given. Standard input is read at once, since two packs may need it."""

    choice: WordChoice
    words: WordList
    bonus_words: WordList
    forbidden: WordList

    @classmethod
    def of(
        cls, words: WordChoice | WordList, bonus: WordList, forbidden: WordList
    ) -> "ListSources":
        choice = words if isinstance(words, WordChoice) else WordChoice()
        words = words.words if isinstance(words, WordChoice) else words
        forbidden = choice.forbidden if forbidden is None else forbidden
        return cls(
            replace(choice, words=None, forbidden=None), *map(_kept, (words, bonus, forbidden))
        )

    def load(self, levels: Sequence[Level], progress: Progress) -> AuditLists:
        choice = self.choice
        if choice.yo is None:
            has_yo = any("Ё" in level.letters for level in levels)
            choice = replace(choice, yo="keep" if has_yo else "fold")
        alphabet = choice.stated_alphabet() or levels[0].alphabet
        words = self.words
        if not (words is None or isinstance(words, Lexicon)):
            choice = replace(choice, words=words, lang=None, alphabet=alphabet)
            words = choice.load(progress=progress)

        tiles = {upper_partner(tile) for level in levels for tile in level.tiles} - {EMPTY, "?"}
        known = (alphabet if words is None else words.alphabet) or _language_of(tiles, choice.yo)

        def read(source: WordList) -> Lexicon | None:
            if source is None or isinstance(source, Lexicon):
                return source
            own = known or Alphabet.from_letters("".join(map(write_tile, sorted(tiles))))
            return choice.read_other(source, own)

        bonus_words, forbidden = read(self.bonus_words), read(self.forbidden)
        measured = _built_in_list(levels, progress) if words is None else words
        if measured is not None and forbidden is not None:
            measured = measured.without(forbidden)
        return AuditLists(words, bonus_words, forbidden, measured, known)


def _kept(source: WordList) -> WordList:
    return source if source is None or isinstance(source, Lexicon) else held_source(source)


def _language_of(tiles: Set[str], yo: Yo | None) -> Alphabet | None:
    for lang in language_codes():
        if tiles <= set(Alphabet.of(lang).tiles):
            return Alphabet.of(lang, yo or "keep")
    return None


def _built_in_list(levels: Sequence[Level], progress: Progress) -> Lexicon | None:
    """The list that Litera uses by default, if the pack was made from it."""
    alphabet = levels[0].alphabet
    if alphabet is None or alphabet.lang not in _BUILT_IN_LANGUAGES:
        return None
    yo: Yo = "fold" if alphabet.folds_yo else "keep"
    lexicon = WordChoice().load("familiar", lang=alphabet.lang, yo=yo, progress=progress)
    used = {word for level in levels for word in level.grid_words}
    known = len(used.intersection(lexicon.words))
    return lexicon if known >= _LEAST_SHARE_BUILT_IN * len(used) else None
