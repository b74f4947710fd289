"""What each way of ordering words gives `compose` and `suggest`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from litera.pangram.anagrams.problem import Anagram
from litera.pangram.isograms import Numbers
from litera.pangram.problem import COST_UNIT
from litera.pangram.sentences.results import Sentence
from litera.words.blocklists import labelled

SPARE_COST = 3
"""For each letter left unused, as in a pangram's sentence."""

MOST_WORK = 1_500_000_000
"""For one search of sets: a few seconds of one core."""

# Each word pays this too, or strings of IT, AS and TO would always win.
_A_WORD = 1.0
# A word of two or three letters that is rarer than this is mostly a name or an abbreviation.
_SHORT_WORD_ZIPFS = {2: 5.5, 3: 3.8}
_ODD_WORD = 2.0


class Draft(NamedTuple):
    """A set and its cost. `words` leave out the given ones. `write` gives None if they cannot
    stand in the order that was found."""

    cost: float
    words: list[str]
    write: Callable[[], Sentence | None]


@dataclass
class Drafts:
    """Not `complete` if the time limit came first. `saw_all` says that no other set exists."""

    found: list[Draft] = field(default_factory=list)
    complete: bool = True
    saw_all: bool = False
    gave_up: bool = False


def word_costs(problem: Anagram) -> Numbers:
    """In Zipf, where no grammar judges the words."""
    alphabet, zipfs = problem.dictionary.alphabet, problem.dictionary.zipfs[problem.ranks].tolist()
    unfamiliar = labelled(alphabet.lang, "unfamiliar")
    is_odd = [
        word in unfamiliar or (alphabet.lang and zipf < _SHORT_WORD_ZIPFS.get(len(word), 0))
        for word, zipf in zip(alphabet.spell_packed(problem.packed, lower=True), zipfs, strict=True)
    ]
    costs: Numbers = problem.costs / COST_UNIT + _A_WORD + _ODD_WORD * np.array(is_odd, bool)
    return costs
