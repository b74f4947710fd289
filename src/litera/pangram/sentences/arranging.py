"""The best sentence that some words make, with no search for the words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from litera._native.sentences import Found, parse
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, Tables, kernel_grammar
from litera.pangram.grammar.model import TENTHS, Grammar
from litera.pangram.grammar.readings import Reader, Reading
from litera.pangram.grammar.vocabulary import UNUSABLE
from litera.pangram.sentences.results import Sentence
from litera.pangram.sentences.writing import Node, written
from litera.words.alphabet import Alphabet

_ANY_COST = 1000 * TENTHS
_KEPT_WORDS = 20_000


class Arranger:
    """Orders and punctuates any word forms by a grammar. Letters and words may repeat.

    A sentence's cost is the grammar's part alone, without the words' frequencies.

    >>> from litera.pangram.grammar.loading import load_grammar
    >>> from litera.words.language import language
    >>> arranger = Arranger(load_grammar(language("ru"), style="story"), Alphabet.of("ru"))
    >>> arranger.arrange(["кашу", "внук", "съел"]).text
    'Внук съел кашу.'
    """

    def __init__(self, grammar: Grammar, alphabet: Alphabet) -> None:
        self.grammar = grammar
        self.readings = lru_cache(_KEPT_WORDS)(Reader(grammar, alphabet).readings)
        self._row = Compiler(grammar).row

    def arrange(self, words: Sequence[str]) -> Sentence | None:
        """None if the words make no sentence."""
        return self.arrange_all([words])[0]

    def arrange_all(self, sets: Iterable[Sequence[str]]) -> list[Sentence | None]:
        """As `arrange`, but the grammar is compiled once. Doubtful readings are not used."""
        lowered, compiler = (
            [[word.lower() for word in each] for each in sets],
            Compiler(self.grammar),
        )
        roles = {word: self.role(word, compiler, UNUSABLE) for each in lowered for word in each}
        tables = compiler.tables()
        compiled = kernel_grammar(self.grammar, tables)

        def arranged(words: list[str]) -> Sentence | None:
            numbers = [roles[word][0] for word in words]
            if NO_ROLE in numbers or not (found := parse(compiled, numbers, _ANY_COST)):
                return None
            cost = found.cost + sum(roles[word][1] for word in words)
            return self.sentence(words, found, tables, cost / TENTHS)

        return [*map(arranged, lowered)]

    def role(self, word: str, compiler: Compiler, below: int = _ANY_COST) -> tuple[int, int]:
        """`Compiler.role` for the readings of a lower-case word that cost less than `below`."""
        costs = ((each.tags, each.cost + each.rarity) for each in self.readings(word))
        return compiler.role((tags, cost) for tags, cost in costs if cost < below)

    def sentence(
        self, words: Sequence[str], found: Found, tables: Tables, cost: float
    ) -> Sentence | None:
        """A kernel's tree of lower-case words, written out. None if they cannot stand so."""
        nodes = [
            Node(word, self._reading(word, tables, row), head, self.grammar.rules[rule])
            for word, (row, head, rule) in zip(words, found.tree, strict=True)
        ]
        if (writing := written(nodes, self.grammar)) is None:
            return None
        text, parsed = writing
        return Sentence(text, tuple(each.word for each in parsed), cost, "", parsed)

    def _reading(self, word: str, tables: Tables, row_number: int) -> Reading:
        row = tuple(tables.readings[row_number].tolist())
        fitting = (each for each in self.readings(word) if self._row(each.tags) == row)
        return min(fitting, key=lambda each: each.cost + each.rarity)


@lru_cache(maxsize=4)
def arranger_of(grammar: Grammar, alphabet: Alphabet) -> Arranger:
    """One that is kept, for what it remembers."""
    return Arranger(grammar, alphabet)
