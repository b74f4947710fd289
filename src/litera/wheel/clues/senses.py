"""From a word's definitions to one clue that neither gives the word away nor jars."""

import re
import unicodedata
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from operator import eq

from litera.words import Alphabet
from litera.words.alphabet import FOREIGN
from litera.words.blocklists import bonus_only, never_used
from litera.words.language import language
from litera.words.tiles import split_tiles

BLANK = "___"

_TOKEN = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_ASIDE = re.compile(r"\s*\([^()]*\)")
# A phone shows about three lines of a clue without taking room from the grid.
_COMFORTABLE = 100
# With fewer words around it, a blank is a riddle and no clue.
_WORDS_AROUND_BLANK = 3
# THE in a clue for THEME tells nothing.
_FUNCTION_WORDS = 35


@dataclass(frozen=True)
class Sense:
    """`relatives` are words that the source knows to be of the answer's family."""

    definition: str
    relatives: Set[str] = frozenset()


class ClueWriter:
    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        own = language(alphabet.lang)
        self._vowels = self._plain("".join([*alphabet.vowels, own.syllabic, own.signs]))
        pairs = zip(alphabet.tiles, alphabet.lower_tiles, strict=True)
        self._lower_case = {ord(upper): lower for upper, lower in pairs if len(upper) == 1}
        self._lemmas = own.morphology.lemmas if own.morphology else lambda word: ()
        self._jarring = never_used(alphabet) | bonus_only(alphabet)
        self._function_words: Set[str] = frozenset()
        if own.lists:
            from wordfreq import top_n_list

            self._function_words = set(top_n_list(str(own.code), _FUNCTION_WORDS))
        self._forms = cache(self._forms_of)

    def clue(self, word: str, senses: Iterable[Sense], taken: Iterable[str] = ()) -> str | None:
        """From the first sense that has a fit wording and repeats no `taken` clue."""
        used = {text.casefold() for clue in taken for text in wordings(clue)}
        answer = "".join(split_tiles(self._alphabet.lowercase(word)))
        for sense in senses:
            if not used.isdisjoint(text.casefold() for text in wordings(sense.definition)):
                continue
            blanked = (self._blanked(word, text) for text in wordings(sense.definition))
            for text in sorted(blanked, key=lambda text: BLANK in text):
                tokens = [self._lower(token) for token in _TOKEN.findall(text)]
                if len(tokens) < (_WORDS_AROUND_BLANK if BLANK in text else 1):
                    continue
                if not any(self.jars(t) or self._tells(t, answer, sense) for t in tokens):
                    return text
        return None

    def jars(self, token: str) -> bool:
        return self._spelled(token) in self._jarring

    def _blanked(self, word: str, text: str) -> str:
        return _TOKEN.sub(
            lambda token: BLANK if self._spelled(token[0]) == word else token[0], text
        )

    def _spelled(self, token: str) -> str | None:
        code = self._alphabet.scan(token)
        return None if FOREIGN in code else self._alphabet.spell(code)

    def _lower(self, token: str) -> str:
        """In the alphabet's own lower case, and without stress marks."""
        return _ACCENTS.sub("", token.translate(self._lower_case).lower())

    def _tells(self, token: str, answer: str, sense: Sense) -> bool:
        if token in self._function_words and self._plain(token) != self._plain(answer):
            return False
        forms = self._forms(token)
        return not forms.isdisjoint(sense.relatives) or any(
            self._share_stem(form, own) for form in forms for own in self._forms(answer)
        )

    def _forms_of(self, word: str) -> frozenset[str]:
        return frozenset(map(self._plain, (word, *self._lemmas(word))))

    def _share_stem(self, one: str, other: str) -> bool:
        """Errs towards yes: STAR and START are taken for kin, as BAKE and BAKER are."""
        short, long = sorted((one, other), key=len)
        stem, shared = short.rstrip(self._vowels), len([*takewhile(bool, map(eq, short, long))])
        infixed = len(long) - len(short) <= 2 and long.endswith(short[shared:])
        return (
            short == long
            or (len(stem) >= 2 and stem == long.rstrip(self._vowels))  # ICE, ICY
            or shared >= max(3, len(stem))  # BAKE, BAKING
            or (len(short) >= 6 and shared >= max(4, 0.6 * len(short)))  # DECIDE, DECISION
            or (len(stem) >= 4 and stem in long)  # HAPPY, UNHAPPINESS
            or (len(short) >= 4 and shared >= 2 and infixed)  # ЁЛКА, ЁЛОЧКА
            or (len(short) >= 3 and len(long) >= len(short) + 2 and long.endswith(short))  # SUNSET
        )

    @staticmethod
    def _plain(text: str) -> str:
        """Without case or accents, which a word's relatives often change."""
        return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))


def wordings(definition: str) -> list[str]:
    """A definition whole, without its asides, and up to its first semicolon. Those that a phone
    shows well come first."""
    whole = " ".join(unicodedata.normalize("NFC", definition).split())
    bare = _ASIDE.sub("", whole)
    found = dict.fromkeys(text.strip(" ;:,") for text in (whole, bare, bare.partition(";")[0]))
    return sorted(found, key=lambda text: max(len(text), _COMFORTABLE))
