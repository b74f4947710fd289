"""Alphabets: text in, tile numbers out, and back."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from litera.checks import check
from litera.errors import InputError, LimitError, SettingsError
from litera.messages import caption
from litera.words.language import language
from litera.words.tiles import (
    WRITTEN_TILE,
    lower_partner,
    nfc,
    split_tiles,
    upper_partner,
    write_tile,
)

Code = bytes
"""A word as tile numbers. Codes sort in alphabetical order."""

Yo = Literal["keep", "fold"]

MAX_TILES = 64
FOREIGN = 0xFE
"""Stands in a code for a character that is not in the alphabet."""
WORD_END = b"\xff"
APOSTROPHES = "'’ʼ‘ʻ`´′"

# Acute and grave accents that NFC could not join to a letter, and characters with no width.
_UNSPOKEN = "\u0300\u0301\u00ad\u200b\u200e\u200f\u2060\ufeff"
# These mean a blank, an empty cell or a bracket wherever tiles are written.
_RESERVED = "?.[]"
# Tiles of several characters pass through this private-use block on their way to numbers.
_LONG_TEXT = 1000
_PLACEHOLDER = 0xF0000


class _TileNumbers(dict[int, str]):
    def __missing__(self, char: int) -> str:
        return chr(FOREIGN)


@dataclass(frozen=True, repr=False)
class Alphabet:
    """Up to 64 tiles in order, with their vowels, lower-case partners and rewrites.

    Build one with `Alphabet.of("ru")` or `Alphabet.from_letters("AB[CH]")`.
    """

    tiles: tuple[str, ...]
    lower_tiles: tuple[str, ...]
    vowels: frozenset[str]
    rewrites: tuple[tuple[str, str], ...] = ()
    lang: str | None = None

    @classmethod
    def of(cls, lang: str, yo: Yo = "keep") -> "Alphabet":
        """A language's alphabet. `yo="fold"` writes Russian Ё as Е."""
        facts = language(check("lang", lang, str))
        check("yo", yo, Yo)
        alphabet = cls(
            tiles=tuple(facts.tiles),
            lower_tiles=tuple(facts.lower or lower_partner(facts.tiles)),
            vowels=frozenset(facts.vowels),
            rewrites=tuple(
                (char, tiles) for tiles, chars in facts.rewrites.items() for char in chars
            ),
            lang=lang,
        )
        return alphabet.with_yo_folded() if yo == "fold" else alphabet

    @classmethod
    def from_letters(cls, letters: str, vowels: str = "") -> "Alphabet":
        """Any alphabet, in either case, with long tiles in brackets. No rewrites apply."""
        tiles, lower_tiles = _case_pairs(_parse_letters(letters))
        if not tiles:
            raise SettingsError("empty_alphabet", "The alphabet has no letters.", field="alphabet")
        if len(tiles) > MAX_TILES:
            raise LimitError(
                "alphabet_too_long",
                "The alphabet has {count:# tile|# tiles}; the limit is {most}.",
                count=len(tiles),
                most=MAX_TILES,
                field="alphabet",
            )
        if twice := [tile for tile, count in Counter(tiles).items() if count > 1]:
            raise SettingsError(
                "alphabet_repeats",
                "The alphabet has {tiles} more than once.",
                tiles=twice,
                field="alphabet",
            )
        if reserved := sorted(set("".join(tiles)) & set(_RESERVED)):
            raise SettingsError(
                "alphabet_reserved",
                "The alphabet cannot hold {signs: }: ? is a blank, a dot is an empty "
                "cell, and brackets go in pairs around a long tile, as in [CH].",
                signs=reserved,
                field="alphabet",
            )
        return cls(tiles, lower_tiles, frozenset()).with_vowels(vowels)

    def with_vowels(self, vowels: str) -> "Alphabet":
        """The same alphabet with just these vowels, written as for `from_letters`."""
        codes = map(self.encode, _parse_letters(vowels))
        return replace(self, vowels=frozenset(self.tiles[n] for code in codes for n in code))

    def with_rewrites(self, rewrites: Iterable[tuple[str, str]]) -> "Alphabet":
        """The same alphabet with each character, in either case, written as some tiles or as none.

        A character that was a tile is one no more.

        >>> Alphabet.of("de").with_rewrites([("ä", "ae")]).normalize("Bär")
        'BAER'
        """
        alphabet = self
        for char, written in rewrites:
            cases = alphabet._cases_of(nfc(char))
            tiles = alphabet.normalize(written) if char else ""
            if len(nfc(char)) != 1 or not set(cases).isdisjoint(split_tiles(tiles)):
                raise SettingsError(
                    "bad_rewrite",
                    "`rewrite` writes one character as other tiles, as in É=E; not {value!r}.",
                    value=f"{char}={written}".removeprefix("="),
                )
            pairs = zip(alphabet.tiles, alphabet.lower_tiles, strict=True)
            kept = {upper: lower for upper, lower in pairs if upper not in cases}
            earlier = {
                old: "".join(tiles if t in cases else write_tile(t) for t in split_tiles(new))
                for old, new in alphabet.rewrites
            }
            alphabet = replace(
                alphabet,
                tiles=tuple(kept),
                lower_tiles=tuple(kept.values()),
                vowels=alphabet.vowels.intersection(kept),
                rewrites=tuple((earlier | dict.fromkeys(cases, tiles)).items()),
            )
        return alphabet

    def with_yo_folded(self) -> "Alphabet":
        """The same alphabet with Ё written as Е; itself if it lacks either."""
        if not {"Е", "Ё"} <= set(self.tiles):
            return self
        return replace(
            self,
            tiles=tuple(tile for tile in self.tiles if tile != "Ё"),
            lower_tiles=tuple(tile for tile in self.lower_tiles if tile != "ё"),
            vowels=self.vowels - {"Ё"},
            rewrites=(*self.rewrites, ("Ё", "Е"), ("ё", "Е")),
        )

    @property
    def folds_yo(self) -> bool:
        """Whether Ё is written as Е."""
        return ("Ё", "Е") in self.rewrites

    @property
    def name(self) -> str:
        """For messages: "the Russian alphabet"."""
        if self.lang is None:
            return caption("the given alphabet")
        return caption("the {language} alphabet", language=language(self.lang).name)

    @property
    def letters(self) -> str:
        """All the tiles, as `from_letters` reads them."""
        return "".join(
            f"[{tile}]" if unicodedata.combining(tile[0]) else write_tile(tile)
            for tile in self.tiles
        )

    @cached_property
    def vowel_mask(self) -> int:
        """One bit for each vowel, by tile number."""
        return mask_of(n for n, tile in enumerate(self.tiles) if tile in self.vowels)

    def __len__(self) -> int:
        return len(self.tiles)

    def __repr__(self) -> str:
        if self._own_rewrites:
            return f"Alphabet.from_json({self.to_json()!r})"
        if self.lang:
            return f"Alphabet.of({self.lang!r}{', yo=' + repr('fold') if self.folds_yo else ''})"
        vowels = "".join(write_tile(tile) for tile in self.tiles if tile in self.vowels)
        folded = ".with_yo_folded()" if self.folds_yo else ""
        letters = self.letters + ("Ё" if self.folds_yo else "")
        return f"Alphabet.from_letters({letters!r}, vowels={vowels!r}){folded}"

    def encode(self, word: str) -> Code:
        """The tile numbers of a word in any case. Raises `InputError` for a foreign character."""
        code = self.scan(word)
        if FOREIGN in code:
            raise InputError(
                "foreign_letters",
                "{word!r} has {letters!r: }, which {alphabet} lacks.",
                word=word,
                letters=self.foreign_characters(word),
                alphabet=self.name,
            )
        return code

    def encode_rack(self, tiles: str) -> tuple[Code, int]:
        """`encode` for loose tiles, with the number of blanks: ?, or * where that is no tile.

        Spaces and commas may part the tiles.
        """
        marks = "?" if "*" in "".join(self.tiles) else "?*"
        runs = re.split(rf"[\s,{marks}]", tiles)
        return b"".join(map(self.encode, runs)), sum(map(tiles.count, marks))

    def scan(self, text: str) -> Code:
        """The tile numbers of any text, with `FOREIGN` for every other character."""
        return self._scan_lines(text).replace(WORD_END, bytes([FOREIGN]))

    def scan_all(self, words: Sequence[str]) -> list[Code]:
        """`scan` for each word, many times faster."""
        codes = self._scan_lines("\n".join(words)).split(WORD_END)
        return codes if len(codes) == len(words) else list(map(self.scan, words))

    def foreign_characters(self, text: str) -> list[str]:
        """The characters that keep the text from being a word, each once."""
        rest = self._hide_long_tiles(nfc(text))
        return [char for char in dict.fromkeys(rest) if FOREIGN in self.scan(char)]

    def spell(self, code: Iterable[int]) -> str:
        """Upper case, with long tiles in brackets. `encode` gives the code back."""
        return self._write(bytes(code), self.tiles)

    def spell_packed(self, packed: bytes, *, lower: bool = False) -> list[str]:
        """`spell` or `lowercase` for each word of `Lexicon.packed`, many times faster."""
        tiles = self.lower_tiles if lower else self.tiles
        if self._long_tile:
            return [self._write(code, tiles) for code in packed.split(WORD_END)[:-1]]
        table = "".join(tiles).ljust(WORD_END[0], "?") + "\n"
        return codecs.charmap_decode(packed, "strict", table)[0].split("\n")[:-1]

    def normalize(self, word: str) -> str:
        """The word as Litera writes it."""
        return self.spell(self.encode(word))

    def lowercase(self, word: str) -> str:
        """`normalize`, in this alphabet's lower case."""
        return self._write(self.encode(word), self.lower_tiles)

    def to_json(self) -> dict[str, Any]:
        """What a stored file needs to name this alphabet."""
        yo = {"yo": "fold"} if self.folds_yo else {}
        vowels = "".join(write_tile(tile) for tile in self.tiles if tile in self.vowels)
        own = " ".join(f"{char}={tiles}" for char, tiles in self._own_rewrites)
        rest = {**yo, **({"rewrites": own} if own else {})}
        if self.lang is None:
            return {"letters": self.letters + ("Ё" if yo else ""), "vowels": vowels, **rest}
        is_usual = self.vowels == Alphabet.of(self.lang).vowels.intersection(self.tiles)
        return {"lang": self.lang, **rest, **({} if is_usual else {"vowels": vowels})}

    @classmethod
    def from_json(cls, fields: object) -> "Alphabet":
        """The alphabet of `to_json`."""
        if not isinstance(fields, dict) or not all(isinstance(v, str) for v in fields.values()):
            raise InputError(
                "bad_alphabet", 'An alphabet is an object of texts, such as {{"lang": "en"}}.'
            )
        lang = fields.get("lang")
        alphabet = cls.of(lang) if lang else cls.from_letters(fields.get("letters", ""))
        alphabet = alphabet.with_yo_folded() if fields.get("yo") == "fold" else alphabet
        alphabet = alphabet.with_rewrites(map(parse_rewrite, fields.get("rewrites", "").split()))
        return alphabet.with_vowels(fields["vowels"]) if "vowels" in fields else alphabet

    @property
    def _own_rewrites(self) -> list[tuple[str, str]]:
        usual = Alphabet.of(self.lang).rewrites if self.lang else ()
        return [pair for pair in self.rewrites if pair not in (*usual, ("Ё", "Е"), ("ё", "Е"))]

    def _cases_of(self, char: str) -> tuple[str, ...]:
        for pair in zip(self.tiles, self.lower_tiles, strict=True):
            if char in pair:
                return pair
        # The capital of final sigma is another tile's.
        cases = dict.fromkeys([upper_partner(char), lower_partner(char), char])
        return tuple(case for case in cases if case == char or case not in self.tiles)

    def _write(self, code: Code, tiles: Sequence[str]) -> str:
        if not self._long_tile:
            return "".join([tiles[number] for number in code])
        written = ""
        for number in reversed(code):
            tile = write_tile(tiles[number])
            # C before H goes in brackets too, or it would be read back as [CH].
            misread = len(tile) == 1 and self._long_tile.match(tile + written)
            written = (f"[{tile}]" if misread else tile) + written
        return written

    def _scan_lines(self, text: str) -> bytes:
        text = self._hide_long_tiles(nfc(text))
        if len(text) > _LONG_TEXT and text.isascii():
            # Bytes translate many times faster, but only one for one.
            numbers = [chr(byte).translate(self._numbers) for byte in range(128)]
            if set(map(len, numbers)) == {1}:
                return text.encode().translate("".join(numbers).encode("latin-1") * 2)
        return text.translate(self._numbers).encode("latin-1")

    def _hide_long_tiles(self, text: str) -> str:
        if self._apostrophe:
            text = re.sub(f"[{APOSTROPHES}]", self._apostrophe, text)
        if not self._long_tile and "[" not in text:
            return text
        return self._long_or_bracketed.sub(lambda tile: self._placeholder(tile[0]), text)

    def _placeholder(self, written: str) -> str:
        key = "".join(self._uppers.get(char, char) for char in written.strip("[]"))
        return chr(_PLACEHOLDER + self.tiles.index(key)) if key in self.tiles else written

    @cached_property
    def _apostrophe(self) -> str | None:
        """The one that stands for all of them, unless the tiles tell them apart."""
        used = set(APOSTROPHES).intersection("".join(self.tiles))
        return used.pop() if len(used) == 1 else None

    @cached_property
    def _uppers(self) -> Mapping[str, str]:
        return dict(zip("".join(self.lower_tiles), "".join(self.tiles), strict=True))

    @cached_property
    def _long_tile(self) -> re.Pattern[str] | None:
        pairs = zip(self.tiles, self.lower_tiles, strict=True)
        long_pairs = sorted((p for p in pairs if len(p[0]) > 1), key=lambda pair: -len(pair[0]))
        patterns = [
            "".join(f"[{re.escape(a + b)}]" for a, b in zip(upper, lower, strict=True))
            for upper, lower in long_pairs
        ]
        return re.compile("|".join(patterns)) if patterns else None

    @cached_property
    def _long_or_bracketed(self) -> re.Pattern[str]:
        bracketed = r"\[[^\[\]\n]+\]"
        return re.compile(
            f"{bracketed}|{self._long_tile.pattern}" if self._long_tile else bracketed
        )

    @cached_property
    def _numbers(self) -> Mapping[int, str]:
        numbers = _TileNumbers(dict.fromkeys(map(ord, _UNSPOKEN), ""))
        numbers[ord("\n")] = chr(WORD_END[0])
        # Second partners, such as ς of Σ and ẞ of ß, yield to tiles and rewrites.
        for char, tile in (("ς", "Σ"), ("ẞ", "ß"), ("ß", "ẞ")):
            if tile in self.tiles:
                numbers[ord(char)] = chr(self.tiles.index(tile))
        for char, tiles in self.rewrites:
            numbers[ord(char)] = "".join(chr(self.tiles.index(tile)) for tile in split_tiles(tiles))
        for number, forms in enumerate(zip(self.tiles, self.lower_tiles, strict=True)):
            numbers[_PLACEHOLDER + number] = chr(number)
            numbers.update((ord(form), chr(number)) for form in forms if len(form) == 1)
        return numbers


