"""What one level is to be, and how far that may bend."""

from collections.abc import Iterator
from typing import NamedTuple

from litera.wheel.planning.difficulty import expected_difficulty, usual_size
from litera.wheel.shape import Shape

# What a point of difficulty comes to, as along the built-in curves.
_TILES_A_POINT, _WORDS_A_POINT, _ZIPF_A_POINT = 1 / 16, 0.17, 0.025
# What one more word or tile comes to, with the rarer and longer words that it brings.
_POINTS_A_WORD, _POINTS_A_TILE = 2.2, 9
# To ask for words that are any rarer than this changes nothing.
_RAREST_ASKED = 3.2
# For the sake of a word that it must have, a wheel grows so far past the word's own tiles.
_BEND = 2


class Aim(NamedTuple):
    """A difficulty to reach, starting from so many tiles and words, which give the `usual` one.

    On the way, a level's size stays within `room`. It is to be harder than each of the `outdoes`
    levels before it.
    """

    difficulty: float
    usual: float
    tiles: float
    words: float
    room: Shape
    outdoes: int = 0


class Target(NamedTuple):
    """Where no wheel of its shape is left, up to `widest` tiles will do.

    `crowding` is how many cells a word has fewer than it needs to lie at ease. The level accepts
    words from `shortest` tiles on, and an edit leaves its grid `fewest` words. `limits` are the
    flags, which never bend.
    """

    shape: Shape
    zipf: float
    keyword: bool
    widest: int
    crowding: float
    shortest: int
    fewest: int
    limits: Shape
    aim: Aim | None

    @property
    def difficulty(self) -> float:
        """That which is asked for, or else which the shape should give."""
        if self.aim:
            return self.aim.difficulty
        return expected_difficulty(*usual_size(self.shape._asdict()), self.zipf)

    def with_shape(self, **fields: int) -> "Target":
        return self._replace(shape=self.shape._replace(**fields))

    def widenings(self) -> Iterator["Target"]:
        """Itself, and then with one more tile at a time."""
        yield self
        for letters in range(self.shape.max_letters + 1, self.widest + 1):
            yield self.with_shape(max_letters=letters)

    def aimed(self) -> "Target":
        """With the size and the words that should give its aim."""
        if (aim := self.aim) is None:
            return self
        points = aim.difficulty - aim.usual
        tiles, words = aim.tiles + points * _TILES_A_POINT, aim.words + points * _WORDS_A_POINT
        return self._sized(aim.room, round(tiles), round(words), points)

    def corrected(self, room: Shape, tiles: int, words: int, points: float) -> "Target":
        """After it gave a level of so many tiles and words, which was so many points too easy.

        Words are the finer measure. A wheel grows once it has no more of them to give, and shrinks
        rather than go nearly empty.
        """
        wanted, step = words + points / _POINTS_A_WORD, 0
        if points > 0 and (words < self.shape.max_words or words >= room.max_words):
            step = int(tiles < room.max_letters)
        elif wanted < max(room.min_words, tiles - 2):
            step = -int(tiles > room.min_letters)
        wanted -= step * _POINTS_A_TILE / _POINTS_A_WORD
        return self._sized(room, tiles + step, round(wanted), points)

    def _sized(self, room: Shape, tiles: int, words: int, points: float) -> "Target":
        tiles = min(max(tiles, self.shape.min_word_length, room.min_letters), room.max_letters)
        words = min(max(words, room.min_words), room.max_words)
        zipf = (max(self.zipf, _RAREST_ASKED) if points < 0 else self.zipf) - points * _ZIPF_A_POINT
        return self._replace(zipf=round(zipf, 1), widest=room.max_letters).with_shape(
            min_letters=tiles,
            max_letters=tiles,
            min_words=max(room.min_words, words // 2),
            max_words=words,
        )

    def reach(self, tiles: int = 0) -> int:
        """The largest wheel that it may come to, for words that need so many tiles."""
        widest = max(self.widest, self.aim.room.max_letters if self.aim else 0)
        return max(widest, min(self.limits.max_letters, tiles + _BEND))

    def bends(self, tiles: int) -> Iterator["Target"]:
        """For a level whose words need so many tiles: ever larger wheels, and then fewer words."""
        shape, limits = self.shape, self.limits
        most = self.reach(tiles)
        for letters in range(max(tiles, shape.max_letters), min(most, max(self.widest, tiles)) + 1):
            yield self.for_wheel(letters)
        if tiles <= most:
            yield self.for_wheel(most).with_shape(
                min_letters=max(tiles, limits.min_letters),
                min_words=min(shape.min_words, max(2, limits.min_words)),
                min_word_length=self.shortest,
            )

    def for_wheel(self, tiles: int) -> "Target":
        """With room for a word of so many tiles, as far as the flags give it."""
        rows, cols = self.shape.max_rows, self.shape.max_cols
        if tiles > max(rows, cols):
            rows, cols = min(tiles, self.limits.max_rows), min(tiles, self.limits.max_cols)
        least = min(tiles, self.shape.min_letters)
        return self.with_shape(min_letters=least, max_letters=tiles, max_rows=rows, max_cols=cols)
