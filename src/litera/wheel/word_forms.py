"""Which words are forms of one word, in the languages whose lemmas are known."""

from array import array
from collections.abc import Iterable, Sequence, Set

from litera.files import cached_bytes, code_digest
from litera.messages import Message
from litera.progress import Progress, no_progress
from litera.words import Lexicon
from litera.words.language import language
from litera.words.lexicon import pack

_STAGE = Message("finding_word_forms", "Finding word forms")


def lemmas_of(lexicon: Lexicon, progress: Progress = no_progress) -> Sequence[Set[str]] | None:
    """By id: what the word is a form of. None in a language whose lemmas are not known."""
    alphabet = lexicon.alphabet
    own = language(alphabet.lang)
    if own.morphology is None:
        return None
    look_up = own.morphology.lemmas

    def build() -> bytes:
        words, lines = alphabet.spell_packed(lexicon.packed, lower=True), list[str]()
        for word in words:
            if len(lines) % 1000 == 0:
                progress(_STAGE, len(lines), len(words))
            lines.append(",".join(sorted(look_up(word))))
        progress(_STAGE, len(words), len(words))
        return "\n".join(lines).encode()

    key = (code_digest("wheel/word_forms.py"), own.stamp, lexicon.fingerprint)
    lines = cached_bytes("lemmas", key, build).decode().splitlines()
    return [frozenset(line.split(",")) for line in lines]


def families_of(
    lexicon: Lexicon, progress: Progress = no_progress, more: Sequence[bytes] = ()
) -> Sequence[int]:
    """By id: the least id of the words that are forms of the same word, as CAT and CATS are.

    `more` are words that the list lacks, whose ids follow its own.
    """
    alphabet, own = lexicon.alphabet, language(lexicon.alphabet.lang)
    if (morphology := own.morphology) is None:
        return range(len(lexicon) + len(more))

    def build() -> bytes:
        others = [morphology.lemmas(word) for word in alphabet.spell_packed(pack(more), lower=True)]
        return array("I", _joined([*(lemmas_of(lexicon, progress) or ()), *others])).tobytes()

    key = (code_digest("wheel/word_forms.py"), own.stamp, lexicon.fingerprint, pack(more))
    return array("I", cached_bytes("families", key, build))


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
