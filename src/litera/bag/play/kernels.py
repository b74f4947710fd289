"""The bridge to the kernels: their index, and bags and moves in their terms."""

from functools import lru_cache, partial
from pathlib import Path
from threading import Lock

from litera import _native
from litera._native import bag as native
from litera.bag.play.board import Move
from litera.bag.play.rules import Rules
from litera.bag.tileset import Bag
from litera.files import cached_bytes
from litera.rng import derive_seed
from litera.words.alphabet import Alphabet

NativeMove = tuple[int, int, bool, bytes, int, int, int]

BLANK_NUMBER = 64
# An infinite bag's chances are whole numbers out of this.
_WHOLE_CHANCE = 2**30
# A smaller list is indexed in a few milliseconds.
_BYTES_WORTH_CACHING = 50_000

_index_lock = Lock()


def word_index(packed: bytes, rules: Rules) -> native.WordIndex:
    """The index of those words of `Lexicon.packed` that have a playable length."""
    with _index_lock:
        return _word_index(packed, rules.min_word_length, rules.longest_word)


@lru_cache(maxsize=8)
def _word_index(packed: bytes, shortest: int, longest: int) -> native.WordIndex:
    build = partial(native.build_index, packed, shortest, longest)
    if len(packed) < _BYTES_WORTH_CACHING:
        return native.WordIndex(build())
    # The index is laid out for the very binary that built it.
    key = [Path(_native.__file__).read_bytes(), bytes([shortest, longest]), packed]
    return native.WordIndex(cached_bytes("move-index", key, build))


def games_seed(seed: int) -> int:
    return derive_seed(seed, "self-play")


def tile_set(bag: Bag) -> native.TileSet:
    return native.TileSet([*bag.counts, bag.blanks], [*bag.values, 0], drawing_weights(bag))


def drawing_weights(bag: Bag) -> list[int]:
    """What an infinite bag draws by, the blank last."""
    chances = [*(chance * (1 - bag.blank_chance) for chance in bag.chances), bag.blank_chance]
    return [round(chance * _WHOLE_CHANCE) for chance in chances]


def move_of(found: NativeMove, alphabet: Alphabet) -> Move:
    row, col, down, code, _, blanks, score = found
    places = tuple(place for place in range(len(code)) if blanks >> place & 1)
    return Move(row, col, "down" if down else "across", alphabet.spell(code), places, score)
