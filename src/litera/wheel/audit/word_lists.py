"""The word lists of an audit, read in the pack's own alphabet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from litera.progress import Progress
from litera.wheel.level import Level
from litera.wheel.pack import lang_of, tiles_of
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.alphabet import Yo
from litera.words.choice import Words, choice_of
from litera.words.forbidding import with_forms
from litera.words.language import language
from litera.words.tiles import write_tile

# A pack with fewer of its grid words in the built-in list was made from some other list.
_LEAST_SHARE_BUILT_IN = 0.98


@dataclass(frozen=True)
class AuditLists:
    """Words are checked against the first three. `measured` is what coverage is a share of.

    `alphabet` is the pack's, or a guess at it. `family_safe` holds every level to that.
    """

    words: Lexicon | None
    bonus_words: Lexicon | None
    forbidden: Lexicon | None
    measured: Lexicon | None
    alphabet: Alphabet | None
    family_safe: bool = False

    @property
    def notes(self) -> tuple[str, ...]:
        given = (self.words, self.bonus_words, self.forbidden)
        return tuple(note for lexicon in given if lexicon is not None for note in lexicon.notes)


class ListSources:
    """What `audit_pack` was given, in a form that can be read again for a second pack."""

    def __init__(self, words: Words, bonus_words: Words, forbidden: Words) -> None:
        choice = choice_of(words).held()
        self._choice = replace(choice, forbidden=None)
        self._bonus_words = _held(bonus_words)
        self._forbidden = choice.forbidden if forbidden is None else _held(forbidden)

    def load(self, levels: Sequence[Level], progress: Progress) -> AuditLists:
        choice, words = self._choice, self._choice.words
        yo = choice.yo or ("keep" if any("Ё" in level.letters for level in levels) else "fold")
        choice = replace(choice, yo=yo)
        alphabet = choice.stated_alphabet() or levels[0].alphabet
        if not (words is None or isinstance(words, Lexicon)):
            words = replace(choice, lang=None, alphabet=alphabet).load(progress=progress)
        alphabet = alphabet if words is None else words.alphabet
        if alphabet is None and (lang := lang_of(levels)):
            alphabet = Alphabet.of(lang, yo)

        def read(source: Words) -> Lexicon | None:
            if source is None or isinstance(source, Lexicon):
                return source
            letters = "".join(map(write_tile, sorted(tiles_of(levels))))
            return choice.read_other(source, alphabet or Alphabet.from_letters(letters))

        bonus_words, forbidden = read(self._bonus_words), read(self._forbidden)
        if forbidden is not None and choice.forbid_forms:
            forbidden = with_forms(forbidden)
        measured = _built_in_list(levels, progress) if words is None else words
        if measured is not None and forbidden is not None:
            measured = measured.without(forbidden)
        return AuditLists(words, bonus_words, forbidden, measured, alphabet, choice.family_safe)


def _held(words: Words) -> Words:
    choice = choice_of(words).held()
    return choice if isinstance(words, WordChoice) else choice.words


def _built_in_list(levels: Sequence[Level], progress: Progress) -> Lexicon | None:
    """The list that Litera uses by default, if the pack was made from it."""
    alphabet = levels[0].alphabet
    if alphabet is None or alphabet.lang is None or not language(alphabet.lang).lists:
        return None
    yo: Yo = "fold" if alphabet.folds_yo else "keep"
    lexicon = WordChoice().load("familiar", lang=alphabet.lang, yo=yo, progress=progress)
    used = {word for level in levels for word in level.grid_words}
    known = len(used.intersection(lexicon.words))
    return lexicon if known >= _LEAST_SHARE_BUILT_IN * len(used) else None