def parse_rewrite(written: str) -> tuple[str, str]:
    """`É=E` as a pair for `with_rewrites`, which refuses what is not one."""
    char, sign, tiles = written.strip().rpartition("=")
    return (char, tiles) if sign else ("", written)


def alike_table(alphabet: Alphabet) -> bytes:
    """For `bytes.translate`: from each tile to the one that texts write for it, as Ё to Е."""
    tiles = alphabet.tiles
    pairs = {a: b for a, b in language(alphabet.lang).alike.items() if {a, b} <= {*tiles}}
    return bytes.maketrans(bytes(map(tiles.index, pairs)), bytes(map(tiles.index, pairs.values())))


def is_word_form(code: Code, alphabet: Alphabet) -> bool:
    """Whether the morphology has just this spelling, as it has ШЛЕМ beside ШЛЁМ, but not ЖДЕТ."""
    morphology = language(alphabet.lang).morphology
    has_form = morphology and morphology.has_form
    return bool(has_form and has_form(alphabet.lowercase(alphabet.spell(code))))


def mask_of(code: Iterable[int]) -> int:
    """One bit for each different tile."""
    return sum(1 << number for number in set(code))


def _parse_letters(letters: str) -> list[str]:
    tiles: list[str] = []
    for bracketed, bare in WRITTEN_TILE.findall(re.sub(r"[\s,]", "", nfc(letters))):
        # An accent with no composed form belongs to the letter before it, unless it is in brackets.
        if tiles and bare and unicodedata.combining(bare):
            tiles[-1] += bare
        else:
            tiles.append(bracketed or bare)
    return tiles


def _case_pairs(given: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    # Only an alphabet that pairs i with İ has a dotless ı or a dotted İ.
    dotted = not {"ı", "İ"}.isdisjoint("".join(given))
    up, down = (str.maketrans("i", "İ"), str.maketrans("Iİ", "ıi")) if dotted else ({}, {})
    tiles = tuple(upper_partner(tile.translate(up)) for tile in given)
    return tiles, tuple(lower_partner(tile.translate(down)) for tile in tiles)
