"""`suggest`: the best next words for someone who builds a pangram by hand."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from litera._native.sentences import Finish, find_finishes
from litera.checks import check_whole
from litera.errors import TimeLimitError
from litera.pangram.dictionary import Dictionary
from litera.pangram.finishing import can_finish
from litera.pangram.isograms import letters_of
from litera.pangram.problem import COST_UNIT, Problem
from litera.pangram.sentences.deepening import MOST_WORDS, Deepening, in_tenths
from litera.pangram.sentences.grammar import TENTHS
from litera.pangram.sentences.grammar_file import load_grammar
from litera.pangram.sentences.settings import DEFAULT_SUGGESTIONS, MAX_SENTENCES
from litera.pangram.sentences.vocabulary import PARTS_OF_SPEECH, vocabulary_of
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner

_ONE_GROUP = ("word",)
# Some groups never fill, such as pronouns once the vowels are gone. Once there are a few groups'
# worth of words, the search ends with a round of this much work for each word asked for.
_WORK_A_SUGGESTION = 400_000
_ENOUGH_GROUPS = 5
_RARER_LEFT_OUT = "Words that lead only to much rarer ones are left out."


@dataclass(frozen=True)
class Suggestion:
    """`finish` is the cheapest way to go on after `word`, and `cost` is that whole pangram's,
    with what rare readings and spare letters add."""

    word: str
    cost: float
    finish: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {"word": self.word, "cost": self.cost, "finish": list(self.finish)}


@dataclass(frozen=True)
class Suggestions:
    """`groups` are by part of speech, each best first. Not `complete` if the time limit came."""

    given: tuple[str, ...]
    letters_left: str
    groups: dict[str, tuple[Suggestion, ...]]
    notes: tuple[str, ...] = ()
    complete: bool = True

    def to_json(self) -> dict[str, Any]:
        groups = {name: [each.to_json() for each in group] for name, group in self.groups.items()}
        return {"given": list(self.given), "letters_left": self.letters_left, "groups": groups}


def suggest(
    dictionary: Dictionary,
    constraints: Constraints | None = None,
    *,
    limit: int = DEFAULT_SUGGESTIONS,
    run: Run | None = None,
) -> Suggestions:
    """Up to `limit` next words for each part of speech, all of which leave a way to finish.

    The best is the word whose cheapest whole pangram is cheapest. Raises `NoResultError` if the
    given words cannot be finished. At the time limit it returns what it has.
    """
    check_whole("limit", limit, 1, MAX_SENTENCES)
    problem, runner = Problem.of(dictionary, constraints), Runner(run)
    problem.check_obstacle()
    left = letters_of(problem.letters, dictionary.alphabet)
    if not left:
        return Suggestions(problem.given, left, {}, ("Every letter is used: this is a pangram.",))
    notes = []
    if dictionary.alphabet.lang != "ru":
        notes.append("Only Russian has a grammar: these words are not sorted by part of speech.")
    groups: dict[str, tuple[Suggestion, ...]] = {}
    try:
        if not can_finish(dictionary, constraints, run=run):
            raise problem.no_solution()
        notes += _Search(problem, limit, runner).fill(groups)
        if not groups and problem.letters.bit_count() <= problem.spare:
            notes.append("No word can be added, and the letters left may stay unused.")
    except TimeLimitError:
        return Suggestions(problem.given, left, groups, tuple(notes), complete=False)
    return Suggestions(problem.given, left, groups, tuple(notes))


class _Search:
    def __init__(self, problem: Problem, limit: int, runner: Runner) -> None:
        self._problem = problem
        self._limit = limit
        self._runner = runner
        self._costs = in_tenths(problem.costs)
        self._parts = np.zeros(len(problem.ranks), np.int32)
        self._names: tuple[str, ...] = _ONE_GROUP
        if problem.dictionary.alphabet.lang == "ru":
            vocabulary = vocabulary_of(problem.dictionary, load_grammar(), runner)
            self._costs = self._costs + vocabulary.surcharges[problem.ranks]
            self._parts = vocabulary.parts[problem.ranks]
            self._names = tuple(PARTS_OF_SPEECH)

    def fill(self, groups: dict[str, tuple[Suggestion, ...]]) -> list[str]:
        """Keeps the best so far in `groups`, and returns notes."""
        problem = self._problem
        for most_words in (MOST_WORDS, None):
            search = Deepening(problem, problem.masks, self._costs, self._runner, most_words)
            wanted = np.bincount(self._parts[search.words]).clip(max=self._limit).sum()
            for result in search.rounds(lambda: "Trying words", find_finishes):
                groups.update(self._best(result.take_found(), search))
                found = sum(map(len, groups.values()))
                if found == wanted:
                    return []
                if (
                    found >= min(wanted / 2, _ENOUGH_GROUPS * self._limit)
                    and result.work > _WORK_A_SUGGESTION * self._limit
                ):
                    return [_RARER_LEFT_OUT]
            if search.gave_up or (groups and len(search.words) < len(problem.ranks)):
                return [_RARER_LEFT_OUT]
            if len(search.words) == len(problem.ranks):
                break
        return []

    def _best(self, finishes: list[Finish], search: Deepening) -> dict[str, tuple[Suggestion, ...]]:
        problem, ids = self._problem, search.words
        by_part: list[list[Suggestion]] = [[] for _ in self._names]
        # The words of one cover cost alike, and the one that is most useful comes first.
        for finish in sorted(finishes, key=lambda each: (each.cost, each.word)):
            group = by_part[self._parts[ids[finish.word]]]
            if len(group) < self._limit:
                rest = sorted(set(finish.cover) - {finish.word})
                word, *others = problem.dictionary.spell(problem.ranks[ids[[finish.word, *rest]]])
                cost = problem.given_cost / COST_UNIT + (search.price + finish.cost) / TENTHS
                group.append(Suggestion(word, round(cost, 1), tuple(others)))
        return {
            name: tuple(group) for name, group in zip(self._names, by_part, strict=True) if group
        }
