"""Hunspell dictionaries: the stems of a `.dic`, or all their forms by the `.aff` beside it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from litera.errors import InputError
from litera.files import TextFile
from litera.files.limits import check_entries
from litera.messages import caption
from litera.words.reader.entries import Doubt, Entries
from litera.words.reader.samples import share

_AFTER_STEM = re.compile(r"/.*|\t.*| +\w\w:.*")


def is_hunspell(file: TextFile) -> bool:
    first, *others = file.text[:20_000].strip().split("\n")
    has_flags = share([re.match(r"[^\s/]+/\S", line) for line in others]) > 0.2
    has_count = first.strip().isdigit()
    return (has_flags and (has_count or file.suffix == ".dic")) or (
        has_count and file.suffix == ".dic"
    )


def stems(file: TextFile) -> Entries:
    rows = [(n, line) for n, line in file.lines() if not line.startswith(("#", "/"))]
    rows = rows[1:] if rows and rows[0][1].isdigit() else rows
    return Entries(
        texts=[_AFTER_STEM.sub("", line).strip() for _, line in rows],
        lines=[number for number, _ in rows],
        layout=caption("a Hunspell dictionary"),
        doubts=(
            Doubt(
                caption("these are stems only"),
                caption("`expand` gives all forms, with the .aff beside it"),
            ),
        ),
    )


def affix_path(dic: str) -> Path:
    path = Path(dic)
    if path.suffix.lower() != ".dic" or not path.is_file():
        raise InputError(
            "not_a_dic",
            "`expand` needs an unpacked Hunspell .dic file, which {name} is not.",
            name=dic,
        )
    for suffix in (".aff", ".AFF"):
        if path.with_suffix(suffix).is_file():
            return path.with_suffix(suffix)
    raise InputError(
        "no_aff", "`expand` needs {aff} beside {name}.", aff=path.with_suffix(".aff"), name=dic
    )


def expanded(dic: str) -> Entries:
    texts: list[str] = []
    lines: list[int] = []
    for number, (_, forms) in enumerate(stems_with_forms(dic), 1):
        texts += forms
        lines += [number] * len(forms)
        check_entries(dic, len(texts))
    return Entries(texts, lines, caption("a Hunspell dictionary, with all forms"), place="stem")


def stems_with_forms(dic: str, *, suggested_only: bool = False) -> Iterator[tuple[str, list[str]]]:
    """Each stem with the words that it stands for. Compounds are not made."""
    aff, words = _parse(dic)
    unfit = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, *[aff.NOSUGGEST] * suggested_only}
    forbidden = {word.stem for word in words if aff.FORBIDDENWORD in word.flags}
    for word in words:
        if unfit.isdisjoint(word.flags):
            forms = dict.fromkeys(
                form
                for form, flags in _forms(word.stem, word.flags, aff)
                if aff.NEEDAFFIX not in flags and unfit.isdisjoint(flags) and form not in forbidden
            )
            yield word.stem, list(forms)


def _parse(dic: str) -> tuple[Any, list[Any]]:
    from spylls.hunspell.readers import FileReader, read_aff, read_dic

    aff_path = affix_path(dic)
    try:
        aff, context = read_aff(FileReader(str(aff_path)))
        return aff, read_dic(FileReader(dic, context.encoding), aff=aff, context=context).words
    except Exception as error:  # spylls has no errors of its own: a bad line raises anything.
        raise InputError(
            "bad_hunspell",
            "{name} and its .aff are not a sound Hunspell pair: {fault}.",
            name=dic,
            fault=error,
        ) from None


def _forms(stem: str, flags: set[str], aff: Any) -> Iterator[tuple[str, set[str]]]:
    """Forms with the flags of their last affix: up to one prefix and two suffixes."""
    suffixed = list(_suffixed(stem, flags, aff))
    suffixed += [twice for form, rule in suffixed for twice in _suffixed(form, rule.flags, aff)]
    yield stem, flags
    for form, rule in _prefixed(stem, flags, aff):
        yield form, rule.flags
    for form, suffix in suffixed:
        if aff.CIRCUMFIX not in suffix.flags:
            yield form, suffix.flags
        for both, prefix in _prefixed(form, flags | suffix.flags, aff):
            if prefix.crossproduct and suffix.crossproduct:
                yield both, prefix.flags


def _suffixed(stem: str, flags: Iterable[str], aff: Any) -> Iterator[tuple[str, Any]]:
    for flag in sorted(flags):
        for rule in aff.SFX.get(flag, ()):
            if stem.endswith(rule.strip) and rule.cond_regexp.search(stem):
                yield stem.removesuffix(rule.strip) + rule.add, rule


def _prefixed(stem: str, flags: Iterable[str], aff: Any) -> Iterator[tuple[str, Any]]:
    for flag in sorted(flags):
        for rule in aff.PFX.get(flag, ()):
            if stem.startswith(rule.strip) and rule.cond_regexp.search(stem):
                yield rule.add + stem.removeprefix(rule.strip), rule
