"""Plain and slow versions of what the kernels do, and word lists to try them on."""

from collections import Counter
from functools import cache
from itertools import product

from litera.rng import Rng
from litera.wheel.audit import level_faults
from litera.words import Alphabet, Lexicon

ENGLISH = Alphabet.of("en")


def lexicon_of(words, alphabet=ENGLISH):
    return Lexicon.from_words(words.split() if isinstance(words, str) else words, alphabet)


@cache
def invented_words(count=6000, letters="AEIOUTNSRLDCMPHGB"):
    """Made-up words that are as easy to cross as real ones, in which early letters are common."""
    rng, words = Rng(count, letters), set()
    while len(words) < count:
        length = rng.choice((3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8))
        pools = [letters[:5] if rng.below(5) < 2 else letters[5:] for _ in range(length)]
        words.add("".join(pool[min(rng.below(len(pool)), rng.below(len(pool)))] for pool in pools))
    return tuple(sorted(words))


def spells(wheel, word):
    return all(word.count(tile) <= wheel.count(tile) for tile in word)


def buildable(words, wheel, shortest):
    return {word for word in words if len(word) >= shortest and spells(wheel, word)}


def tiles_needed(words):
    needed = Counter()
    for word in words:
        needed |= Counter(word)
    return needed


def is_crossword(placed):
    """`placed` holds (word, row, col, down). Each run of cells must be one of them."""
    cells = {}
    for word, row, col, down in placed:
        for step, tile in enumerate(word):
            if cells.setdefault((row + step * down, col + step * (not down)), tile) != tile:
                return False
    runs = []
    for (row, col), down in product(cells, (False, True)):
        line = [(row + step * down, col + step * (not down)) for step in range(-1, 18)]
        if line[0] not in cells and line[2] in cells:
            length = [cell in cells for cell in line[1:]].index(False)
            runs.append((tuple(cells[cell] for cell in line[1 : length + 1]), row, col, down))
    reached = [next(iter(cells))]
    for row, col in reached:
        near = {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}
        reached += (near & cells.keys()) - set(reached)
    listed = [(tuple(word), *place) for word, *place in placed]
    return sorted(runs) == sorted(listed) and len(reached) == len(cells)


def box_of(placed):
    """The top, left, height and width."""
    top, left = (min(each[axis] for each in placed) for axis in (1, 2))
    bottom = max(row + (len(word) if down else 1) for word, row, _, down in placed)
    right = max(col + (1 if down else len(word)) for word, _, col, down in placed)
    return top, left, bottom - top, right - left


def can_add(placed, word, rows, cols):
    """Whether the word has a place in the grid, by trying them all."""
    for row, col, down in product(range(-len(word), rows), range(-len(word), cols), (False, True)):
        grown = [*placed, (word, row, col, down)]
        _, _, height, width = box_of(grown)
        if height <= rows and width <= cols and is_crossword(grown):
            return True
    return False


def assert_playable(level):
    assert level_faults(level) == []
