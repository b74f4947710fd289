"""Hunspell dictionaries: the stems of a `.dic`, or all their forms by the `.aff` beside it."""

import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from litera.errors import InputError
from litera.files import TextFile, limits, read_source
from litera.files.limits import check_entries
from litera.messages import caption, line_of
from litera.words.reader.aff import Aff, byte_lines
from litera.words.reader.affixes import Flags
from litera.words.reader.entries import Doubt, Entries
from litera.words.reader.samples import share

# Morphological fields follow a tab, or start with a tag such as `po:`.
_FIELDS = re.compile(rb"\t| \S\S:")
_SLASH = re.compile(rb"(?<!\\)/")
_STEMS_ONLY = Doubt(
    caption("these are stems only"), caption("`expand` gives all forms, with the .aff beside it")
)


def is_hunspell(file: TextFile) -> bool:
    first, *others = file.text[:20_000].strip().split("\n")
    has_flags = share([re.match(r"[^\s/]+/\S", line) for line in others]) > 0.2
    has_count = first.strip().isdigit()
    return (has_flags and (has_count or file.suffix == ".dic")) or (
        has_count and file.suffix == ".dic"
    )


def stems(file: TextFile) -> Entries:
    """The stems of a .dic that has no .aff at hand. No path is opened."""
    check_entries(file.name, file.text.count("\n"))
    rows = list(_rows(file.text.encode()))
    unchecked = Doubt(
        caption("without the .aff, flags could not be checked, so some stems may not be words")
    )
    return Entries(
        texts=[stem.decode() for _, stem, _ in rows],
        lines=[line for line, _, _ in rows],
        layout=caption("a Hunspell dictionary"),
        doubts=(_STEMS_ONLY, *[unchecked] * any(flags for _, _, flags in rows)),
    )


def checked_stems(dic: str, encoding: str | None = None) -> Entries:
    """The stems of a .dic on disk that are words as they stand, by the .aff beside it."""
    pair = _Pair(dic, encoding)
    words = [stem for stem in pair.stems if pair.is_word(stem)]
    left_out = len({stem.text for stem in pair.stems} - {stem.text for stem in words})
    unfit = caption(
        "the .aff rules out {count:# stem|# stems} as forbidden or as only part of a word",
        count=left_out,
    )
    return Entries(
        texts=pair.aff.spelled([stem.text for stem in words]),
        lines=[stem.line for stem in words],
        layout=caption("a Hunspell dictionary"),
        doubts=(_STEMS_ONLY, *[Doubt(unfit)] * bool(left_out)),
        encoding=pair.aff.encoding,
    )


def expanded(dic: str, encoding: str | None = None) -> Entries:
    """Every form of a .dic on disk, each with the line of its stem."""
    pair = _Pair(dic, encoding)
    texts: list[str] = []
    lines: list[int] = []
    is_counted = False
    for done, (stem, forms) in enumerate(pair.families(), 1):
        texts += forms
        lines += [stem.line] * len(forms)
        check_entries(dic, len(texts))
        # Counting would slow every dictionary, so it waits until this rate would pass the limit.
        if not is_counted and len(texts) * len(pair.stems) > limits.MAX_ENTRIES * done:
            is_counted = True
            pair.check_size()
    layout = caption("a Hunspell dictionary, with all forms")
    return Entries(texts, lines, layout, encoding=pair.aff.encoding)


def stems_with_forms(dic: str, *, suggested_only: bool = False) -> Iterator[tuple[str, list[str]]]:
    """Each stem with the words that it stands for. Compounds are not made."""
    pair = _Pair(dic, suggested_only=suggested_only)
    return ((stem.text, forms) for stem, forms in pair.families())


def aff_beside(path: Path) -> Path | None:
    """The .aff of a .dic on disk. Never pass an upload's name, which anyone can choose."""
    if path.suffix.lower() != ".dic":
        return None
    return next(filter(Path.is_file, map(path.with_suffix, (".aff", ".AFF"))), None)


