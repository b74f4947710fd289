"""Word sets in a plain ordering, for where there is no grammar or nothing parses."""

from dataclasses import replace

from litera.errors import NoResultError
from litera.pangram.cheapest import cheapest_of
from litera.pangram.problem import Problem, WordSet
from litera.pangram.sentences.results import Sentence
from litera.pangram.sentences.variety import Variety
from litera.runs import Runner
from litera.words.alphabet import Alphabet

# Most of the cheapest sets are variants of a few, so each search asks for many.
_SETS_A_SEARCH = 200
_MOST_SETS = 20_000


def add_plain_orderings(problem: Problem, variety: Variety, runner: Runner) -> None:
    """Offers the cheapest sets to the variety. Raises `NoResultError` if there is none."""
    alphabet, wanted = problem.dictionary.alphabet, _SETS_A_SEARCH + variety.limit
    seen: set[frozenset[str]] = set()
    while not variety.is_full and wanted <= _MOST_SETS:
        spent = variety.spent
        without = [*problem.constraints.without, *sorted(spent)]
        narrowed = Problem.of(problem.dictionary, replace(problem.constraints, without=without))
        try:
            cheapest = cheapest_of(narrowed, wanted, runner)
        except NoResultError:
            if not seen:
                raise
            return
        for word_set in cheapest.sets:
            if frozenset(word_set.words) not in seen:
                seen.add(frozenset(word_set.words))
                variety.offer(plain(word_set, len(problem.given), alphabet))
        if not cheapest.complete:
            runner.check()
        if len(cheapest.sets) < wanted:
            return
        if variety.spent == spent:
            wanted *= 4


def plain(word_set: WordSet, given: int, alphabet: Alphabet) -> Sentence:
    """The given words, then the others from short to long."""
    words = (*word_set.words[:given], *sorted(word_set.words[given:], key=lambda w: (len(w), w)))
    first, *rest = alphabet.encode(words[0])
    start = alphabet.spell([first]) + alphabet.lowercase(alphabet.spell(rest))
    text = " ".join([start, *map(alphabet.lowercase, words[1:])]) + "."
    return Sentence(text, words, word_set.cost, word_set.unused)
