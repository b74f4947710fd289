"""The bridge to the kernels: their index, and bags and moves in their terms."""

from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from litera import _native
from litera._native import Control
from litera._native import bag as native
from litera.bag.play.board import Move
from litera.bag.play.rules import Rules
from litera.bag.tileset import BLANK, Bag
from litera.errors import CancelledError
from litera.files import cached_bytes
from litera.messages import Message
from litera.rng import derive_seed
from litera.runs import Runner
from litera.words.alphabet import Alphabet

NativeMove = tuple[int, int, bool, bytes, int, int, int]
NativeTurn = tuple[tuple[int, int] | None, list[NativeMove], bytes]

BLANK_NUMBER = 64
# An infinite bag's chances are whole numbers out of this.
_WHOLE_CHANCE = 2**30
# A smaller list is indexed in a few milliseconds.
_BYTES_WORTH_CACHING = 50_000

_index_lock = Lock()


def word_index(packed: bytes, rules: Rules, control: Control | None = None) -> native.WordIndex:
    """The index of those words of `Lexicon.packed` that have a playable length."""
    words = packed, rules.min_word_length, rules.longest_word
    with _index_lock:
        if not (kept := _kept_index(*words)):
            kept.append(_index(*words, control or Control()))
        return kept[0]


def watched_index(runner: Runner, packed: bytes, rules: Rules) -> native.WordIndex:
    """For the thread that must hear Ctrl-C and keep the time limit."""
    if len(packed) < _BYTES_WORTH_CACHING or _kept_index(
        packed, rules.min_word_length, rules.longest_word
    ):
        return word_index(packed, rules)
    stage = Message("stage_indexing_words", "Indexing the words")
    return runner.watch(stage, lambda control: word_index(packed, rules, control))


def whole(made: bytes, control: Control) -> bytes:
    """What a kernel made, unless it was stopped: half of it must not reach a cache."""
    if control.stopped:
        raise CancelledError("cancelled", "Cancelled.")
    return made


@lru_cache(maxsize=8)
def _kept_index(packed: bytes, shortest: int, longest: int) -> list[native.WordIndex]:
    return []


def _index(packed: bytes, shortest: int, longest: int, control: Control) -> native.WordIndex:
    def build() -> bytes:
        return whole(native.build_index(packed, shortest, longest, control), control)

    if len(packed) < _BYTES_WORTH_CACHING:
        return native.WordIndex(build())
    # The index is laid out for the very binary that built it.
    key = [kernel_binary(), bytes([shortest, longest]), packed]
    return native.WordIndex(cached_bytes("move-index", key, build))


@cache
def kernel_binary() -> bytes:
    """For the key of whatever the kernels made."""
    return Path(_native.__file__).read_bytes()


def games_seed(seed: int) -> int:
    return derive_seed(seed, "self-play")


def tile_set(bag: Bag, rules: Rules | None = None) -> native.TileSet:
    blanks = rules.most_blanks(bag.blanks) if rules else bag.blanks
    return native.TileSet([*bag.counts, blanks], [*bag.values, 0], drawing_weights(bag))


def drawing_weights(bag: Bag) -> list[int]:
    """What an infinite bag draws by, the blank last."""
    chances = [*(chance * (1 - bag.blank_chance) for chance in bag.chances), bag.blank_chance]
    return [round(chance * _WHOLE_CHANCE) for chance in chances]


def tiles_of(numbers: bytes, bag: Bag) -> list[str]:
    return [BLANK if number == BLANK_NUMBER else bag.letters[number] for number in numbers]


def move_of(found: NativeMove, alphabet: Alphabet) -> Move:
    row, col, down, code, _, blanks, score = found
    places = tuple(place for place in range(len(code)) if blanks >> place & 1)
    return Move(row, col, "down" if down else "across", alphabet.spell(code), places, score)
