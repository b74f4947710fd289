"""Reading a Hunspell `.aff`: its encoding, its flags and its rules.

Lines are split as bytes, because a flag is a byte whatever the encoding of the words.
"""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from litera.errors import InputError
from litera.files import Blob
from litera.messages import line_of
from litera.words.reader.affixes import ANY_LETTER, Affix, Affixes, Flag, Flags, Letter, Rule

_ISCII = "iscii-devanagari"
# Hunspell's names that Python does not know, without their punctuation.
_ENCODINGS = {
    "microsoftcp1251": "cp1251",
    "tis6202533": "tis-620",
    "isciidevanagari": _ISCII,
    "xisciias": _ISCII,
}
# Python has no codec for ISCII. These are its signs from byte 0xA1 on, as places in Unicode's
# Devanagari block. 00 is a byte that no word needs.
_ISCII_PLACES = bytes.fromhex(
    "01 02 03 05 06 07 08 09 0a 0b 0e 0f 10 0d 12 13 14 11 15 16 17 18 19 1a 1b 1c 1d 1e 1f 20 "
    "21 22 23 24 25 26 27 28 29 2a 2b 2c 2d 2e 2f 5f 30 31 32 33 34 35 36 37 38 39 00 3e 3f 40 "
    "41 42 43 46 47 48 45 4a 4b 4c 49 4d 3c 64 00 00 00 00 00 00 66 67 68 69 6a 6b 6c 6d 6e 6f"
)
_FROM_ISCII = {byte: 0x900 + place for byte, place in enumerate(_ISCII_PLACES, 0xA1) if place}
_PLACE = re.compile(r"\[(\^?)([^]]*)]?|(.)")


def byte_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    return enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1)


