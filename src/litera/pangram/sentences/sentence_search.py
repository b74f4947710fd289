"""The sets of a problem's words that parse, in rounds of rising cost."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from litera._native import Control
from litera._native.sentences import NEVER, Covers, Effort, Found, Preview, Round, find_sentences
from litera.messages import Message
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, Tables, kernel_grammar
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.model import TENTHS, Grammar
from litera.pangram.grammar.vocabulary import GUESSED, Vocabulary, vocabulary_of
from litera.pangram.isograms import letters_of
from litera.pangram.problem import COST_UNIT, Problem
from litera.pangram.sentences.arranging import arranger_of
from litera.pangram.sentences.budget_rounds import LAST_BUDGET, MOST_WORDS, BudgetRounds, in_tenths
from litera.pangram.sentences.results import Sentence
from litera.pangram.settings import STYLES, Composing
from litera.runs import Runner
from litera.words.alphabet import mask_of
from litera.words.language import language


class _Reach(NamedTuple):
    """What one pass tries. Its budget is beyond the price of the letters."""

    is_sure: bool
    words: int
    budget: int
    rules_below: int = NEVER


# A rule that costs 6 or more is a last resort: correct, but with little sense.
_PLAIN = _Reach(True, 18_000, 50 * TENTHS, rules_below=6 * TENTHS)
_REACHES = _Reach(True, 18_000, 55 * TENTHS), _Reach(False, MOST_WORDS, LAST_BUDGET)
# With more letters than this, the last resorts slow the search and are seldom needed.
_FEW_LETTERS = 30

LAST_DRAFTS = 500
"""After the time limit, only this many more are looked at."""

NO_STORY = Message(
    "pangram_no_story",
    "These words make no plain statement, so commands, questions and exclamations are allowed, "
    "as with `style=any`.",
)


def grammars_to_try(problem: Problem, settings: Composing) -> Iterator[Grammar]:
    """In the style asked for, then in any. None for a language with no grammar."""
    own = language(problem.dictionary.alphabet.lang)
    for style in STYLES[STYLES.index(settings.style) :]:
        if grammar := load_grammar(own, settings.grammar, style):
            yield grammar


class Draft(NamedTuple):
    """A set that parses. `cost` is in tenths; `words` and their `ranks` leave out the given ones.

    `write` gives None if the words cannot stand in the order of their tree.
    """

    cost: int
    words: list[str]
    ranks: list[int]
    write: Callable[[], Sentence | None]


Rounds = Iterator[Iterator[Draft]]
"""The drafts of each round, cheapest first."""


class SentenceSearch:
    """A given word is taken even in readings that are too doubtful for the dictionary. `misfits`
    are the given words that no rule takes in any reading.

    Between rounds, the caller may raise `charges`, which add to the costs of words by rank, and
    set `progress`: how many results it has, and how many it wants. With the charges, every draft
    that costs up to `seen` has been found among the words being tried. `work` is the last
    round's. During a round, `stage` may call `preview` for some of the drafts that it will give.
    """

    def __init__(self, problem: Problem, grammar: Grammar, runner: Runner) -> None:
        self._problem, self._grammar, self._runner = problem, grammar, runner
        self._arranger = arranger_of(grammar, problem.dictionary.alphabet)
        self.charges: Mapping[int, int] = {}
        self.misfits: list[str] = []
        self.progress = 0, 1
        self.preview: Callable[[], list[Draft]] = list
        self.seen = self.work = 0
        self.gave_up = self.tried_every_word = False

    def passes(
        self, stage: Callable[[], str], *, guesses: bool = True
    ) -> Iterator[tuple[Vocabulary, Rounds]]:
        """Guessed words multiply the sets to try and seldom make a good sentence, so they wait
        until the listed words have only strained sentences left."""
        is_wide = self._problem.letters.bit_count() > _FEW_LETTERS
        for reach in (_PLAIN, *_REACHES) if is_wide else _REACHES:
            if not (reach.is_sure or guesses):
                return
            vocabulary = vocabulary_of(
                self._problem.dictionary,
                self._grammar,
                self._runner,
                listed_only=reach.is_sure,
                memory=self._problem.constraints.memory,
            )
            yield vocabulary, self._rounds(vocabulary, reach, stage)
            if self.gave_up or self.misfits:
                return

    def _rounds(self, vocabulary: Vocabulary, reach: _Reach, stage: Callable[[], str]) -> Rounds:
        problem, compiler = self._problem, Compiler(self._grammar)
        given = [self._given_role(word, vocabulary, compiler) for word in problem.given]
        self.misfits = [w for w, (r, _) in zip(problem.given, given, strict=True) if r == NO_ROLE]
        if self.misfits:
            return
        surcharges = vocabulary.surcharges[problem.ranks]
        is_usable = vocabulary.roles[problem.ranks] != NO_ROLE
        ids = np.flatnonzero(is_usable & (surcharges < GUESSED) if reach.is_sure else is_usable)
        costs = in_tenths(problem.costs[ids]) + surcharges[ids]
        search = BudgetRounds(problem, problem.masks[ids], costs, self._runner, reach.words)
        tried = problem.ranks[ids[search.words]]
        ranks, spelled = tried.tolist(), problem.dictionary.spell(tried)
        numbers = {rank: number for number, rank in enumerate(ranks)}
        tables, roles = vocabulary.tables.joined(compiler.tables()).of_roles(
            [*vocabulary.roles[tried].tolist(), *(role for role, _ in given)]
        )
        rules = enumerate(self._grammar.rules)
        allowed = tables.with_rules(n for n, rule in rules if rule.cost < reach.rules_below)
        compiled = self._runner.watch(stage(), partial(kernel_grammar, self._grammar, allowed))
        cast = compiled, roles[len(ranks) :].tolist(), roles[: len(ranks)]
        base = round(problem.given_cost * TENTHS / COST_UNIT) + sum(cost for _, cost in given)
        base += search.price

        def walk(covers: Covers, effort: Effort, control: Control) -> Round:
            threads = search.machine.threads
            return find_sentences(*cast, covers, search.floor, effort, threads, control, preview)

        def draft_of(found: Found) -> Draft:
            own = [ranks[number] for number in found.words]
            words = [spelled[number] for number in found.words]
            cost = base + found.cost - sum(charges.get(rank, 0) for rank in own)
            return Draft(cost, words, own, partial(self._written, words, found, tables, cost))

        def drafts(result: Round) -> Iterator[Draft]:
            preview.take_sentences()
            for done, found in enumerate(result.take_sentences()):
                if done >= LAST_DRAFTS:
                    self._runner.check()
                yield draft_of(found)

        preview = Preview()
        self.preview = lambda: [*map(draft_of, preview.take_sentences())]
        # Plain stories of every letter are few enough to go through.
        levels_off = reach is _PLAIN and self._grammar.style == "story" and not problem.spare
        rounds = search.rounds(stage, walk, reach.budget, levels_off=levels_off)
        while True:
            charges = {rank: min(cost, NEVER) for rank, cost in self.charges.items()}
            search.charges = [(numbers[r], cost) for r, cost in charges.items() if r in numbers]
            search.expect(*self.progress)
            if (result := next(rounds, None)) is None:
                self.gave_up = search.gave_up
                self.tried_every_word = not reach.is_sure and len(ranks) == len(ids)
                return
            self.seen, self.work = base + search.floor, result.work
            yield drafts(result)

    def _written(
        self, words: list[str], found: Found, tables: Tables, cost: int
    ) -> Sentence | None:
        words = [word.lower() for word in (*self._problem.given, *words)]
        sentence = self._arranger.sentence(words, found, tables, cost / TENTHS)
        alphabet = self._problem.dictionary.alphabet
        unused = letters_of(
            self._problem.letters & ~mask_of(alphabet.encode("".join(words))), alphabet
        )
        return sentence and replace(sentence, unused=unused)

    def _given_role(self, word: str, vocabulary: Vocabulary, compiler: Compiler) -> tuple[int, int]:
        dictionary = self._problem.dictionary
        rank = dictionary.rank_of(dictionary.alphabet.encode(word))
        if rank is not None and vocabulary.roles[rank] != NO_ROLE:
            return int(vocabulary.roles[rank]), int(vocabulary.surcharges[rank])
        role, cost = self._arranger.role(word.lower(), compiler)
        return NO_ROLE if role == NO_ROLE else vocabulary.tables.roles + role, cost
