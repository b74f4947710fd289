"""The tiles that a search must use up: the alphabet, or any letters, with repeats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from litera._native.anagrams import MAX_LETTERS, fitting
from litera.errors import InputError, LimitError, SettingsError
from litera.pangram.isograms import Flags
from litera.pangram.settings import Constraints
from litera.words.alphabet import MAX_TILES, Alphabet, Code, mask_of
from litera.words.lexicon import Lexicon

# From here up, letters with no repeat are a pangram's problem: the mask kernels are far faster.
_MANY_LETTERS = 20


@dataclass(frozen=True)
class Tiles:
    """Tile numbers in order, and how many letters of any kind may be added to them."""

    alphabet: Alphabet
    code: Code
    repeats: int = 0

    @classmethod
    def of(cls, constraints: Constraints, alphabet: Alphabet) -> "Tiles":
        code = tiles_in(constraints.letters, alphabet)
        if len(code) > MAX_LETTERS:
            raise LimitError(
                "anagram_too_long",
                "The text has {count:# letter|# letters}, too many to search: the limit is {most}.",
                count=len(code),
                most=MAX_LETTERS,
                field="letters",
            )
        if constraints.letters is not None and constraints.spare >= len(code):
            raise SettingsError(
                "anagram_too_many_spare",
                "`spare` must be below the text's {count:# letter|# letters}.",
                count=len(code),
            )
        return cls(alphabet, code, constraints.repeats or 0)

    @property
    def is_pangram(self) -> bool:
        """Whether they are the alphabet or most of one, with no repeat."""
        is_many = len(self.code) >= min(_MANY_LETTERS, len(self.alphabet))
        return is_many and not self.repeats and len(set(self.code)) == len(self.code)

    @property
    def counts(self) -> list[int]:
        return [*map(self.code.count, range(MAX_TILES))]

    @property
    def mask(self) -> int:
        return mask_of(self.code)

    def spell(self, lexicon: Lexicon) -> Flags:
        """Which of its words they can spell."""
        flags = np.zeros(len(lexicon), bool)
        flags[fitting(lexicon.packed, self.counts, self.repeats)] = True
        return flags

    def without(self, given: Sequence[Code]) -> "Tiles":
        """What these words leave. Raises `InputError` if they need more."""
        left, lacking = [*self.code], list[int]()
        for tile in b"".join(given):
            (left.remove if tile in left else lacking.append)(tile)
        if len(lacking) > self.repeats:
            raise InputError(
                "anagram_given_words_lack",
                "The given words need more letters than there are: {letters}.",
                letters=[self.alphabet.spell([tile]) for tile in sorted(lacking)],
                field="with_words",
            )
        return Tiles(self.alphabet, bytes(left), self.repeats - len(lacking))


def tiles_in(letters: str | None, alphabet: Alphabet) -> Code:
    """A text's tiles in order, or with no text the alphabet's. Only letters count."""
    if letters is None:
        return bytes(range(len(alphabet)))
    if foreign := foreign_letters(letters, alphabet):
        raise InputError(
            "anagram_foreign_letters",
            "The text has {letters}, which {alphabet} lacks. Choose another with `lang`, or "
            "write such a letter as others with `rewrite`.",
            letters=foreign,
            alphabet=alphabet.name,
            field="letters",
        )
    if not (code := bytes(sorted(tile for tile in alphabet.scan(letters) if tile < len(alphabet)))):
        raise InputError("anagram_no_letters", "The text has no letters.", field="letters")
    return code


def foreign_letters(text: str, alphabet: Alphabet) -> list[str]:
    # Unicode counts these two apostrophes as letters.
    return [c for c in alphabet.foreign_characters(text) if c.isalpha() and c not in "\u02bc\u02b9"]
