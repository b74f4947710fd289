"""Sentences and phrases by a grammar: ever more of the cheapest sets are parsed, one by one."""

from dataclasses import replace
from functools import partial

import numpy as np

from litera._native.sentences import Found, parse
from litera.errors import TimeLimitError
from litera.messages import Message
from litera.pangram.anagrams.drafts import MOST_WORK, SPARE_COST, Draft, Drafts
from litera.pangram.anagrams.problem import Anagram
from litera.pangram.anagrams.searches import CheapestSearch
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, kernel_grammar
from litera.pangram.grammar.model import TENTHS, Grammar
from litera.pangram.grammar.vocabulary import GUESSED, UNUSABLE
from litera.pangram.problem import COST_UNIT, ROW_END, Costs, Rows
from litera.pangram.sentences.arranging import arranger_of
from litera.pangram.sentences.results import Sentence
from litera.runs import Runner

# Reading a word's grammar is slow, so long texts get only the most useful of their words.
_WORDS_A_LETTER = 200
_FIRST_SETS, _MOST_SETS = 4000, 256_000
# Dearer sets than these add only to the end of a list, so they are tried only to fill it.
_GOOD_SETS = 64_000
# Many sentences are variants of a few, so several are found for each that is wanted.
_FOUND_FOR_EACH = 5
# If the grammar charges more than this, and `_A_WORD` for each word, the text makes no sense.
_MOST_CHARGE = {"story": 7 * TENTHS, "any": 9 * TENTHS}
_A_WORD = 2 * TENTHS
# A word that the grammar can only guess at needs this sum of its length and its Zipf frequency.
# Short strings owe their counts to names and abbreviations.
_LEAST_RENOWN = 8
# Words of one or two letters fit anywhere, and would crowd out the sets that parse.
_SHORT_WORD_COST = 1 * COST_UNIT
# Past the first sets, one with more of them than this share of its words next to never parses.
_MOST_SHORT_WORDS = 1 / 3
_STEPS_A_CHECK = 500
_STAGE = Message("pangram_reading_grammar", "Reading the words' grammar")


class ParsedPhrases:
    """`surcharges` are the least that the grammar charges for each of the problem's words."""

    def __init__(self, problem: Anagram, grammar: Grammar, runner: Runner) -> None:
        self._problem, dictionary = problem, problem.dictionary
        self._arranger, compiler = arranger_of(grammar, dictionary.alphabet), Compiler(grammar)
        self._given = [*map(dictionary.alphabet.lowercase, problem.given)]
        given = [self._arranger.role(word, compiler) for word in self._given]
        self._given_roles = [role for role, _ in given]
        self._given_cost = problem.given_cost / COST_UNIT + sum(cost for _, cost in given) / TENTHS
        self._most_charge = _MOST_CHARGE[grammar.style] + _A_WORD * len(given)

        places, roles, surcharges = self._usable(compiler, runner).T
        self.surcharges = np.full(len(problem.ranks), UNUSABLE / TENTHS)
        self.surcharges[places] = surcharges / TENTHS
        ids = dictionary.ids[problem.ranks[places]]
        self._packed, self._words = dictionary.isograms.packed(ids), dictionary.isograms.spell(ids)
        self._roles: list[int] = roles.tolist()
        self._allowances: list[int] = (_A_WORD - surcharges).tolist()
        self._costs = problem.costs[places] + surcharges * (COST_UNIT // TENTHS)
        self._is_short = dictionary.isograms.lengths[ids] <= 2
        self._costs += _SHORT_WORD_COST * self._is_short
        self._tables = compiler.tables()
        self._compiled = runner.watch(_STAGE, partial(kernel_grammar, grammar, self._tables))

    def drafts(self, repeats: int, wanted: int, runner: Runner) -> Drafts:
        if NO_ROLE in self._given_roles:
            return Drafts()
        spare_cost = SPARE_COST * COST_UNIT
        search = CheapestSearch(self._problem, self._packed, self._costs, repeats, spare_cost)
        drafts, seen, limit = Drafts(), 0, _FIRST_SETS
        while True:
            rows, drafts.complete, drafts.gave_up = search.find(limit, runner, MOST_WORK)
            starts = np.r_[0, np.flatnonzero(rows == ROW_END) + 1]
            fresh = rows[starts[min(seen, len(starts) - 1)] :]
            hopeful = self._hopeful(fresh) if seen else fresh
            for done, (numbers, unused) in enumerate(self._problem.split(hopeful), 1):
                if draft := self._draft(numbers, unused):
                    drafts.found.append(draft)
                if done % _STEPS_A_CHECK == 0 and not _has_time(runner):
                    return replace(drafts, complete=False)
            needed = (_FOUND_FOR_EACH if limit < _GOOD_SETS else 2) * wanted
            is_enough = len(drafts.found) >= needed or limit >= _MOST_SETS
            drafts.saw_all = len(starts) <= limit and drafts.complete and not drafts.gave_up
            if is_enough or len(starts) <= limit or drafts.gave_up or not drafts.complete:
                return drafts
            seen, limit = limit, 4 * limit

    def _hopeful(self, rows: Rows) -> Rows:
        is_end, is_word = rows == ROW_END, rows >= 0
        owners = np.cumsum(is_end) - is_end
        excesses = np.zeros(len(rows))
        excesses[is_word] = self._is_short[rows[is_word]] - _MOST_SHORT_WORDS
        return np.compress(np.bincount(owners, excesses)[owners] < 1e-6, rows)

    def _usable(self, compiler: Compiler, runner: Runner) -> Costs:
        """A row for each word that the grammar takes: its place, its role and its surcharge."""
        problem, rows = self._problem, []
        words = problem.dictionary.alphabet.spell_packed(problem.packed, lower=True)
        words = words[: _WORDS_A_LETTER * max(len(problem.tiles.code), 10)]
        zipfs = problem.dictionary.zipfs[problem.ranks]
        for place, word in enumerate(words):
            if place % _STEPS_A_CHECK == 0:
                runner.report(_STAGE, place, len(words))
            readings = [(r.tags, r.cost + r.rarity) for r in self._arranger.readings(word)]
            # A reader would not think of a reading that is far less likely than the word's best.
            limit = min((cost for _, cost in readings), default=0) + GUESSED
            limit = min(limit, UNUSABLE if len(word) + zipfs[place] >= _LEAST_RENOWN else GUESSED)
            role, surcharge = compiler.role(each for each in readings if each[1] < limit)
            if role != NO_ROLE:
                rows.append((place, role, surcharge))
        return np.array(rows, np.int32).reshape(-1, 3)

    def _draft(self, numbers: list[int], unused: str) -> Draft | None:
        roles = [*self._given_roles, *map(self._roles.__getitem__, numbers)]
        budget = self._most_charge + sum(map(self._allowances.__getitem__, numbers))
        if budget < 0 or not (tree := parse(self._compiled, roles, budget)):
            return None
        cost = self._given_cost + int(self._costs[numbers].sum()) / COST_UNIT + tree.cost / TENTHS
        cost += SPARE_COST * len(unused)
        words = [self._words[number] for number in numbers]
        return Draft(cost, words, partial(self._written, words, tree, round(cost, 1), unused))

    def _written(self, words: list[str], tree: Found, cost: float, unused: str) -> Sentence | None:
        lowers = [*self._given, *map(self._problem.dictionary.alphabet.lowercase, words)]
        sentence = self._arranger.sentence(lowers, tree, self._tables, cost)
        return sentence and replace(sentence, unused=unused)


def _has_time(runner: Runner) -> bool:
    try:
        runner.check()
    except TimeLimitError:
        return False
    return True
