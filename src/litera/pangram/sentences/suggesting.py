"""`suggest`: the best next words for someone who builds a pangram by hand."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from litera._native.sentences import Finish, find_finishes
from litera.errors import TimeLimitError
from litera.files import Source
from litera.messages import Message
from litera.pangram.anagrams.composing import phrase_problem
from litera.pangram.counting import has_solution
from litera.pangram.dictionary import Dictionary
from litera.pangram.grammar.loading import only_some_have_grammars
from litera.pangram.grammar.model import TENTHS, Grammar
from litera.pangram.grammar.vocabulary import Vocabulary, vocabulary_of
from litera.pangram.isograms import letters_of
from litera.pangram.obstacles import check_obstacle, no_solution
from litera.pangram.problem import COST_UNIT, Problem
from litera.pangram.sentences.budget_rounds import MOST_WORDS, BudgetRounds, in_tenths
from litera.pangram.sentences.sentence_search import NO_STORY, SentenceSearch, grammars_to_try
from litera.pangram.settings import DEFAULT_SUGGESTIONS, Composing, Constraints, Style
from litera.runs import Run, Runner
from litera.words.choice import Words
from litera.words.language import language

_ONE_GROUP = ("word",)
# Some groups never fill, such as pronouns once the vowels are gone. Once there are a few groups'
# worth of words, the search ends with a round of this much work for each word asked for.
_WORK_A_SUGGESTION = 400_000
_ENOUGH_GROUPS = 5
_ENOUGH_GROUPS_WITH_SENTENCES = 3

_STAGE = Message("pangram_trying_words", "Trying words")
_RARER_LEFT_OUT = Message(
    "pangram_rarer_left_out", "Words that lead only to much rarer ones are left out."
)
_NO_SENTENCE = Message(
    "pangram_leads_to_no_sentence", "No sentence was found: these words only use up the letters."
)
_ALL_USED = Message("pangram_all_used", "Every letter is used: this is a pangram.")
_ONLY_SPARE_LEFT = Message(
    "pangram_only_spare_left", "No word can be added, and the letters left may stay unused."
)


@dataclass(frozen=True)
class Suggestion:
    """`sentence` is the text of the cheapest sentence with `word`, or None if none was found.

    `finish` are that sentence's other new words, or else the cheapest way to go on after `word`.
    `cost` is the whole pangram's.
    """

    word: str
    cost: float
    finish: tuple[str, ...]
    sentence: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "finish": list(self.finish)}


Groups = dict[str, tuple[Suggestion, ...]]


@dataclass(frozen=True)
class Suggestions:
    """`groups` are by part of speech, the one with the best sentence first. Each is best first,
    with the words that have a sentence before the others. Not `complete` if the time limit came."""

    given: tuple[str, ...]
    letters_left: str
    groups: dict[str, tuple[Suggestion, ...]]
    notes: tuple[str, ...] = ()
    complete: bool = True

    def to_json(self) -> dict[str, Any]:
        groups = {name: [each.to_json() for each in group] for name, group in self.groups.items()}
        return {"given": list(self.given), "letters_left": self.letters_left, "groups": groups}

    def __repr__(self) -> str:
        count = sum(map(len, self.groups.values()))
        return f"<Suggestions: {count:,} words for {self.letters_left!r}, complete={self.complete}>"


def suggest(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    limit: int = DEFAULT_SUGGESTIONS,
    style: Style = "story",
    grammar: Source | None = None,
    run: Run | None = None,
) -> Suggestions:
    """Up to `limit` next words for each part of speech, all of which leave a way to finish.

    The best is the word whose cheapest sentence is cheapest. Words that lead to no sentence are
    offered only in the style "any", or where no word does. `style` and `grammar` are as in
    `Composing`. Raises `NoResultError` if the given words cannot be finished. At the time limit it
    returns what it has.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> suggest(words, Constraints(with_words="cab")).groups
    {'word': (Suggestion(word='FED', cost=18.0, finish=(), sentence=None),)}
    """
    settings = Composing(limit=limit, style=style, grammar=grammar)
    runner = Runner(run)
    problem = phrase_problem(dictionary, constraints, runner)
    if not isinstance(problem, Problem):
        # It builds on this module's results.
        from litera.pangram.anagrams.suggesting import suggest_for_anagram

        return suggest_for_anagram(problem, settings, runner)
    check_obstacle(problem)
    left = letters_of(problem.letters, problem.dictionary.alphabet)
    if not left:
        return Suggestions(problem.given, left, {}, (_ALL_USED,))
    notes: list[str] = []
    if not language(problem.dictionary.alphabet.lang).file("grammar"):
        notes.append(
            Message(
                "pangram_one_group",
                "{reason}: these words are not sorted by part of speech.",
                reason=only_some_have_grammars(),
            )
        )
    groups: Groups = {}
    try:
        if not has_solution(problem, runner):
            raise no_solution(problem)
        notes += _fill(groups, problem, settings, runner)
        if not groups and problem.letters.bit_count() <= problem.spare:
            notes.append(_ONLY_SPARE_LEFT)
    except TimeLimitError:
        return Suggestions(problem.given, left, groups, tuple(notes), complete=False)
    return Suggestions(problem.given, left, groups, tuple(notes))


def _fill(groups: Groups, problem: Problem, settings: Composing, runner: Runner) -> list[str]:
    """Keeps the best so far in `groups`, and returns notes."""
    notes: list[str] = []
    grammar = None
    for grammar in grammars_to_try(problem, settings):
        if _add_with_sentences(groups, problem, grammar, settings.limit, runner):
            notes = [_RARER_LEFT_OUT]
        if groups and settings.style != "any":
            return notes if grammar.style == settings.style else [NO_STORY, *notes]
    memory = problem.constraints.memory
    vocabulary = (
        vocabulary_of(problem.dictionary, grammar, runner, memory=memory) if grammar else None
    )
    has_sentences = bool(groups)
    notes = _Finishing(problem, vocabulary, settings.limit, runner).fill(groups) or notes
    return [_NO_SENTENCE, *notes] if vocabulary and groups and not has_sentences else notes


def _add_with_sentences(
    groups: Groups, problem: Problem, grammar: Grammar, limit: int, runner: Runner
) -> bool:
    """Returns whether it left dearer sentences unseen."""
    search, offered = SentenceSearch(problem, grammar, runner), set[str]()
    wanted = _ENOUGH_GROUPS_WITH_SENTENCES * limit
    for vocabulary, rounds in search.passes(lambda: _STAGE):
        for drafts in rounds:
            for draft in drafts:
                for word, rank in zip(draft.words, draft.ranks, strict=True):
                    name = grammar.part_names[vocabulary.parts[rank]]
                    group = groups.get(name, ())
                    if word not in offered and len(group) < limit and (sentence := draft.write()):
                        rest = tuple(other for other in draft.words if other != word)
                        groups[name] = *group, Suggestion(word, sentence.cost, rest, sentence.text)
                        offered.add(word)
            groups.update({name: groups.pop(name) for name in _best_first(groups, grammar)})
            if len(offered) >= wanted and search.work > _WORK_A_SUGGESTION * limit:
                return True
            search.progress = min(len(offered), wanted // 2), wanted
        if offered:
            return search.gave_up or not search.tried_every_word
    return False


def _best_first(groups: Groups, grammar: Grammar) -> list[str]:
    """So that the very first word leads to the best sentence."""
    names = [name for name in grammar.part_names if name in groups]
    return sorted(names, key=lambda name: groups[name][0].cost)


class _Finishing:
    """Words by their cheapest sets, whether these parse or not."""

    def __init__(
        self, problem: Problem, vocabulary: Vocabulary | None, limit: int, runner: Runner
    ) -> None:
        self._problem = problem
        self._limit = limit
        self._runner = runner
        self._costs = in_tenths(problem.costs)
        self._parts = np.zeros(len(problem.ranks), np.int32)
        self._names: tuple[str, ...] = _ONE_GROUP
        if vocabulary:
            self._costs = self._costs + vocabulary.surcharges[problem.ranks]
            self._parts = vocabulary.parts[problem.ranks]
            self._names = vocabulary.grammar.part_names

    def fill(self, groups: Groups) -> list[str]:
        """Adds the best so far after the words that `groups` has, and returns notes."""
        problem, first = self._problem, dict(groups)
        for most_words in (MOST_WORDS, None):
            search = BudgetRounds(problem, problem.masks, self._costs, self._runner, most_words)
            wanted = np.bincount(self._parts[search.words]).clip(max=self._limit).sum()
            for result in search.rounds(lambda: _STAGE, find_finishes):
                groups.update(self._best(first, result.take_found(), search))
                found = sum(map(len, groups.values()))
                if found >= wanted:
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

    def _best(self, first: Groups, finishes: list[Finish], search: BudgetRounds) -> Groups:
        problem, ids = self._problem, search.words
        by_part = [[*first.get(name, ())] for name in self._names]
        offered = {each.word for group in by_part for each in group}
        # The words of one cover cost alike, and the one that is most useful comes first.
        for finish in sorted(finishes, key=lambda each: (each.cost, each.word)):
            group = by_part[self._parts[ids[finish.word]]]
            if len(group) < self._limit:
                rest = sorted(set(finish.cover) - {finish.word})
                word, *others = problem.dictionary.spell(problem.ranks[ids[[finish.word, *rest]]])
                cost = problem.given_cost / COST_UNIT + (search.price + finish.cost) / TENTHS
                if word not in offered:
                    group.append(Suggestion(word, round(cost, 1), tuple(others)))
        return {
            name: tuple(group) for name, group in zip(self._names, by_part, strict=True) if group
        }
