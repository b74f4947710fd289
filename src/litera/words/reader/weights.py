"""What the numbers beside the words mean."""

from collections.abc import Sequence
from itertools import pairwise

from litera.words.lexicon import WeightKind
from litera.words.reader.headings import Heading
from litera.words.reader.samples import share

# "The" has Zipf 7.7, and no word of any language is much above it.
_MAX_ZIPF = 8.5
# Crossword lists score their words from 0 to 100.
_MAX_SCORE = 100


def is_weight(numbers: Sequence[float | None], words: Sequence[str]) -> bool:
    """Whether a column with no telling title is more than a row number or the word's length."""
    known = [number for number in numbers if number is not None]
    counts_rows = share([later - first == 1 for first, later in pairwise(known)]) > 0.7
    is_rank = counts_rows and all(number.is_integer() for number in known)
    return not is_rank and list(numbers) != list(map(len, words))


def guess_weight_kind(numbers: Sequence[float | None], heading: Heading | None) -> WeightKind:
    known = [number for number in numbers if number is not None]
    least, most = min(known, default=0), max(known, default=0)
    if heading == "zipf":
        return "zipf"
    if heading == "value" or least < 0:
        return "score"
    if heading in ("frequency", "count") or most <= 1:
        return "count"
    if most <= _MAX_ZIPF and not all(number.is_integer() for number in known):
        return "zipf"
    return "score" if most <= _MAX_SCORE else "count"
