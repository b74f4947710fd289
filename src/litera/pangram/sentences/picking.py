"""Picks the cheapest sentences of a search, and charges for words that come again."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from litera._native.sentences import NEVER
from litera.errors import TimeLimitError
from litera.messages import Message
from litera.pangram.grammar.model import TENTHS, Grammar
from litera.pangram.problem import Problem
from litera.pangram.sentences.results import Sentence
from litera.pangram.sentences.sentence_search import LAST_DRAFTS, Draft, SentenceSearch
from litera.pangram.sentences.variety import COUNTED_LETTERS, Variety
from litera.runs import Runner

# In a story, a word costs this much more for each earlier sentence that has any of its forms.
_REPEAT_COST = 4
# After a round of this much work, the next ones keep a person waiting.
_LONG_ROUND = 4_000_000


def _cheapest(drafts: list[Draft]) -> list[Draft]:
    return sorted(drafts, key=lambda draft: draft.cost)[:LAST_DRAFTS]


class Picking:
    """Offers a search's sentences to the variety, and calls `on_taken` as they come.

    Costs never fall along the list: a sentence costs at least as much as the one before it. In a
    long search, `likely` are the best sentences so far after those that the variety has.
    """

    def __init__(
        self, problem: Problem, grammar: Grammar, variety: Variety, runner: Runner
    ) -> None:
        self.search = SentenceSearch(problem, grammar, runner)
        self.likely: Sequence[Sentence] = ()
        self._variety, self._runner = variety, runner
        is_charged = grammar.style == "story" and variety.max_share < 1
        # The charges of a long list add up to what those of twenty do.
        self._repeat_cost = is_charged * _REPEAT_COST * min(1, 20 / variety.limit)
        self._is_counted = np.bitwise_count(problem.dictionary.masks) >= COUNTED_LETTERS
        self._lemmas = np.empty(0, np.int32)
        self._uses: Counter[int] = Counter()
        self._spent: list[int] = []
        self._waiting: list[tuple[int, int, Draft]] = []
        self._previewed: list[Draft] = []
        self._cost = 0

    def fill(self, on_taken: Callable[[], None], *, guesses: bool) -> None:
        search, variety, arrivals = self.search, self._variety, count()

        def stage() -> str:
            if drafts := search.preview():
                self._previewed = _cheapest([*self._previewed, *drafts])
                self.likely = self._likely()
                on_taken()
            found = len(variety.sentences)
            if self.likely:
                return Message(
                    "pangram_composing_next",
                    "Composing: {count} so far, such as “{text}”",
                    count=found + len(self.likely),
                    text=self.likely[0].text,
                )
            return Message("pangram_composing", "Composing: {count} found", count=found)

        try:
            for vocabulary, rounds in search.passes(stage, guesses=guesses):
                self._lemmas = np.where(self._is_counted, vocabulary.lemmas, -1)
                for drafts in rounds:
                    self._previewed = []
                    for draft in drafts:
                        heapq.heappush(self._waiting, (draft.cost, next(arrivals), draft))
                    self._take_up_to(search.seen, self._runner.check)
                    self.likely = self._likely() if search.work > _LONG_ROUND else ()
                    on_taken()
                    if variety.is_full:
                        return
                    if search.progress[0] != len(variety.sentences):
                        search.charges = self._charges()
                    search.progress = len(variety.sentences), variety.limit
        except TimeLimitError:
            # The last round was cut, but its sentences are better than none.
            self._waiting = heapq.nsmallest(LAST_DRAFTS, self._waiting)
            self._take_up_to(math.inf, lambda: None)
            raise
        self._take_up_to(math.inf, self._runner.check)

    def _take_up_to(self, most: float, check: Callable[[], None]) -> None:
        variety, waiting = self._variety, self._waiting
        while waiting and waiting[0][0] <= most and not variety.is_full:
            check()
            known, arrival, draft = heapq.heappop(waiting)
            lemmas = self._lemmas[draft.ranks].tolist()
            cost = draft.cost + sum(map(self._charge, lemmas))
            if cost > known:
                heapq.heappush(waiting, (cost, arrival, draft))
            elif variety.admits(draft.words) and (sentence := draft.write()):
                self._cost = max(self._cost, cost)
                variety.offer(replace(sentence, cost=self._cost / TENTHS))
                self._uses.update(lemma for lemma in lemmas if lemma >= 0)
                spent = variety.spent
                words = zip(draft.words, draft.ranks, strict=True)
                self._spent += [rank for word, rank in words if word in spent]

    def _likely(self) -> Sequence[Sentence]:
        trial = self._variety.copy()
        waiting = [draft for *_, draft in heapq.nsmallest(LAST_DRAFTS, self._waiting)]
        for draft in _cheapest([*waiting, *self._previewed]):
            if trial.admits(draft.words) and (sentence := draft.write()):
                trial.offer(sentence)
        return trial.sentences[len(self._variety.sentences) :]

    def _charge(self, lemma: int) -> int:
        return round(self._repeat_cost * self._uses[lemma])

    def _charges(self) -> dict[int, int]:
        ranks = np.flatnonzero(np.isin(self._lemmas, [*+self._uses])) if self._repeat_cost else ()
        charges = {int(rank): self._charge(int(self._lemmas[rank])) for rank in ranks}
        return charges | dict.fromkeys(self._spent, NEVER)
