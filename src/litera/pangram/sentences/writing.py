"""From a dependency tree to a written sentence: order, punctuation and capitals."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from litera.pangram.grammar.model import ENDS, SEPARATORS, Grammar, Rule
from litera.pangram.grammar.readings import Reading
from litera.pangram.sentences.results import ParsedWord

ROOT = -1


class Node(NamedTuple):
    """A word in lower case. `head` is a place among the nodes, or `ROOT`."""

    word: str
    reading: Reading
    head: int
    rule: Rule


def written(nodes: Sequence[Node], grammar: Grammar) -> tuple[str, tuple[ParsedWord, ...]] | None:
    """The text and its words in order, or None if the grammar never lets them stand so."""
    root = next(place for place, node in enumerate(nodes) if node.head == ROOT)
    text, mark, parse = "", "", []
    for piece in _pieces(nodes, root):
        if isinstance(piece, str):
            # A comma stays before a dash, which closes no phrase. Other marks take its place.
            text += mark if text and (mark, piece) == (",", "—") else ""
            mark = max(mark, piece, key=list(SEPARATORS).index)
            continue
        is_capital = not text or grammar.capitals.fits(piece.reading.tags)
        text += SEPARATORS[mark] if text else ""
        text += piece.word.capitalize() if is_capital else piece.word
        mark = ""
        parse.append(_parsed(piece, nodes))
    if any(pattern.search(text.lower()) for pattern in grammar.never):
        return None
    return text + max(".", *(node.rule.ends for node in nodes), key=ENDS.index), tuple(parse)


def _pieces(nodes: Sequence[Node], top: int) -> Iterator[Node | str]:
    """A word's phrase: its words and the marks that their rules ask for, from left to right."""
    places = [(node.rule.place, place) for place, node in enumerate(nodes) if node.head == top]
    yield nodes[top].rule.before
    for _, place in sorted([(0, ROOT), *places]):
        yield from [nodes[top]] if place == ROOT else _pieces(nodes, place)
    yield nodes[top].rule.after


def _parsed(node: Node, nodes: Sequence[Node]) -> ParsedWord:
    head = None if node.head == ROOT else nodes[node.head].word.upper()
    lemma, tag = node.reading.lemma.upper(), node.reading.opencorpora_tag
    return ParsedWord(node.word.upper(), node.rule.name, head, lemma, tag)
