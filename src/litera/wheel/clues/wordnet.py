"""A WordNet database folder, and which of a word's senses a player would think of."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from litera.errors import InputError
from litera.files import read_text
from litera.messages import caption
from litera.wheel.clues.senses import Sense, wordings
from litera.words.reader.guessing import guess_language

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# Texts use BEAR as a verb, but a word that stands alone is read as a thing.
_PART_WEIGHTS = {"n": 2.0, "v": 1.0, "a": 1.5, "r": 0.7}
# The lexicographers' files of animals, artifacts, the body, food, natural objects and plants.
# Their weights are for a word's first sense as a noun, and for its later ones.
_THINGS = {5: (8, 1.3), 6: (2, 1.7), 8: (2, 1), 13: (4, 3), 17: (1.5, 1), 20: (2, 1)}
_PERSONS, _PERSON_WEIGHT = 18, 0.8
_DERIVED_WEIGHT = 0.35
_TERM_WEIGHT = 0.7
_MANY_LINKS = 10
# A sense much rarer than the likeliest would mislead, so no clue is better.
_LEAST_SHARE = 0.4
_OFFENSIVE_USES = {"obscenity", "disparagement", "ethnic_slur", "trade_name", "trademark"}
_CLAUSE = re.compile(r"[,:]| (?:that|which|with|having|especially|usually|often|and|used)\b")
_LEAST_WORDS = 4
_EXAMPLES = re.compile(r'(?:[;:,]\s*(?:e\.g\.,?\s*)?|\s)"[^"]*".*|;\s*".*')


@dataclass(frozen=True)
class _Synset:
    """Each pointer is its sign, the offset and part of speech of its target, and the numbers of
    the two words that it joins."""

    lexicographer_file: int
    is_noun: bool
    words: list[str]
    ids: list[int]
    pointers: list[list[str]]
    gloss: str


class WordNet:
    """Reads the files of Princeton's own layout: index.noun, data.noun and so on."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "dict" if (folder / "dict").is_dir() else folder
        if not (self._folder / "data.noun").is_file():
            raise InputError(
                "not_wordnet",
                "{name} is a folder, but not WordNet's: it has no data.noun.",
                name=folder,
            )
        self._index = {part: self._lines(f"index.{name}") for part, name in _FILES.items()}
        self._data = {part: self._lines(f"data.{name}") for part, name in _FILES.items()}
        self._counts = self._tag_counts()

    @property
    def credit(self) -> str:
        """The copyright notice at the head of the data."""
        head = self._data["n"].get("", "")
        notice = re.search(r"\d (.*Copyright.*\S)", head)
        text = " ".join(notice[1].split()) if notice else "WordNet"
        return str(caption("Clues: {notice}", notice=text))

    def lang(self) -> str | None:
        """A guess from some of its glosses."""
        glosses = (line.partition("|")[2] for line in islice(self._data["n"].values(), 100))
        return guess_language(re.findall(r"[^\W\d_]+", " ".join(glosses)))

    def senses(self, word: str, jars: Callable[[str], bool]) -> list[Sense]:
        """The likely senses of a lower-case word, the likeliest first."""
        try:
            scored = sorted(self._scored(word, jars), key=lambda pair: -pair[0])
            likely = (synset for score, synset in scored if score >= _LEAST_SHARE * scored[0][0])
            return [sense for synset in likely for sense in self._definitions(word, synset)]
        except (LookupError, ValueError):
            raise InputError(
                "damaged_wordnet",
                "The entry for {word!r} in {name} is damaged or missing.",
                word=word,
                name=self._folder,
            ) from None

    def _scored(self, word: str, jars: Callable[[str], bool]) -> Iterator[tuple[float, _Synset]]:
        for part, index in self._index.items():
            if word not in index:
                continue
            fields = index[word].split()
            for rank, offset in enumerate(fields[-int(fields[1]) :]):
                synset = self._synset(offset, part)
                if word in synset.words and not self._is_unfit(synset, jars):
                    yield self._likelihood(word, part, rank, synset), synset

    def _likelihood(self, word: str, part: str, rank: int, synset: _Synset) -> float:
        file = synset.lexicographer_file
        own_id = -(rank + 1) if part == "a" else synset.ids[synset.words.index(word)]
        count = self._counts.get((word, file, own_id), 0)
        weight = _PART_WEIGHTS[part] * _THINGS.get(file, (1, 1))[rank > 0]
        weight *= _PERSON_WEIGHT if file == _PERSONS else 1
        # A sense that is defined by the word itself stands on a more basic one.
        weight *= _DERIVED_WEIGHT if word in synset.gloss.split(";")[0].split() else 1
        # A well-known sense has many kinds, parts and derived words.
        links = min(len(synset.pointers), _MANY_LINKS)
        # A term of one trade is less known.
        weight *= _TERM_WEIGHT if any(sign == ";c" for sign, *_ in synset.pointers) else 1
        # Among senses that the corpus lacks, WordNet's order says little.
        lateness = (rank + 1) ** (0.7 if count else 0.25)
        return float(weight * (count + 0.4) ** 0.8 * (links + 1) ** 0.6 / lateness)

    def _is_unfit(self, synset: _Synset, jars: Callable[[str], bool]) -> bool:
        """Names and slurs; and a sense that is mostly called by jarring words."""
        uses = (self._synset(*to[:2]).words for sign, *to in synset.pointers if sign == ";u")
        return (
            any(sign == "@i" for sign, *_ in synset.pointers)
            or any(_OFFENSIVE_USES.intersection(words) for words in uses)
            or sum(map(jars, synset.words)) >= max(2, len(synset.words) / 5)
        )

    def _definitions(self, word: str, synset: _Synset) -> list[Sense]:
        """The gloss; and in case that is unfit, its ever shorter starts, and then synonyms."""
        own = synset.words.index(word) + 1
        relatives = frozenset(
            self._synset(offset, part).words[int(joined[2:], 16) - 1].lower()
            for sign, offset, part, joined in synset.pointers
            if sign in ("+", "\\", "<") and int(joined[:2], 16) == own
        )
        gloss = synset.gloss
        # What follows a semicolon is another wording, but for a noun only an afterthought.
        others = [] if synset.is_noun else gloss.split("; ")[1:]
        first = wordings(gloss.partition(";")[0].partition("(")[0])[0]
        starts = (first[: joint.start()] for joint in _CLAUSE.finditer(first))
        synonyms = [other.replace("_", " ") for other in synset.words if other.islower()]
        texts = [
            gloss,
            *others,
            *reversed([start for start in starts if len(start.split()) >= _LEAST_WORDS]),
            *[other for other in synonyms if word not in other][:2],
        ]
        return [Sense(text, relatives) for text in texts]

    def _synset(self, offset: str, part: str) -> _Synset:
        head, _, gloss = self._data["a" if part == "s" else part][offset].partition("|")
        file, _, count, *rest = head.split()
        end = 2 * int(count, 16)
        words = [word.partition("(")[0] for word in rest[:end:2]]
        starts = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
        gloss = _EXAMPLES.sub("", gloss).replace("`", "'").replace("_", " ").strip()
        return _Synset(
            int(file),
            part == "n",
            words,
            [int(each, 16) for each in rest[1:end:2]],
            [rest[at : at + 4] for at in starts],
            gloss,
        )

    def _lines(self, name: str) -> dict[str, str]:
        """Each line by its first field. The licence's lines have none, and stand together."""
        lines = self._text(name).splitlines()
        found = {key: rest for key, _, rest in (line.partition(" ") for line in lines)}
        return found | {"": "\n".join(line for line in lines if line.startswith(" "))}

    def _tag_counts(self) -> dict[tuple[str, int, int], int]:
        """How often a corpus had each sense, by word, lexicographer's file and the word's id there.

        Most adjectives share an id, and go by their sense's number, which is negated.
        """
        pattern = r"^(\S+)%([1-5]):(\d\d):(\d\d):\S* (\d{1,9}) (\d{1,9})"
        tagged = re.findall(pattern, self._text("cntlist.rev"), re.MULTILINE)
        return {
            (word, int(file), -int(number) if kind in "35" else int(own_id)): int(count)
            for word, kind, file, own_id, number, count in tagged
        }

    def _text(self, name: str) -> str:
        path = self._folder / name
        return read_text(path).text if path.exists() else ""
