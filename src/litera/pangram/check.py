"""Whether a text is a perfect pangram."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from litera.checks import check
from litera.pangram.tiles import foreign_letters, tiles_in
from litera.words.alphabet import Alphabet, Yo
from litera.words.language import DEFAULT_LANGS
from litera.words.reader.guessing import guess_language
from litera.words.tiles import nfc


@dataclass(frozen=True)
class PangramCheck:
    """The alphabet's letters that a text lacks and repeats, in alphabetical order, and the letters
    of other alphabets that it has. `length` is its number of letters.

    Against given letters, each is named as many times as it is missing or too many.
    """

    missing: str
    repeated: str
    foreign: str = ""
    length: int = field(default=0, repr=False, compare=False)

    @property
    def perfect(self) -> bool:
        return not (self.missing or self.repeated or self.foreign)

    @property
    def pangram(self) -> bool:
        """Whether it has every letter, perhaps more than once."""
        return not (self.missing or self.foreign)

    def to_json(self) -> dict[str, Any]:
        faults = {"missing": self.missing, "repeated": self.repeated}
        foreign = {"foreign": self.foreign} if self.foreign else {}
        longer = {"pangram": True, "length": self.length} if self.pangram and self.repeated else {}
        return {"perfect": self.perfect, **faults, **foreign, **longer}


def check_pangram(text: str, alphabet: Alphabet, letters: str | None = None) -> PangramCheck:
    """Letter case, punctuation, digits and stress marks do not count. With `letters`, whether the
    text is their anagram.

    >>> check_pangram("Bad, bad!", Alphabet.from_letters("ABCDE"))
    PangramCheck(missing='CE', repeated='ABD', foreign='')
    >>> check_pangram("Bad, bad!", Alphabet.from_letters("ABCDE"), letters="dab dab").perfect
    True
    """
    text, alphabet = check("text", text, str), check("alphabet", alphabet, Alphabet)
    uses = Counter(tile for tile in alphabet.scan(text) if tile < len(alphabet))
    wanted = Counter(tiles_in(check("letters", letters, str | None), alphabet))
    extra = uses - wanted
    return PangramCheck(
        missing=alphabet.spell(sorted((wanted - uses).elements())),
        repeated=alphabet.spell(sorted(extra if letters is None else extra.elements())),
        foreign="".join(foreign_letters(text, alphabet)),
        length=uses.total(),
    )


def alphabet_of_text(text: str, yo: Yo = "keep") -> Alphabet:
    """The built-in alphabet that a text is most likely in; the job's own where none fits."""
    guessed = guess_language(re.findall(r"[^\W\d_]+", nfc(text)))
    return Alphabet.of(guessed or DEFAULT_LANGS["pangram"], yo)
