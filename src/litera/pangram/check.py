"""Whether a text is a perfect pangram."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from litera.checks import check
from litera.words.alphabet import Alphabet, Yo
from litera.words.language import DEFAULT_LANGS
from litera.words.reader.guessing import guess_language
from litera.words.tiles import nfc


@dataclass(frozen=True)
class PangramCheck:
    """The alphabet's letters that a text lacks and repeats, in alphabetical order, and the letters
    of other alphabets that it has."""

    missing: str
    repeated: str
    foreign: str = ""

    @property
    def perfect(self) -> bool:
        return not (self.missing or self.repeated or self.foreign)

    def to_json(self) -> dict[str, Any]:
        faults = {"missing": self.missing, "repeated": self.repeated}
        foreign = {"foreign": self.foreign} if self.foreign else {}
        return {"perfect": self.perfect, **faults, **foreign}


def check_pangram(text: str, alphabet: Alphabet) -> PangramCheck:
    """Letter case, punctuation, digits and stress marks do not count.

    >>> check_pangram("Bad, bad!", Alphabet.from_letters("ABCDE"))
    PangramCheck(missing='CE', repeated='ABD', foreign='')
    """
    text, alphabet = check("text", text, str), check("alphabet", alphabet, Alphabet)
    uses, tiles = Counter(alphabet.scan(text)), range(len(alphabet))
    return PangramCheck(
        missing=alphabet.spell(tile for tile in tiles if uses[tile] == 0),
        repeated=alphabet.spell(tile for tile in tiles if uses[tile] > 1),
        foreign="".join(filter(_is_letter, alphabet.foreign_characters(text))),
    )


def alphabet_of_text(text: str, yo: Yo = "keep") -> Alphabet:
    """The built-in alphabet that a text is most likely in; the job's own where none fits."""
    guessed = guess_language(re.findall(r"[^\W\d_]+", nfc(text)))
    return Alphabet.of(guessed or DEFAULT_LANGS["pangram"], yo)


def _is_letter(char: str) -> bool:
    # Unicode counts these two apostrophes as letters.
    return char.isalpha() and char not in "\u02bc\u02b9"
