"""What `compose` returns."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class ParsedWord:
    """A word's part in its sentence. The main word has no `head`.

    `role` names a rule of the grammar, and `reading` is the word's OpenCorpora tag.
    """

    word: str
    role: str
    head: str | None
    lemma: str
    reading: str


@dataclass(frozen=True)
class Sentence:
    """`words` and `parse` are in the order of `text`. A plain ordering has no `parse`."""

    text: str
    words: tuple[str, ...]
    cost: float
    unused: str = ""
    parse: tuple[ParsedWord, ...] = field(default=(), repr=False)

    @property
    def parsed(self) -> bool:
        return bool(self.parse)

    def to_json(self, *, explain: bool = False) -> dict[str, Any]:
        fields = {"text": self.text, "words": list(self.words), "cost": self.cost}
        fields["parsed"] = self.parsed
        if self.unused:
            fields["unused"] = self.unused
        if explain:
            fields["parse"] = [asdict(word) for word in self.parse]
        return fields


@dataclass(frozen=True)
class Composition:
    """Sentences, best first. It is not `complete` if the time limit cut the search."""

    sentences: tuple[Sentence, ...]
    notes: tuple[str, ...] = ()
    complete: bool = True

    def __repr__(self) -> str:
        best = f", the best {self.sentences[0].text!r}" if self.sentences else ""
        return f"<Composition: {len(self.sentences):,} sentences{best}, complete={self.complete}>"
