"""How well words go together, by the n-gram model that a language's `phrases/model.toml` names."""

import math
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec

from litera.errors import MissingExtraError
from litera.files.cache import package_folder
from litera.words.language import Language

START, END = "<s>", "</s>"

# The model's logarithms are to the base 1.0001.
_TO_LOG10 = math.log10(1.0001)
_UNKNOWN_BELOW = -99
# A word that the model lacks goes with others about as well as a pair that it has never met.
_UNKNOWN_AFFINITY = -0.5
_CLASH_AFFINITY = -4.0


class Ngrams:
    def __init__(self, path: str, capitals: str, clashes: Sequence[str]) -> None:
        from pocketsphinx import NGramModel

        self.capitals = frozenset(capitals.split())
        self._clash = re.compile("|".join(clashes)).fullmatch
        self._log_chance = NGramModel.readfile(path).prob
        self._alone = cache(lambda word: self._log_chance([word]) * _TO_LOG10)

    def knows(self, word: str) -> bool:
        return bool(self._alone(word) > _UNKNOWN_BELOW)

    def affinity(self, word: str, *before: str) -> float:
        """The log10 of how much likelier a word is after these, the nearest first, than alone."""
        if self._clash(f"{before[0]} {word}"):
            return _CLASH_AFFINITY
        if not self.knows(word):
            return _UNKNOWN_AFFINITY
        return float(self._log_chance([word, *before]) * _TO_LOG10 - self._alone(word))

    def affinities(self, words: Sequence[str]) -> list[float]:
        """Of each word of a phrase to the two before it, and last of the phrase's end."""
        whole = [START, *words, END]
        return [
            self.affinity(whole[n], *whole[max(0, n - 2) : n][::-1]) for n in range(1, len(whole))
        ]


@cache
def ngrams_of(language: Language) -> Ngrams | None:
    """Raises `MissingExtraError` if the language has a model, but its package is not there."""
    if (path := language.file("phrases/model.toml")) is None:
        return None
    named = tomllib.loads(path.read_text(encoding="utf-8"))
    if find_spec(named["package"]) is None:
        raise MissingExtraError(
            "anagram_no_model",
            "Words are only ranked by how common they are. To have them in a readable order: "
            "pip install {name}",
            name=named["package"],
        )
    model = package_folder(named["package"]) / named["file"]
    return Ngrams(str(model), named["capitals"], named["clashes"])
