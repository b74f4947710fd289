"""The phrases of any letters, by the best means that their language has."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice

import numpy as np

from litera.errors import MissingExtraError, NoResultError, TimeLimitError
from litera.messages import Message
from litera.pangram.anagrams.drafts import MOST_WORK, SPARE_COST, Draft, Drafts, word_costs
from litera.pangram.anagrams.fluent import FluentPhrases
from litera.pangram.anagrams.ngrams import ngrams_of
from litera.pangram.anagrams.parsed import ParsedPhrases
from litera.pangram.anagrams.problem import Anagram
from litera.pangram.anagrams.searches import CheapestSearch, row_count
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.isograms import Numbers
from litera.pangram.problem import COST_UNIT, WordSet
from litera.pangram.sentences.plain_ordering import plain
from litera.pangram.sentences.sentence_search import NO_STORY
from litera.pangram.settings import STYLES, Composing
from litera.runs import Runner
from litera.words.blocklists import adult, bonus_only, never_used
from litera.words.language import Language, language

Drafter = Callable[[int, int, Runner], Drafts]
"""Takes the exact number of repeats, and how many results are wanted."""

_PLAIN_SETS = 5000

_NOTHING_PARSES = Message(
    "anagram_nothing_parses",
    "No sentence or phrase was found: these are the best word sets, in a plain ordering. "
    "With `spare=1`, a letter may stay unused.",
)
_GAVE_UP = Message(
    "anagram_gave_up",
    "There are too many letters to try every good set: these are the best of those seen. "
    "Give a word or two as `with_words` to narrow the search.",
)


@dataclass
class Phrases:
    """Drafts for each number of repeats, cheapest first. `are_ordered` is false of plain sets.

    `way` counts the ways of ordering that gave nothing before this one.
    """

    by_repeats: list[list[Draft]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    complete: bool = True
    are_ordered: bool = True
    saw_all: bool = False
    way: int = 0


def phrases_of(
    problem: Anagram, settings: Composing, wanted: int, runner: Runner, as_in: Phrases | None = None
) -> Phrases:
    """Raises `NoResultError` if there is no set at all. With `as_in`, only its way is tried."""
    problem, last = _decent(problem, settings), Drafts()
    try:
        ways = enumerate(_ways(problem, settings, runner))
        tried = islice(ways, as_in.way, as_in.way + 1) if as_in else ways
        for way, (drafter, notes, are_ordered) in tried:
            phrases = Phrases(notes=[*notes], are_ordered=are_ordered, way=way)
            for repeats in range(problem.tiles.repeats + 1):
                last = drafter(repeats, wanted, runner)
                phrases.by_repeats.append(sorted(last.found, key=lambda draft: draft.cost))
                phrases.complete, phrases.saw_all = last.complete, last.saw_all
                if not last.complete or sum(map(len, phrases.by_repeats)) > 5 * wanted:
                    break
            if any(draft.write() for each in phrases.by_repeats for draft in each):
                phrases.notes += [_GAVE_UP] * last.gave_up
                return phrases
            runner.check()
    except TimeLimitError:
        return Phrases(complete=False)
    if last.saw_all:
        raise problem.no_solution()
    raise NoResultError(
        "anagram_none_found",
        "Gave up: no set of words was found for so many letters. Try `spare`, or fewer letters.",
    )


def _ways(
    problem: Anagram, settings: Composing, runner: Runner
) -> Iterator[tuple[Drafter, list[str], bool]]:
    """What to try in turn, each with its notes and whether it orders the words."""
    own = language(problem.dictionary.alphabet.lang)
    note: str = Message(
        "anagram_by_frequency",
        "In {alphabet}, words are only ranked by how common they are, and stand in a plain "
        "ordering.",
        alphabet=problem.dictionary.alphabet.name,
    )
    try:
        ngrams = ngrams_of(own)
    except MissingExtraError as error:
        ngrams, note = None, error.message
    if ngrams:
        yield FluentPhrases(problem, ngrams).drafts, [], True
        return
    surcharges = np.zeros(len(problem.ranks))
    for style in STYLES[STYLES.index(settings.style) :]:
        if grammar := load_grammar(own, settings.grammar, style, phrases=True):
            notes: list[str] = [] if style == settings.style else [NO_STORY]
            parsed = ParsedPhrases(problem, grammar, runner)
            yield parsed.drafts, notes, True
            note, surcharges = _NOTHING_PARSES, parsed.surcharges
    yield partial(_plain_drafts, problem, word_costs(problem) + surcharges), [note], False


def _decent(problem: Anagram, settings: Composing) -> Anagram:
    """Without coarse words. A story also has nothing unkind: the text is often somebody's name."""
    alphabet, is_story = problem.dictionary.alphabet, settings.style == "story"
    coarse = never_used(alphabet) | (bonus_only if is_story else adult)(alphabet)
    if is_story and (unkind := _unkind(language(alphabet.lang))):
        coarse |= {*filter(unkind.fullmatch, problem.words)}
    kept = [place for place, word in enumerate(problem.words) if word not in coarse]
    return replace(problem, ranks=problem.ranks[kept])


@cache
def _unkind(own: Language) -> re.Pattern[str] | None:
    """Words that are harmless in a grid, but not when said of a person."""
    if (path := own.file("phrases/unkind.txt")) is None:
        return None
    patterns = re.sub("#.*", "", path.read_text(encoding="utf-8")).split()
    return re.compile("|".join(patterns), re.IGNORECASE)


def _plain_drafts(
    problem: Anagram, costs: Numbers, repeats: int, wanted: int, runner: Runner
) -> Drafts:
    limit = max(_PLAIN_SETS, 2 * wanted)
    whole = np.rint(costs * COST_UNIT).astype(np.int32)
    search = CheapestSearch(problem, problem.packed, whole, repeats, SPARE_COST * COST_UNIT)
    rows, complete, gave_up = search.find(limit, runner, MOST_WORK)
    found = []
    for numbers, unused in problem.split(rows):
        cost = (
            problem.given_cost / COST_UNIT + sum(costs[numbers].tolist()) + SPARE_COST * len(unused)
        )
        words = [problem.words[number] for number in numbers]
        word_set = WordSet((*problem.given, *words), round(cost, 1), unused)
        write = partial(plain, word_set, len(problem.given), problem.dictionary.alphabet)
        found.append(Draft(cost, words, write))
    return Drafts(found, complete, row_count(rows) < limit and complete and not gave_up, gave_up)
