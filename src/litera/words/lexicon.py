"""The lexicon: the playable words of one alphabet, which all three jobs stand on."""

import hashlib
import os
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any, Literal

from litera.checks import check
from litera.errors import InputError
from litera.messages import caption
from litera.runs.checkpoint import saved_edition
from litera.words.alphabet import WORD_END, Alphabet, Code, alike_table
from litera.words.editions import edition, in_edition

WeightKind = Literal["count", "zipf", "score"]

MAX_WORD_TILES = 64


@dataclass(frozen=True, repr=False, eq=False)
class Lexicon:
    """Different words in alphabetical order. A word's place in that order is its id.

    `packed` is what kernels read: each word's tile numbers, then 0xFF. `weights` are the numbers
    that came with the words, by id. `notes` say what was guessed or dropped in reading them.
    `reload` reads them again, where they depend on the edition of the built-in lists.
    """

    alphabet: Alphabet
    packed: bytes
    name: str = caption("the word list")
    weights: Sequence[float] | None = None
    weight_kind: WeightKind | None = None
    clues: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    reload: "Callable[[], Lexicon] | None" = None

    @classmethod
    def from_words(
        cls,
        words: Iterable[str] | Mapping[str, float],
        alphabet: Alphabet,
        weight_kind: WeightKind = "zipf",
    ) -> "Lexicon":
        """From words, or words with weights. Raises `InputError` for one that is unplayable."""
        if isinstance(words, str):
            check("words", words, Sequence[str])
        by_code = {alphabet.encode(word): word for word in words}
        for code, word in by_code.items():
            if not 0 < len(code) <= MAX_WORD_TILES:
                raise InputError(
                    "bad_word_length",
                    "{word!r} is not a word of 1 to {most} tiles.",
                    word=word,
                    most=MAX_WORD_TILES,
                )
        codes = sorted(by_code)
        if not isinstance(words, Mapping):
            return cls(alphabet, pack(codes))
        weights = array("d", [words[by_code[code]] for code in codes])
        return cls(alphabet, pack(codes), weights=weights, weight_kind=weight_kind)

    @cached_property
    def words(self) -> Sequence[str]:
        """The words by id, in upper case."""
        return tuple(self.alphabet.spell_packed(self.packed))

    @cached_property
    def codes(self) -> Sequence[Code]:
        """The words by id, as tile numbers."""
        return tuple(self.packed.split(WORD_END)[:-1])

    @cached_property
    def fingerprint(self) -> str:
        """Names the alphabet, words and weights, for cache keys and checkpoints."""
        digest = hashlib.sha256(f"{self.alphabet!r} {sorted(self.alphabet.vowels)}".encode())
        digest.update(self.packed)
        if self.weights is not None:
            digest.update(f"{self.weight_kind}".encode() + array("d", self.weights).tobytes())
        return digest.hexdigest()

    def find(self, word: str) -> int | None:
        """The id of a word in any case, or None."""
        return self.find_code(self.alphabet.scan(word))

    def find_code(self, code: Code) -> int | None:
        """`find` for tile numbers."""
        place = bisect_left(self.codes, code)
        return place if place < len(self.codes) and self.codes[place] == code else None

    def select(self, ids: Iterable[int]) -> "Lexicon":
        """Only the words with these ids, which get new ids."""
        kept, codes, weights = sorted(set(ids)), self.codes, self.weights
        return replace(
            self,
            packed=pack([codes[word] for word in kept]),
            weights=None if weights is None else array("d", [weights[word] for word in kept]),
            reload=None,
        )

    def as_in(self, checkpoint: str | os.PathLike[str] | None) -> "Lexicon":
        """These words in the edition of the built-in lists that a checkpoint was made with."""
        number = edition() if checkpoint is None else saved_edition(checkpoint)
        if self.reload is None or number == edition():
            return self
        with in_edition(number):
            return self.reload()

    def with_lengths(self, shortest: int, longest: int = MAX_WORD_TILES) -> "Lexicon":
        """Only the words of so many tiles, both ends included."""
        return self.select(
            n for n, code in enumerate(self.codes) if shortest <= len(code) <= longest
        )

    def without(self, words: Iterable[str]) -> "Lexicon":
        """Less these words. In Russian, naming either of ЁЖ and ЕЖ removes both."""
        return self.without_ids(self.ids_like(words))

    def without_ids(self, ids: Sequence[int]) -> "Lexicon":
        """Less the words with these ids. The two lists share the others' codes in memory."""
        if not ids:
            return self
        stays = bytearray([True]) * len(self)
        for word in ids:
            stays[word] = False
        codes = tuple(compress(self.codes, stays))
        weights = None if self.weights is None else array("d", compress(self.weights, stays))
        kept = replace(self, packed=pack(codes), weights=weights, reload=None)
        vars(kept)["codes"] = codes
        return kept

    def ids_like(self, words: Iterable[str]) -> list[int]:
        """The ids of these words, and in Russian of their spellings with Ё or Е."""
        same = alike_table(self.alphabet)
        wanted = {code.translate(same) for code in self.alphabet.scan_all(list(words))}
        codes = self.codes if wanted else ()
        return [word for word, code in enumerate(codes) if code.translate(same) in wanted]

    def spelled_by(self, letters: str) -> list[str]:
        """The words that these tiles can spell, longest first. `?` is a blank."""
        tiles, blanks = self.alphabet.encode_rack(letters)
        fitting = [
            code
            for code in self.codes
            if len(code.translate(None, tiles)) <= blanks
            and sum(max(0, code.count(tile) - tiles.count(tile)) for tile in set(code)) <= blanks
        ]
        return [self.alphabet.spell(code) for code in sorted(fitting, key=lambda c: -len(c))]

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.find(word) is not None

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words in {self.alphabet!r}>"

    def __getstate__(self) -> dict[str, Any]:
        # Workers rebuild the first two faster than they could receive them, and never reload.
        unsent = "words", "codes", "reload"
        return {key: value for key, value in vars(self).items() if key not in unsent}

    @cached_property
    def _size(self) -> int:
        return self.packed.count(WORD_END)


def pack(codes: Sequence[Code]) -> bytes:
    # Joining takes 80 bytes a piece while it works, so a long list goes in parts.
    parts = (codes[start : start + 2**14] for start in range(0, len(codes), 2**14))
    return b"".join(WORD_END.join([*part, b""]) for part in parts)
