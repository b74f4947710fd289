"""`compose`: the cheapest sentences that are unlike each other."""

from typing import NamedTuple

import numpy as np

from litera._native import Control
from litera._native.sentences import Covers, Effort, Round, find_sentences
from litera.checks import check
from litera.errors import TimeLimitError
from litera.messages import Message, caption
from litera.pangram.dictionary import Dictionary
from litera.pangram.grammar.loading import only_some_have_grammars
from litera.pangram.grammar.model import TENTHS
from litera.pangram.grammar.vocabulary import vocabulary_of
from litera.pangram.isograms import Ids
from litera.pangram.obstacles import check_obstacle
from litera.pangram.problem import Problem
from litera.pangram.sentences.budget_rounds import LAST_BUDGET, MOST_WORDS, BudgetRounds
from litera.pangram.sentences.plain_ordering import add_plain_orderings
from litera.pangram.sentences.results import Composition
from litera.pangram.sentences.variety import Variety
from litera.pangram.sentences.word_roles import WordRoles
from litera.pangram.settings import Composing, Constraints
from litera.runs import Run, Runner
from litera.words.choice import Words


class _Reach(NamedTuple):
    words: int
    budget: int


# Beyond the price of its letters, a sentence that costs more than this budget is strained.
_SURE = _Reach(words=18_000, budget=35 * TENTHS)
_ALL = _Reach(words=MOST_WORDS, budget=LAST_BUDGET)
# With no more letters than this, trying every word at once is quick.
_FEW_LETTERS = 25

_OTHERS_ALIKE = Message(
    "pangram_others_alike", "Others repeat the words of these; `max_share=1` shows them too."
)
_GAVE_UP = Message(
    "pangram_gave_up", "Gave up: any further sentence is of very rare words or strained."
)


def compose(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    settings: Composing | None = None,
    *,
    run: Run | None = None,
) -> Composition:
    """The best perfect pangrams that are sentences, cheapest first.

    A language with no grammar, and words that make no sentence, get the cheapest sets in a plain
    ordering, and a note that says so. Raises `NoResultError` if there is no set either, and
    `InputError` if the given words repeat a letter. At the time limit it returns what it has.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> compose(words).sentences[0].text
    'Cab fed.'
    """
    settings, runner = check("settings", settings, Composing | None) or Composing(), Runner(run)
    problem = Problem.of(dictionary, constraints, runner)
    check_obstacle(problem)
    variety = Variety(problem, settings.limit, settings.max_share)
    notes: list[str] = []
    try:
        notes += _add_sentences(problem, settings, variety, runner)
        if not variety.sentences:
            add_plain_orderings(problem, variety, runner)
    except TimeLimitError:
        return Composition(tuple(variety.final()), tuple(notes), complete=False)
    sentences = tuple(variety.final())
    if len(sentences) < settings.limit and (
        variety.has_refused or len(sentences) < len(variety.sentences)
    ):
        notes.append(_OTHERS_ALIKE)
    return Composition(sentences, tuple(notes))


def _add_sentences(
    problem: Problem, settings: Composing, variety: Variety, runner: Runner
) -> list[str]:
    """Returns notes on how it went."""
    if not (vocabulary := vocabulary_of(problem.dictionary, runner, settings.grammar)):
        note = Message(
            "pangram_plain_ordering",
            "{reason}: these are word sets in a plain ordering.",
            reason=only_some_have_grammars(),
        )
        return [note]
    roles = WordRoles(problem, vocabulary)
    if roles.misfits:
        cause = caption(", as the grammar has no place for {word}", word=roles.misfits[0])
        return [_nothing_parses(cause)]
    finished = _search(problem, roles, variety, runner)
    if not variety.sentences:
        tried_all = finished and len(roles.ranks) <= MOST_WORDS
        return [_nothing_parses("" if tried_all else caption(" among the sets tried"))]
    return [] if finished else [_GAVE_UP]


def _nothing_parses(detail: str) -> Message:
    return Message(
        "pangram_nothing_parses",
        "No sentence parses{detail}: these are the best word sets, in a plain ordering.",
        detail=detail,
    )


def _search(problem: Problem, roles: WordRoles, variety: Variety, runner: Runner) -> bool:
    """Offers sentences to the variety. Returns False if it gave up.

    Guessed words multiply the sets to try and seldom make a good sentence, so they wait until the
    other words have only strained sentences left.
    """
    if problem.letters.bit_count() > _FEW_LETTERS and roles.is_guessed.any():
        sure = np.flatnonzero(~roles.is_guessed)
        finished = _search_among(sure, _SURE, problem, roles, variety, runner)
        if variety.is_full or not finished:
            return finished
    return _search_among(np.arange(len(roles.ranks)), _ALL, problem, roles, variety, runner)


def _search_among(
    places: Ids, reach: _Reach, problem: Problem, roles: WordRoles, variety: Variety, runner: Runner
) -> bool:
    search = BudgetRounds(problem, roles.masks[places], roles.costs[places], runner, reach.words)
    role_numbers = roles.numbers[places[search.words]]
    spelled = problem.dictionary.spell(roles.ranks[places[search.words]])
    numbers = {word: number for number, word in enumerate(spelled)}

    def walk(covers: Covers, effort: Effort, control: Control) -> Round:
        words = roles.compiled, roles.given, role_numbers, covers
        return find_sentences(*words, search.floor, effort, search.machine.threads, control)

    def stage() -> str:
        return Message(
            "pangram_composing", "Composing: {count} found", count=len(variety.sentences)
        )

    def ban_spent_words() -> None:
        search.ban(numbers[word] for word in variety.spent if word in numbers)

    ban_spent_words()
    for result in search.rounds(stage, walk, reach.budget):
        for found in result.take_sentences():
            words = [spelled[number] for number in found.words]
            if variety.admits(words) and (sentence := roles.sentence(found, words, search.price)):
                variety.offer(sentence)
            if variety.is_full:
                return True
        ban_spent_words()
        search.expect(len(variety.sentences), variety.limit)
    return not search.gave_up
