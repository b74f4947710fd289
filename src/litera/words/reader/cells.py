"""Telling a word from a number, a heading and prose."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from litera.files import parse_number
from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.reader.entries import share

Heading = Literal["word", "count", "zipf", "score", "clue", "other"]

_HEADINGS: dict[Heading, str] = {
    "word": "word words lemma lemmas headword term entry answer answers wordform form token text "
    "noun nouns solution слово слова лемма ответ словоформа термин существительное "
    "wort mot palabra parola słowo slovo kelime λέξη",
    "zipf": "zipf ципф",
    "count": "count counts freq frequency frequencies ipm occurrences freqcount wf "
    "частота частотность количество кол",
    "score": "score weight rating quality вес оценка балл баллы рейтинг",
    "clue": "clue clues definition hint meaning description gloss question translation "
    "определение подсказка значение описание толкование вопрос перевод",
    "other": "rank id no nr n index # № length len letters pos part tag tags type category level "
    "year date note notes comment source ранг номер длина часть тип категория уровень год тема",
}
_HEADING_OF = {name: kind for kind, names in _HEADINGS.items() for name in names.split()}
_QUOTES = {'"': '"', "'": "'", "«": "»", "“": "”", "„": "“", "‘": "’", "`": "`"}
_NO_NUMBER = re.compile(r"(?i)|n/?a|-?nan|null|none|[-+]?inf(inity)?|[-–—?]+|#.+[!?a]|.*\d.*")
# Short words that prose is full of, and a list holds once at most.
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the of to or in on for with that which who is as by from "
        "и в на для из с или не от к по о тот кто то что "
        "de la le un une el der die das ein eine di il",
    )
)


@dataclass(frozen=True)
class CellKinds:
    """A given alphabet has the last word, since its tiles may be digits or signs."""

    alphabet: Alphabet | None

    def is_playable(self, cell: str) -> bool:
        return bool(cell and self.alphabet and FOREIGN not in self.alphabet.scan(cell))

    def is_word(self, cell: str) -> bool:
        """One word of some language, playable or not."""
        letters = [char for char in cell[:100] if char not in "-'’[]"]
        is_spelled = all(unicodedata.category(char)[0] in "LM" for char in letters)
        return bool(letters and is_spelled) or self.is_playable(cell)

    def is_number(self, cell: str) -> bool:
        return parse_number(cell) is not None and not self.is_playable(cell)


def heading_of(cell: str) -> Heading | None:
    """What a column with this title holds: `Freq (ipm)` and `word_count` hold counts."""
    names = re.findall(r"[^\W\d_]+|[#№]", cell.casefold())
    kinds = {_HEADING_OF.get(name) for name in names}
    # "a word for a thing" is prose, not a title.
    if len(names) > 3 or not ((names and names[0] in _HEADING_OF) or len(names) == 2):
        return None
    ranked: tuple[Heading, ...] = ("zipf", "other", "count", "score", "clue", "word")
    return next((kind for kind in ranked if kind in kinds), None)


def is_label(cell: str) -> bool:
    """Text in a column of numbers that is neither a number nor a way of saying that none is."""
    return not _NO_NUMBER.fullmatch(cell)


def unquoted(cell: str) -> str:
    return cell[1:-1].strip() if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1] else cell


def unquoted_all(cells: list[str]) -> list[str]:
    return [unquoted(cell) if cell[:1] in _QUOTES else cell for cell in cells]


def variety(cells: Sequence[str]) -> float:
    """The share of different cells: near 1 for words, low for tags."""
    return len(set(cells)) / max(len(cells), 1)


def is_prose_after_first(lines: Sequence[Sequence[str]], kinds: CellKinds) -> bool:
    """Whether lines of several tokens are each a word and its clue, rather than all words."""
    tokens = [token for line in lines for token in line]
    if len(lines) < 2 or tokens == sorted(tokens, key=str.casefold):
        return False
    heads = [line[0] for line in lines]
    tails = [token for line in lines for token in line[1:]]
    return (
        share([not kinds.is_word(token) for token in tails]) > 0.1
        or share([not _FUNCTION_WORDS.isdisjoint(line[1:]) for line in lines]) > 0.3
        or variety(tails) < 0.75 * variety(heads)
        or share([*map(str.isupper, heads)]) - share([*map(str.isupper, tails)]) > 0.6
        or abs(share([*map(str.isascii, heads)]) - share([*map(str.isascii, tails)])) > 0.8
    )
