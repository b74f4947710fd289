"""Sorts a table's lemmas into words, names and grid words, by how texts use their forms.

A family is a lemma with its forms. A share is the part of all running words that a spelling has.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from litera.languages.lemma_tables import Pairs, Wanted, simplemma_pairs
from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.language import language

Families = dict[str, set[str]]
Shares = Mapping[str, float]

# A longer form is kept only if texts have it. Polish alone has three million.
_LONGEST_UNSEEN = 9
# What texts in these unrelated languages all use is a name, or English.
_ABROAD = ("cs", "fi", "id", "nl", "sv")
# The part of its uses in which a word is inflected. Names have less.
_INFLECTED_PART = 0.08
# Shares: a rarer spelling may be a slip; a commoner word that is never inflected is a function
# word; and so is any word as common as an article.
_SURELY_SPELLED, _EVERYDAY, _ARTICLE = 1e-6, 1e-4, 1.5e-3
_NUMERAL = re.compile("(?=ii|i[vx]|x|vii)x{0,3}(ix|iv|v?i{0,3})")


class Flaw(Enum):
    """Why a lemma is no grid word. The first three keep it from being accepted too."""

    NAME = auto()
    FRAGMENT = auto()
    ENGLISH = auto()
    MOSTLY_NAME = auto()
    FUNCTION_WORD = auto()
    HOMOGRAPH = auto()


NOT_WORDS = (Flaw.NAME, Flaw.FRAGMENT, Flaw.ENGLISH)


class Verdict(NamedTuple):
    """`zipf` is that of the lemma with its own accents, helped by its forms."""

    flaw: Flaw | None
    zipf: float


@dataclass(frozen=True, kw_only=True)
class Source:
    """A language's tables, and how to read them.

    `pairs(wanted)` may skip the forms that are not wanted. `regroup` mends the families in place,
    and `names` finds more names in the texts. The tables lack most words that have one form, so
    any word of the texts with one of the suffixes is a lemma. A lemma with one of `plurals` is its
    form, though the table gives that to a verb. `is_form` tells a form that is listed as a lemma.
    A lemma with under `least_forms` other forms, none of them in the texts, is not for grids.
    """

    pairs: Callable[[Wanted], Pairs]
    capitalises_nouns: bool = False
    noun_suffixes: tuple[str, ...] = ()
    adverb_suffixes: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    least_forms: int = 1
    is_form: Callable[[str, Families, Shares], bool] = lambda lemma, families, shares: False
    regroup: Callable[[Families, Shares], None] = lambda families, shares: None
    names: Callable[[Shares], Iterable[str]] = lambda shares: ()


@dataclass(frozen=True)
class Dictionary:
    """In lower case. `forms` holds each accepted lemma's, with spaces between them. Its keys keep
    their accents; all else is spelled in the alphabet's tiles."""

    forms: Mapping[str, str]
    verdicts: Mapping[str, Verdict]


def sort_families(lang: str, source: Source) -> Dictionary:
    alphabet, shares = Alphabet.of(lang), _shares(lang)
    families, names = _read(source, shares)
    source.regroup(families, shares)
    _complete(families, source, shares)
    judge = _Judge(lang, source, families, names, shares)
    forms: dict[str, str] = {}
    verdicts: dict[str, Verdict] = {}
    for lemma, spelled in spellings(alphabet, families).items():
        verdict = judge.verdict(lemma, spelled)
        verdicts[spelled] = max(verdict, verdicts.get(spelled, verdict), key=_merit)
        if verdict.flaw not in NOT_WORDS:
            kept = filter(judge.is_sayable, spell(alphabet, sorted(families[lemma])))
            forms[lemma.lower()] = " ".join([*forms.get(lemma.lower(), "").split(), *kept])
    return Dictionary(
        forms, dict.fromkeys(spell(alphabet, names), Verdict(Flaw.NAME, 0)) | verdicts
    )


def spell(alphabet: Alphabet, words: Iterable[str]) -> list[str]:
    """Those that the alphabet can spell, in its lower case."""
    codes = [code for code in alphabet.scan_all(list(words)) if code and FOREIGN not in code]
    return alphabet.spell_packed(b"\xff".join([*codes, b""]), lower=True)


def spellings(alphabet: Alphabet, words: Iterable[str]) -> dict[str, str]:
    """`spell`, by the word that was given."""
    words = list(words)
    codes = zip(words, alphabet.scan_all(words), strict=True)
    fit = [word for word, code in codes if code and FOREIGN not in code]
    return dict(zip(fit, spell(alphabet, fit), strict=True))


