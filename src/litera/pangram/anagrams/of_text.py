"""The anagrams of a name or a phrase."""

from dataclasses import replace

from litera.checks import check
from litera.pangram.dictionary import Dictionary
from litera.pangram.problem import phrase_words
from litera.pangram.sentences.composing import compose
from litera.pangram.sentences.results import Composition
from litera.pangram.settings import Composing, Constraints
from litera.pangram.sources import dictionary_for
from litera.runs import Run, Runner
from litera.words.alphabet import Alphabet
from litera.words.choice import Words


def find_anagrams(
    text: str,
    words: Dictionary | Words = None,
    constraints: Constraints | None = None,
    settings: Composing | None = None,
    *,
    run: Run | None = None,
) -> Composition:
    """`compose` with the text's letters, in its language and without its own words.

    >>> find_anagrams("Silent cat", ["listen", "silent", "act", "cat"]).sentences[0].words
    ('LISTEN', 'ACT')
    """
    constraints = Constraints.or_default(constraints, "constraints")
    constraints = replace(constraints, letters=check("text", text, str))
    dictionary = dictionary_for(words, constraints, Runner(run))
    return compose(dictionary, without_own(constraints, dictionary.alphabet), settings, run=run)


def without_own(constraints: Constraints, alphabet: Alphabet) -> Constraints:
    """Bans the words of `letters`, but for those that are given. A hyphen or an apostrophe may
    part two words or stand inside one."""
    text = constraints.letters or ""
    foreign = alphabet.foreign_characters(text)
    parted = "".join(" " if char in foreign else char for char in text)
    joined = "".join(char for char in text if char.isspace() or char not in foreign)
    own = {*phrase_words([parted, joined], alphabet)} - {
        *phrase_words(constraints.with_words, alphabet)
    }
    return replace(constraints, without=[*constraints.without, *sorted(map(alphabet.spell, own))])