def not_a_dic(name: str) -> InputError:
    return InputError(
        "not_a_dic",
        "`expand` needs an unpacked Hunspell .dic file, which {name} is not.",
        name=name,
    )


def affix_path(dic: str) -> Path:
    path = Path(dic)
    if path.suffix.lower() != ".dic" or not path.is_file():
        raise not_a_dic(dic)
    if aff := aff_beside(path):
        return aff
    raise InputError(
        "no_aff", "`expand` needs {aff} beside {name}.", aff=path.with_suffix(".aff"), name=dic
    )


def _rows(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each entry's line, stem and flags. Comments and the count at the top are no entries."""
    is_first = True
    for number, line in byte_lines(data):
        entry = _FIELDS.split(line, 1)[0].strip()
        if entry and not entry.startswith((b"#", b"/")):
            if not (is_first and entry.split()[0].isdigit()):
                stem, *flags = _SLASH.split(entry, 1)
                yield number, stem.replace(b"\\/", b"/").strip(), b"".join(flags).partition(b" ")[0]
            is_first = False


class _Stem(NamedTuple):
    line: int
    text: str
    flags: Flags


class _Pair:
    """A .dic with its .aff. A stem may come on several lines, each with flags of its own."""

    def __init__(self, dic: str, encoding: str | None = None, *, suggested_only: bool = False):
        aff_blob, data = read_source(affix_path(dic)), read_source(dic).data
        check_entries(dic, data.count(b"\n"))
        # Hunspell's default is Latin-1, but it matches bytes, so UTF-8 also works without a SET.
        is_utf8 = all(d.decode(errors="ignore").encode() == d for d in (data, aff_blob.data))
        self.name = dic
        self.aff = aff = Aff(aff_blob, encoding, "utf-8" if is_utf8 else "iso8859-1")
        self.unfit = aff.unfit | aff.marks(b"NOSUGGEST") if suggested_only else aff.unfit
        self.affixes = aff.affixes(without=self.unfit)
        self.stems: list[_Stem] = []
        for line, stem, flags in _rows(data):
            try:
                self.stems.append(_Stem(line, aff.word(stem), aff.flags(flags)))
            except InputError as error:
                raise error.at(line_of(dic, line)) from None
        self.forbidden = self._forbidden()

    def is_word(self, stem: _Stem) -> bool:
        return (
            self.unfit.isdisjoint(stem.flags)
            and stem.text not in self.forbidden
            and (
                self.aff.need_affix.isdisjoint(stem.flags)
                or self.affixes.has_zero_affix(stem.text, stem.flags)
            )
        )

    def families(self) -> Iterator[tuple[_Stem, list[str]]]:
        for stem in self.stems:
            if self.unfit.isdisjoint(stem.flags):
                forms = dict.fromkeys(self._forms(stem))
                for form in {"", *self.forbidden.intersection(forms)}:
                    forms.pop(form, None)
                yield stem, self.aff.spelled(list(forms))

    def check_size(self) -> None:
        stems = (stem for stem in self.stems if self.unfit.isdisjoint(stem.flags))
        sizes = (size for stem in stems for size in self.affixes.sizes(stem.text, stem.flags))
        for total in accumulate(sizes):
            check_entries(self.name, total)

    def _forms(self, stem: _Stem) -> list[str]:
        forms = [stem.text] if self.aff.need_affix.isdisjoint(stem.flags) else []
        for batch in self.affixes.forms(stem.text, stem.flags) if stem.flags else ():
            forms += batch
            check_entries(self.name, len(forms))
        return forms

    def _forbidden(self) -> set[str]:
        """Forbidden stems and their forms, but a word's own first line outranks all others."""
        forbidden: set[str] = set()
        for stem in self.stems:
            if not self.aff.forbidden.isdisjoint(stem.flags):
                forbidden.update([stem.text], self._forms(stem))
                check_entries(self.name, len(forbidden))
        listed = {stem.text: stem.flags for stem in reversed(self.stems) if stem.text in forbidden}
        no_word = self.aff.unfit | self.aff.need_affix
        return forbidden - {text for text, flags in listed.items() if no_word.isdisjoint(flags)}