def _read(source: Source, shares: Shares) -> tuple[Families, set[str]]:
    """The families that texts use, and the names that texts use, in lower case."""
    families: Families = defaultdict(set)
    names = set(source.names(shares))

    def is_wanted(form: str) -> bool:
        return (len(form) <= _LONGEST_UNSEEN or form.casefold() in shares) and form.isalpha()

    for form, lemma in source.pairs(is_wanted):
        if (form.islower() and lemma.islower()) or (
            source.capitalises_nouns and form.istitle() and lemma.istitle()
        ):
            families[lemma].update((form, lemma))
        elif form == lemma and form.casefold() in shares:
            names.add(form.lower())
    used = {
        lemma: family
        for lemma, family in families.items()
        if any(form.casefold() in shares for form in family)
    }
    return used, names


def _complete(families: Families, source: Source, shares: Shares) -> None:
    suffixes = source.noun_suffixes + source.adverb_suffixes
    for word, share in shares.items():
        if share >= _SURELY_SPELLED and word.endswith(suffixes) and word.isalpha():
            families.setdefault(word, {word})
    for lemma, family in families.items():
        plurals = (lemma + ending for ending in source.plurals)
        family.update(word for word in plurals if shares.get(word, 0) >= _SURELY_SPELLED)


class _Judge:
    def __init__(
        self, lang: str, source: Source, families: Families, names: set[str], shares: Shares
    ) -> None:
        self._source, self._families, self._shares = source, families, shares
        self._english = _shares("en", "small")
        self._abroad = [_shares(each, "small") for each in _ABROAD]
        english = {form for form, _ in simplemma_pairs("en", str.isalpha)}
        self._english_names = {w.lower() for w in english if w.istitle()} - english
        self._names = names | self._english_names
        self._owners = Counter(
            form for family in families.values() for form in {each.casefold() for each in family}
        )
        facts, alphabet = language(lang), Alphabet.of(lang)
        self._one_letter_words = set(spell(alphabet, facts.one_letter_words or facts.vowels))
        self._syllabic = set(spell(alphabet, facts.vowels + facts.syllabic))

    def is_sayable(self, word: str) -> bool:
        if len(word) == 1:
            return word in self._one_letter_words
        return not self._syllabic.isdisjoint(word) and not _NUMERAL.fullmatch(word)

    def verdict(self, lemma: str, spelled: str) -> Verdict:
        word = lemma.casefold()
        others = {form.casefold() for form in self._families[lemma]} - {word}
        bare = self._shares.get(word, 0)
        inflected = math.fsum(self._shares.get(form, 0) / self._owners[form] for form in others)
        zipf = _zipf(min(bare + inflected, 4 * bare))
        if not self.is_sayable(spelled):
            return Verdict(Flaw.FRAGMENT, zipf)
        if flaw := self._flaw(lemma, others, bare, inflected):
            return Verdict(flaw, zipf)
        if self._source.is_form(lemma, self._families, self._shares):
            return Verdict(Flaw.HOMOGRAPH, zipf)
        # An obscure noun may owe its count to a verb's form. Its own forms show what is its due.
        if self._owners[word] > 1 and (due := _zipf(30 * inflected)) < zipf:
            return Verdict(None, due) if due else Verdict(Flaw.HOMOGRAPH, zipf)
        return Verdict(None, zipf)

    def _flaw(self, lemma: str, others: set[str], bare: float, inflected: float) -> Flaw | None:
        word = lemma.casefold()
        abroad = median(each.get(word, 0) for each in self._abroad)
        english = self._english.get(word, 0)
        # Where nouns have capitals, a name shows by taking no ending but the genitive's.
        declines_as_name = lemma.istitle() and others <= {word + "s"}
        if word in self._english_names and (declines_as_name or not (others or bare > _EVERYDAY)):
            return Flaw.NAME
        if english > 10 * bare and abroad > bare / 3 and not others:
            return Flaw.ENGLISH
        if english > bare and abroad > bare / 2:
            return Flaw.MOSTLY_NAME
        looks_like_name = word in self._names or (declines_as_name and not word.endswith("en"))
        looks_foreign = abroad > bare / 8 or english > 3 * bare
        if (looks_like_name or looks_foreign) and inflected <= _INFLECTED_PART * (bare + inflected):
            return Flaw.MOSTLY_NAME
        has_forms = len(others) >= self._source.least_forms and bare < _EVERYDAY
        is_inflected = inflected or has_forms or word.endswith(self._source.noun_suffixes)
        return None if is_inflected and bare < _ARTICLE else Flaw.FUNCTION_WORD


def _merit(verdict: Verdict) -> tuple[bool, bool, float]:
    """Of lemmas that the tiles spell alike, such as CÔTE and CÔTÉ, the best one stands."""
    return verdict.flaw not in NOT_WORDS, verdict.flaw is None, verdict.zipf


def _shares(lang: str, size: str = "best") -> Shares:
    from wordfreq import get_frequency_list

    bands = enumerate(get_frequency_list(lang, size))
    return {word: 10 ** (-centibels / 100) for centibels, words in bands for word in words}


def _zipf(share: float) -> float:
    return math.log10(share) + 9 if share else 0.0
