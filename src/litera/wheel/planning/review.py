"""A pack's words in the order in which to read them through."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from litera.wheel.level import Level
from litera.wheel.planning.word_list_names import listed_in
from litera.wheel.words import WheelWords
from litera.words.frequency import zipf_of


class UsedWord(NamedTuple):
    """`levels` count from 1. `zipf` is None where the word's frequency is not known."""

    word: str
    zipf: float | None
    levels: list[int]


def rarest_words(
    levels: Sequence[Level], words: WheelWords, role: Literal["grid", "bonus"] = "grid"
) -> list[UsedWord]:
    """The grid words or the bonus words, those of no known frequency first.

    The maker's own theme words and added words need no review, and come last.
    """
    used: dict[str, list[int]] = {}
    for number, level in enumerate(levels, 1):
        for word in level.grid_words if role == "grid" else level.bonus:
            used.setdefault(word, []).append(number)
    unknown = dict(zip(words.alphabet.scan_all(list(used)), used, strict=True))
    zipfs: dict[str, float] = {}
    for lexicon in (words.whole or words.grid, words.bonus):
        if unknown and lexicon and (known := zipf_of(lexicon)):
            found = {code: at for code in unknown if (at := lexicon.find_code(code)) is not None}
            zipfs.update((unknown.pop(code), round(known[at], 2)) for code, at in found.items())
    uses = (UsedWord(word, zipfs.get(word) or None, numbers) for word, numbers in used.items())
    own = {*listed_in(levels, "featured"), *listed_in(levels, "added")}
    return sorted(uses, key=lambda use: (use.word in own, use.zipf or 0, use.word))
