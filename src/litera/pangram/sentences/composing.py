"""`compose`: the cheapest sentences that are unlike each other."""

from typing import NamedTuple

import numpy as np

from litera._native import Control
from litera._native.sentences import Covers, Effort, Round, find_sentences
from litera.errors import TimeLimitError
from litera.pangram.dictionary import Dictionary
from litera.pangram.isograms import Ids
from litera.pangram.problem import Problem
from litera.pangram.sentences.casting import Cast
from litera.pangram.sentences.deepening import LAST_BUDGET, MOST_WORDS, Deepening
from litera.pangram.sentences.grammar import TENTHS
from litera.pangram.sentences.grammar_file import load_grammar
from litera.pangram.sentences.plain import add_plain_orderings
from litera.pangram.sentences.results import Composition
from litera.pangram.sentences.settings import Composing
from litera.pangram.sentences.variety import Variety
from litera.pangram.sentences.vocabulary import vocabulary_of
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner


class _Reach(NamedTuple):
    words: int
    budget: int


# Beyond the price of its letters, a sentence that costs more than this budget is strained.
_SURE = _Reach(words=18_000, budget=35 * TENTHS)
_ALL = _Reach(words=MOST_WORDS, budget=LAST_BUDGET)
# With no more letters than this, trying every word at once is quick.
_FEW_LETTERS = 25


def compose(
    dictionary: Dictionary,
    constraints: Constraints | None = None,
    settings: Composing | None = None,
    *,
    run: Run | None = None,
) -> Composition:
    """The best perfect pangrams that are sentences, cheapest first.

    A language with no grammar, and words that make no sentence, get the cheapest sets in a plain
    ordering, and a note that says so. Raises `NoResultError` if there is no set either, and
    `InputError` if the given words repeat a letter. At the time limit it returns what it has.
    """
    settings, runner = settings or Composing(), Runner(run)
    problem = Problem.of(dictionary, constraints)
    problem.check_obstacle()
    variety = Variety(problem, settings.limit, settings.max_share)
    notes: list[str] = []
    try:
        if dictionary.alphabet.lang == "ru":
            notes += _add_sentences(problem, settings, variety, runner)
        else:
            notes.append("Only Russian has a grammar: these are word sets in a plain ordering.")
        if not variety.sentences:
            add_plain_orderings(problem, variety, runner)
    except TimeLimitError:
        return Composition(tuple(variety.final()), tuple(notes), complete=False)
    sentences = tuple(variety.final())
    if len(sentences) < settings.limit and (
        variety.has_refused or len(sentences) < len(variety.sentences)
    ):
        notes.append("Others repeat the words of these; --max-share 1 shows them too.")
    return Composition(sentences, tuple(notes))


def _add_sentences(
    problem: Problem, settings: Composing, variety: Variety, runner: Runner
) -> list[str]:
    """Returns notes on how it went."""
    vocabulary = vocabulary_of(problem.dictionary, load_grammar(settings.grammar), runner)
    cast = Cast(problem, vocabulary)
    instead = "these are the best word sets, in a plain ordering."
    if cast.misfits:
        return [f"No sentence parses, as the grammar has no place for {cast.misfits[0]}: {instead}"]
    finished = _search(problem, cast, variety, runner)
    if not variety.sentences:
        tried_all = finished and len(cast.ranks) <= MOST_WORDS
        return [f"No sentence parses{'' if tried_all else ' among the sets tried'}: {instead}"]
    return [] if finished else ["Gave up: any further sentence is of very rare words or strained."]


def _search(problem: Problem, cast: Cast, variety: Variety, runner: Runner) -> bool:
    """Offers sentences to the variety. Returns False if it gave up.

    Guessed words multiply the sets to try and seldom make a good sentence, so they wait until the
    other words have only strained sentences left.
    """
    if problem.letters.bit_count() > _FEW_LETTERS and cast.is_guessed.any():
        sure = np.flatnonzero(~cast.is_guessed)
        finished = _search_among(sure, _SURE, problem, cast, variety, runner)
        if variety.is_full or not finished:
            return finished
    return _search_among(np.arange(len(cast.ranks)), _ALL, problem, cast, variety, runner)


def _search_among(
    places: Ids, reach: _Reach, problem: Problem, cast: Cast, variety: Variety, runner: Runner
) -> bool:
    search = Deepening(problem, cast.masks[places], cast.costs[places], runner, reach.words)
    roles = cast.roles[places[search.words]]
    spelled = problem.dictionary.spell(cast.ranks[places[search.words]])
    numbers = {word: number for number, word in enumerate(spelled)}

    def walk(covers: Covers, effort: Effort, control: Control) -> Round:
        words = cast.language, cast.given_roles, roles, covers
        return find_sentences(*words, search.floor, effort, search.machine.threads, control)

    def stage() -> str:
        return f"Composing: {len(variety.sentences)} found"

    def ban_spent_words() -> None:
        search.ban(numbers[word] for word in variety.spent if word in numbers)

    ban_spent_words()
    for result in search.rounds(stage, walk, reach.budget):
        for found in result.take_sentences():
            words = [spelled[number] for number in found.words]
            if variety.admits(words) and (sentence := cast.sentence(found, words, search.price)):
                variety.offer(sentence)
            if variety.is_full:
                return True
        ban_spent_words()
        search.expect(len(variety.sentences), variety.limit)
    return not search.gave_up
