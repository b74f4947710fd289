"""The `basic` and `strict` filters: which isograms look like words that a reader would accept."""

from collections.abc import Iterable

import numpy as np

from litera.pangram.isograms import Flags, Masks, Numbers, Spellings
from litera.pangram.settings import Filter
from litera.words.alphabet import Alphabet
from litera.words.language import language

_CONSONANT_RUN = 5
# Short strings are often abbreviations or noise, so `strict` asks more of them.
_LEAST_ZIPF_BY_LENGTH = np.array([0.0, 0.0, 3.5, 3.0, 2.0])
# From here up, a word is too common to doubt when the morphology lacks it.
_FREQUENT_ZIPF = 3.5


def passing(spellings: Spellings, masks: Masks, zipfs: Numbers, level: Filter) -> Flags:
    """Whether each word passes the filter."""
    kept = np.ones(len(masks), bool)
    alphabet = spellings.lexicon.alphabet
    if level != "none" and alphabet.vowels:
        kept &= _pronounceable(spellings, masks)
    if level == "strict":
        kept &= zipfs >= _LEAST_ZIPF_BY_LENGTH.take(spellings.lengths, mode="clip")
        morphology = language(alphabet.lang).morphology
        if knows := morphology and morphology.knows:
            doubtful = np.flatnonzero(kept & (zipfs < _FREQUENT_ZIPF))
            kept[doubtful] = [knows(word) for word in spellings.spell(doubtful, lower=True)]
    return kept


def _pronounceable(spellings: Spellings, masks: Masks) -> Flags:
    alphabet, firsts = spellings.lexicon.alphabet, spellings.tiles[spellings.starts]
    facts = language(alphabet.lang)
    vowels = _tile_flags(alphabet, [*alphabet.vowels, *facts.syllabic])
    signs = _tile_flags(alphabet, facts.signs)
    consonants = _tile_flags(alphabet, alphabet.tiles) & ~vowels & ~signs
    alone = facts.one_letter_words or alphabet.vowels

    vowel_mask = np.uint64(sum(1 << int(tile) for tile in np.flatnonzero(vowels)))
    # The list of rare words is kept for its odd ones, and has no abbreviations to sift out.
    has_vowel = (masks & vowel_mask != 0) | (spellings.lexicon.name == f"@{alphabet.lang}-rare")
    kept = has_vowel & ~signs[firsts] & ~_has_run(spellings, consonants)
    return np.where(spellings.lengths == 1, _tile_flags(alphabet, alone)[firsts], kept)


def _has_run(spellings: Spellings, consonants: Flags) -> Flags:
    is_consonant = consonants[spellings.tiles]
    starts_run = is_consonant.copy()
    for step in range(1, _CONSONANT_RUN):
        starts_run[:-step] &= is_consonant[step:]
    has_run = np.zeros(len(spellings.starts), bool)
    has_run[np.searchsorted(spellings.starts, np.flatnonzero(starts_run), "right") - 1] = True
    return has_run


def _tile_flags(alphabet: Alphabet, tiles: Iterable[str]) -> Flags:
    """A table with a place for every byte of a packed word."""
    flags = np.zeros(256, bool)
    flags[[alphabet.tiles.index(tile) for tile in tiles if tile in alphabet.tiles]] = True
    return flags
