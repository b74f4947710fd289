"""The roles that a problem's words can play, and the sentence that a tree of them makes."""

from functools import cache

from litera._native.sentences import Found
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, kernel_grammar
from litera.pangram.grammar.model import TENTHS
from litera.pangram.grammar.readings import Reading
from litera.pangram.grammar.vocabulary import GUESSED, Vocabulary
from litera.pangram.isograms import letters_of
from litera.pangram.problem import COST_UNIT, Problem
from litera.pangram.sentences.budget_rounds import in_tenths
from litera.pangram.sentences.results import Sentence
from litera.pangram.sentences.writing import Node, written
from litera.words.alphabet import mask_of


class WordRoles:
    """The roles of the `given` words, and the `numbers` of those of the usable candidates.

    A given word is taken even in readings that are too doubtful for the dictionary. `misfits` are
    the given words that no rule takes in any reading.
    """

    def __init__(self, problem: Problem, vocabulary: Vocabulary) -> None:
        self._problem = problem
        self._grammar = vocabulary.grammar
        self._compiler = Compiler(self._grammar)
        self._readings = cache(vocabulary.reader.readings)
        self._row = vocabulary.compiler.row

        usable = vocabulary.roles[problem.ranks] != NO_ROLE
        self.ranks = problem.ranks[usable]
        self.masks = problem.masks[usable]
        self.numbers = vocabulary.roles[self.ranks]
        self.costs = in_tenths(problem.costs[usable]) + vocabulary.surcharges[self.ranks]
        self.is_guessed = vocabulary.surcharges[self.ranks] >= GUESSED

        given = [self._given_role(word, vocabulary) for word in problem.given]
        self.given = [role for role, _ in given]
        self.misfits = [
            w for w, (role, _) in zip(problem.given, given, strict=True) if role == NO_ROLE
        ]
        self._given_cost = problem.given_cost / COST_UNIT + sum(cost for _, cost in given) / TENTHS
        added = self._compiler.tables()
        self._tables = vocabulary.tables.joined(added) if added.roles else vocabulary.tables
        self.compiled = (
            kernel_grammar(self._grammar, self._tables) if added.roles else vocabulary.compiled
        )

    def sentence(self, found: Found, words: list[str], price: int) -> Sentence | None:
        """None if the words cannot stand in the order that the tree gives them."""
        words = [word.lower() for word in (*self._problem.given, *words)]
        nodes = [
            Node(word, self._reading(word, row), head, self._grammar.rules[rule])
            for word, (row, head, rule) in zip(words, found.tree, strict=True)
        ]
        if (writing := written(nodes, self._grammar)) is None:
            return None
        text, parse = writing
        alphabet = self._problem.dictionary.alphabet
        unused = letters_of(~mask_of(alphabet.encode("".join(words))), alphabet)
        cost = round(self._given_cost + (price + found.cost) / TENTHS, 1)
        return Sentence(text, tuple(each.word for each in parse), cost, unused, parse)

    def _given_role(self, word: str, vocabulary: Vocabulary) -> tuple[int, int]:
        dictionary = self._problem.dictionary
        rank = dictionary.rank_of(dictionary.alphabet.encode(word))
        if rank is not None and vocabulary.roles[rank] != NO_ROLE:
            return int(vocabulary.roles[rank]), int(vocabulary.surcharges[rank])
        readings = self._readings(word.lower())
        role, cost = self._compiler.role((r.tags, r.cost + r.rarity) for r in readings)
        return NO_ROLE if role == NO_ROLE else vocabulary.tables.roles + role, cost

    def _reading(self, word: str, row_number: int) -> Reading:
        row = tuple(self._tables.readings[row_number].tolist())
        fitting = (each for each in self._readings(word) if self._row(each.tags) == row)
        return min(fitting, key=lambda each: each.cost + each.rarity)
