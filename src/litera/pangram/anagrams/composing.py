"""`compose` and `suggest` for letters of one's own."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from litera.errors import SettingsError
from litera.messages import Message
from litera.pangram.anagrams.drafts import Draft
from litera.pangram.anagrams.phrases import phrases_of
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
    phrases = phrases_of(problem, settings, settings.limit, runner)
    sentences: list[Sentence] = []
    for drafts in phrases.by_repeats:
        sentences += _varied(drafts, settings.limit - len(sentences), settings)
    is_few = phrases.complete and phrases.are_ordered and len(sentences) < settings.limit / 2
    if is_few and problem.tiles.code and not problem.spare:
        phrases.notes.append(_FEW)
    if on_sentence:
        for sentence in sentences:
            on_sentence(sentence)
    return Composition(tuple(sentences), tuple(phrases.notes), phrases.complete)


def _varied(drafts: Sequence[Draft], wanted: int, settings: Composing) -> Iterator[Sentence]:
    """The cheapest, with a charge for words that came before. No cost is below an earlier one."""
    charge = _REPEAT_COST * min(1, 20 / settings.limit) * (settings.max_share < 1)
    quota = max(1, int(settings.limit * settings.max_share + 1e-9))
    waiting, uses = [(draft.cost, place) for place, draft in enumerate(drafts)], Counter[str]()
    while waiting and wanted:
        known, place = heapq.heappop(waiting)
        draft = drafts[place]
        counted = {word for word in draft.words if len(word) >= COUNTED_LETTERS}
        if any(uses[word] >= quota for word in counted):
            continue
        if (cost := draft.cost + charge * sum(uses[word] for word in counted)) > known:
            heapq.heappush(waiting, (cost, place))
        elif sentence := draft.write():
            uses.update(counted)
            wanted -= 1
            yield replace(sentence, cost=round(cost, 1))