class Aff:
    """An .aff file. `encoding` outranks its SET line, and `usual_encoding` stands in for one."""

    def __init__(self, blob: Blob, encoding: str | None, usual_encoding: str) -> None:
        self._name = blob.name
        self._rows = [(n, fields) for n, line in byte_lines(blob.data) if (fields := line.split())]
        self._options: dict[bytes, list[list[bytes]]] = {}
        for _, (option, *values) in self._rows:
            self._options.setdefault(option, []).append(values)
        self.encoding = self._codec(
            encoding or self._value(b"SET").decode("latin-1") or usual_encoding
        )
        self._flag_type = self._value(b"FLAG")
        self._aliases = [b"".join(values[:1]) for values in self._options.get(b"AF", [])[1:]]
        self.flags = cache(self._flags)
        self._ignored = dict.fromkeys(map(ord, self._text(self._value(b"IGNORE"))))
        self.forbidden = self.marks(b"FORBIDDENWORD")
        self.need_affix = self.marks(b"NEEDAFFIX", b"PSEUDOROOT")
        self.unfit = self.forbidden | self.marks(b"ONLYINCOMPOUND")
        if b"FORBIDWARN" in self._options:
            self.unfit |= self.marks(b"WARN")
        # OCONV spells out stand-ins, as Dutch has for IJ. Its curled apostrophes are no help.
        pairs = [map(self._text, row[:2]) for row in self._options.get(b"OCONV", []) if row[1:]]
        self._spellings = {old: new for old, new in pairs if old.isalpha()}
        self._stand_in = re.compile("|".join(sorted(self._spellings, key=len, reverse=True)))

    def marks(self, *options: bytes) -> Flags:
        """The flags that options such as NEEDAFFIX name."""
        return frozenset(flag for name in options for flag in self._split(self._value(name))[:1])

    def word(self, raw: bytes) -> str:
        return self._text(raw).translate(self._ignored) if self._ignored else self._text(raw)

    def spelled(self, words: list[str]) -> list[str]:
        if not self._spellings:
            return words
        return [self._stand_in.sub(lambda found: self._spellings[found[0]], w) for w in words]

    def affixes(self, without: Flags) -> Affixes:
        """The rules, except those that carry one of these flags."""
        rules: dict[bytes, list[Rule]] = {b"PFX": [], b"SFX": []}
        for kind, rule in self._rules():
            if without.isdisjoint(rule.affix.flags):
                rules[kind].append(rule)
        return Affixes(
            rules[b"PFX"],
            rules[b"SFX"],
            full_strip=b"FULLSTRIP" in self._options,
            two_prefixes=b"COMPLEXPREFIXES" in self._options,
        )

    def _rules(self) -> Iterator[tuple[bytes, Rule]]:
        circumfix = self.marks(b"CIRCUMFIX")
        crosses: dict[tuple[bytes, bytes], bool] = {}
        due: Counter[tuple[bytes, bytes]] = Counter()
        for number, (kind, *fields) in self._rows:
            if kind not in (b"PFX", b"SFX"):
                continue
            if len(fields) < 3 or not self._split(fields[0]):
                raise self._bad_rule(number)
            name, strip, add, condition, *_ = *fields, b"."
            if due[kind, name] <= 0 and strip.isalpha() and add.isdigit() and int(add[:9]):
                crosses[kind, name], due[kind, name] = strip.startswith(b"Y"), int(add[:9])
                continue
            if (kind, name) not in crosses:
                raise self._bad_rule(number)
            due[kind, name] -= 1
            add, _, continuation = add.partition(b"/")
            try:
                flags = self.flags(continuation)
            except InputError as error:
                raise error.at(line_of(self._name, number)) from None
            affix = Affix(
                self._split(name)[0],
                "" if strip == b"0" else self._text(strip),
                flags,
                cross_product=crosses[kind, name],
                needs_affix=bool(flags & self.need_affix),
                circumfix=bool(flags & circumfix),
            )
            ending = "" if add == b"0" else self.word(add)
            yield kind, Rule(affix, ending, _condition(self._text(condition)))

    def _bad_rule(self, number: int) -> InputError:
        return InputError(
            "bad_affix_rule",
            "this affix rule is cut short, or has no header before it.",
            where=line_of(self._name, number),
        )

    def _flags(self, raw: bytes) -> Flags:
        """What follows a slash: flags, or the number of an AF line."""
        if raw and self._aliases:
            if not (raw.isdigit() and 0 < int(raw[:9]) <= len(self._aliases)):
                raise InputError(
                    "unknown_flag_alias",
                    "{alias!r} is not the number of an AF line in {aff}.",
                    alias=self._text(raw[:20]),
                    aff=self._name,
                )
            raw = self._aliases[int(raw[:9]) - 1]
        return frozenset(self._split(raw))

    def _split(self, raw: bytes) -> list[Flag]:
        match self._flag_type:
            case b"long":
                return [high << 8 | low for high, low in zip(raw[::2], raw[1::2], strict=False)]
            case b"num":
                return list(map(int, re.findall(rb"\d{1,9}", raw)))
            case b"UTF-8":
                return list(map(ord, raw.decode(errors="surrogateescape")))
        return list(raw)

    def _value(self, option: bytes) -> bytes:
        return next((values[0] for values in self._options.get(option, []) if values), b"")

    def _text(self, raw: bytes) -> str:
        if self.encoding == _ISCII:
            return raw.decode("latin-1").translate(_FROM_ISCII)
        # A few bad bytes spoil their own words, not the whole file.
        return raw.decode(self.encoding, "replace")

    def _codec(self, name: str) -> str:
        name = _ENCODINGS.get(re.sub(r"[\W_]", "", name.lower()), name)
        with suppress(LookupError, ValueError):
            # Lines were split as ASCII, so no wider or escaping encoding will do.
            if name == _ISCII or rb"a\u0041+/".decode(name, "replace") == r"a\u0041+/":
                return name if name == _ISCII else codecs.lookup(name).name
        raise InputError(
            "unknown_aff_encoding",
            "{name} cannot be read as {encoding!r}: name its encoding, as in `encoding=cp1251`.",
            name=self._name,
            encoding=name[:40],
            field="encoding",
        )


def _condition(text: str) -> tuple[Letter, ...]:
    if text == ".":
        return ()
    return tuple(
        ANY_LETTER if letter == "." else Letter(among or letter, negated=bool(caret))
        for caret, among, letter in _PLACE.findall(text)
    )
