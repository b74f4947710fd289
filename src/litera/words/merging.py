"""Several lists as one."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from litera.messages import caption
from litera.words.alphabet import Code
from litera.words.frequency import zipf_of
from litera.words.lexicon import Lexicon, pack
from litera.words.reader.account import Reading

if TYPE_CHECKING:
    from litera.words.choice import Words


@dataclass(frozen=True, init=False)
class Merged:
    """The words of several lists, wherever one list can stand.

    >>> from litera.words import load_words
    >>> "LITERA" in load_words(Merged("@en-common", ["litera"]))
    True
    """

    lists: "tuple[Words, ...]"

    def __init__(self, *lists: "Words") -> None:
        object.__setattr__(self, "lists", tuple(part for each in lists for part in parts_of(each)))


def parts_of(words: "Words") -> "tuple[Words, ...]":
    """Each of the lists that these words come from; none for None."""
    return words.lists if isinstance(words, Merged) else () if words is None else (words,)


def merged(lists: "Sequence[Words]") -> Any:
    """As few of these lists as stand for them all: None, the only one, or `Merged`."""
    parts = Merged(*lists).lists
    return Merged(*parts) if len(parts) > 1 else next(iter(parts), None)


def merge_readings(readings: Sequence[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    lexicon = merge_lexicons([reading.lexicon for reading in readings])
    repeats = sum(each.merged + len(each.lexicon) for each in readings) - len(lexicon)
    drops = [
        replace(
            drop, reason=caption("{reason} ({name})", reason=drop.reason, name=each.lexicon.name)
        )
        for each in readings
        for drop in each.drops
    ]
    layout = caption("{count:# list|# lists}, merged", count=len(readings))
    entries = sum(reading.entries for reading in readings)
    return Reading(lexicon, layout, entries, merged=repeats, drops=tuple(drops))


def merge_lexicons(lexicons: Sequence[Lexicon]) -> Lexicon:
    """Of one alphabet. A word keeps its first clue.

    Counts add up; of other numbers the greatest stands. Numbers of different kinds meet as Zipf
    values, which a list with no numbers takes from its language.
    """
    if len(lexicons) == 1:
        return lexicons[0]
    kind, *other_kinds = {each.weight_kind for each in lexicons if len(each)} or {None}
    weights: dict[Code, float] = {}
    for each in lexicons:
        numbers = (zipf_of(each) if other_kinds else each.weights) or [0.0] * len(each)
        for code, number in zip(each.codes, numbers, strict=True):
            if code in weights:
                adds_up = kind == "count" and not other_kinds
                number = weights[code] + number if adds_up else max(weights[code], number)
            weights[code] = number
    codes, kind = sorted(weights), "zipf" if other_kinds else kind
    return Lexicon(
        lexicons[0].alphabet,
        pack(codes),
        caption("{names: + }", names=[each.name for each in lexicons]),
        array("d", map(weights.__getitem__, codes)) if kind else None,
        kind,
        {word: clue for each in reversed(lexicons) for word, clue in each.clues.items()},
        tuple(dict.fromkeys(note for each in lexicons for note in each.notes)),
    )
