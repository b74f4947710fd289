"""`compose` and `suggest` for letters of one's own."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from litera.errors import NoResultError, SettingsError
from litera.messages import Message
from litera.pangram.anagrams.drafts import Draft
from litera.pangram.anagrams.phrases import Phrases, phrases_of
from litera.pangram.anagrams.problem import Anagram, problem_of
from litera.pangram.dictionary import Dictionary
from litera.pangram.problem import Problem
from litera.pangram.sentences.results import Composition, Sentence
from litera.pangram.sentences.variety import COUNTED_LETTERS
from litera.pangram.settings import Composing, Constraints
from litera.runs import Runner
from litera.words.choice import Words
from litera.words.language import language

# A word costs this much more for each earlier phrase of twenty that has it.
_REPEAT_COST = 0.3
_MORE_SEARCHES = 3

_FEW = Message("anagram_few", "These letters make few phrases. `spare=1` lets one stay unused.")


def phrase_problem(
    words: Dictionary | Words, constraints: Constraints | None, runner: Runner
) -> Problem | Anagram:
    """Most of an alphabet is left to the search that a grammar steers, if there is a grammar."""
    problem = problem_of(words, constraints, runner)
    has_grammar = language(problem.dictionary.alphabet.lang).file("grammar")
    if isinstance(problem, Anagram) or has_grammar or problem.constraints.letters is None:
        return problem
    return Anagram.of(problem.dictionary, problem.constraints)


def compose_anagrams(
    problem: Anagram,
    settings: Composing,
    runner: Runner,
    on_sentence: Callable[[Sentence], None] | None,
) -> Composition:
    if settings.finish:
        raise SettingsError(
            "anagram_no_finish",
            "`finish` is for perfect pangrams. With these letters, give the words to keep as "
            "`with_words`.",
        )
    picker = _Picker(settings)
    first = last = phrases_of(problem, settings, settings.limit, runner)
    picker.pick(first)
    # A long text's best phrases share a few long words. Those that are spent make way for others.
    for _ in range(_MORE_SEARCHES):
        if picker.is_full or last.saw_all or not last.complete or not picker.spent:
            break
        fresh = [place for place, word in enumerate(problem.words) if word not in picker.spent]
        narrowed = replace(problem, ranks=problem.ranks[fresh])
        try:
            last = phrases_of(narrowed, settings, settings.limit, runner, as_in=first)
        except NoResultError:
            break
        picker.pick(last)
    sentences, notes = tuple(picker.sentences), [*first.notes]
    is_few = first.saw_all and first.are_ordered and len(sentences) < settings.limit / 2
    if is_few and problem.tiles.code and not problem.spare:
        notes.append(_FEW)
    if on_sentence:
        for sentence in sentences:
            on_sentence(sentence)
    return Composition(sentences, tuple(notes), last.complete)


class _Picker:
    """Takes the cheapest drafts, with a charge for words that came before. Among phrases of one
    length, no cost is below an earlier one."""

    def __init__(self, settings: Composing) -> None:
        self.sentences: list[Sentence] = []
        self.spent: set[str] = set()
        self._limit = settings.limit
        self._charge = _REPEAT_COST * min(1, 20 / settings.limit) * (settings.max_share < 1)
        self._quota = max(1, int(settings.limit * settings.max_share + 1e-9))
        self._uses: Counter[str] = Counter()
        self._taken: set[tuple[str, ...]] = set()
        self._repeats, self._cost = 0, -math.inf

    @property
    def is_full(self) -> bool:
        return len(self.sentences) == self._limit

    def pick(self, phrases: Phrases) -> None:
        for repeats, drafts in enumerate(phrases.by_repeats):
            if repeats > self._repeats and drafts and not self.is_full:
                self._repeats, self._cost = repeats, -math.inf
            if repeats == self._repeats:
                self._pick_among(drafts)

    def _pick_among(self, drafts: Sequence[Draft]) -> None:
        waiting = [(draft.cost, place) for place, draft in enumerate(drafts)]
        while waiting and not self.is_full:
            known, place = heapq.heappop(waiting)
            draft = drafts[place]
            counted = {word for word in draft.words if len(word) >= COUNTED_LETTERS}
            if counted & self.spent or (key := tuple(sorted(draft.words))) in self._taken:
                continue
            cost = draft.cost + self._charge * sum(self._uses[word] for word in counted)
            if cost > known:
                heapq.heappush(waiting, (cost, place))
            elif sentence := draft.write():
                self._cost = max(self._cost, cost)
                self.sentences.append(replace(sentence, cost=round(self._cost, 1)))
                self._taken.add(key)
                self._uses.update(counted)
                self.spent.update(word for word in counted if self._uses[word] == self._quota)
