"""Which words are forms of one word, in the languages whose lemmas are known."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set

from litera.files import cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.progress import Progress, no_progress
from litera.words import Lexicon, english
from litera.words.morphology import NOT_COMMON_WORDS, russian_analyzer


def lemmas_of(lexicon: Lexicon, progress: Progress = no_progress) -> Sequence[Set[str]] | None:
    """By id: what the word is a form of. None in a language whose lemmas are not known."""
    alphabet = lexicon.alphabet
    if alphabet.lang not in _LEMMAS:
        return None
    look_up, packages = _LEMMAS[alphabet.lang]

    def build() -> bytes:
        words, lines = alphabet.spell_packed(lexicon.packed, lower=True), list[str]()
        for word in words:
            if len(lines) % 1000 == 0:
                progress("Finding word forms", len(lines), len(words))
            lines.append(",".join(sorted(look_up(word))))
        progress("Finding word forms", len(words), len(words))
        return "\n".join(lines).encode()

    code = code_digest("wheel/forms.py", "words/*.py")
    key = (code, *map(package_stamp, packages), lexicon.fingerprint)
    lines = cached_bytes("lemmas", key, build).decode().splitlines()
    return [frozenset(line.split(",")) for line in lines]


def families_of(lexicon: Lexicon, progress: Progress = no_progress) -> Sequence[int]:
    """By id: the least id of the words that are forms of the same word, as CAT and CATS are."""
    lemmas = lemmas_of(lexicon, progress)
    return range(len(lexicon)) if lemmas is None else _joined(lemmas)


def _english_lemmas(word: str) -> Iterable[str]:
    return {word, *english.base_forms(word)}


def _russian_lemmas(word: str) -> Iterable[str]:
    """РОТА is not taken for a form of РОТ, nor ВИНА of ВИНО, since each is a noun itself."""
    readings = [
        each
        for each in russian_analyzer().parse(word)
        if each.is_known and NOT_COMMON_WORDS.isdisjoint(each.tag.grammemes)
    ]
    named = [each for each in readings if {"NOUN", "nomn"} <= each.tag.grammemes]
    singular = [each for each in named if "sing" in each.tag.grammemes]
    return {each.normal_form for each in singular or named or readings[:1]} or {word}


_LEMMAS: Mapping[str | None, tuple[Callable[[str], Iterable[str]], Sequence[str]]] = {
    "en": (_english_lemmas, ("lemminflect", "spylls")),
    "ru": (_russian_lemmas, ("pymorphy3_dicts_ru",)),
}


def _joined(lemmas: Sequence[Iterable[str]]) -> list[int]:
    """Union-find over the words that share a lemma."""
    parents = list(range(len(lemmas)))

    def root(word: int) -> int:
        while parents[word] != word:
            word = parents[word]
        return word

    first_with: dict[str, int] = {}
    for word, own in enumerate(lemmas):
        for lemma in own:
            first, second = sorted((root(word), root(first_with.setdefault(lemma, word))))
            parents[second] = first
    return list(map(root, range(len(lemmas))))
