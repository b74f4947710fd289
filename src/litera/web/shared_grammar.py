"""A search that finds nothing among the listed words reads the grammar of all the others.

That is slow the first time. Left to the search, each job would read it for itself, and lose what
it had read at its time limit.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from litera.pangram import Dictionary
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.vocabulary import vocabulary_of
from litera.pangram.settings import STYLES, Style
from litera.runs import Run, Runner
from litera.web.memo import Memo
from litera.words.language import language

Found = TypeVar("Found")

QUICKLY_READ_WORDS = 5000


class _UnreadError(Exception):
    pass


def read_grammar(dictionary: Dictionary, style: Style, run: Run, listed_only: bool = False) -> None:
    if grammar := load_grammar(language(dictionary.alphabet.lang), style=style):
        vocabulary_of(dictionary, grammar, Runner(run), listed_only=listed_only)


def with_shared_grammar(
    search: Callable[[Run], Found],
    dictionary: Dictionary,
    style: Style,
    memo: Memo,
    key: Hashable,
    run: Run,
) -> Found:
    """Stops a search that begins to read every word, has `memo` read them, and searches again."""

    def watch(stage: str, done: float, total: float) -> None:
        is_reading = getattr(stage, "code", None) == "pangram_reading_grammar"
        if is_reading and total == len(dictionary.ids) > QUICKLY_READ_WORDS:
            raise _UnreadError
        run.progress(stage, done, total)

    # A search falls back on the looser styles, and each has a grammar of its own.
    for each in STYLES[STYLES.index(style) :]:
        with suppress(_UnreadError):
            return search(replace(run, progress=watch))
        memo.get((key, each), partial(read_grammar, dictionary, each), run)
    return search(run)
