"""The bag of one game in progress: finite, as on a table, or infinite."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any, Self

from litera.bag.tileset import BLANK, MAX_BAG_TILES, Bag, tile_number
from litera.checks import check, check_whole
from litera.errors import InputError, LimitError
from litera.rng import derive_seed, fresh_seed

STATE_FORMAT = 1
MAX_DRAW = 1_000_000

_MASK = 2**64 - 1
_UNCAPPED = 2**30


def blanks_allowed(in_bag: int, cap: int | None) -> int:
    """For an infinite bag. A cap of 0 is none, and so more than any game could draw."""
    return in_bag if cap is None or not in_bag else cap or _UNCAPPED


class _SplitMix:
    """SplitMix64 (Steele, Lea and Flood), chosen because its whole state is one number to save."""

    def __init__(self, state: int) -> None:
        self.state = state

    def random(self) -> float:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return ((bits ^ bits >> 31) >> 11) / 2**53


class GameBag(ABC):
    """What both kinds of bag can do. A call that raises changes nothing.

    Tiles come out as strings: `"А"`, `"[CH]"`, or `"?"` for a blank. They go in as a list of
    those or as one string, in any case. One `seed` gives each `game` number its own draws.
    """

    def __init__(self, bag: Bag, *, seed: int | None = None, game: int = 0) -> None:
        self.bag = bag
        self._names = (*bag.letters, BLANK)
        self._blank = len(bag.counts)
        self._full = [*bag.counts, bag.blanks]
        self._left = [*self._full]
        self._rng = _SplitMix(derive_seed(fresh_seed() if seed is None else seed, "draw", game))

    @property
    def blanks_left(self) -> int:
        """The blanks that are still to come."""
        return self._left[self._blank]

    @property
    @abstractmethod
    def chances(self) -> dict[str, float]:
        """The chance of each tile that the next draw can give."""

    @abstractmethod
    def holds(self, count: int) -> bool:
        """Whether so many tiles can be drawn."""

    def draw(self, count: int = 1) -> list[str]:
        """`count` tiles, or all that are left if there are fewer."""
        if check("count", count, int) < 0:
            raise InputError("draw_negative", "Cannot draw {count} tiles.", count=count)
        if count > MAX_DRAW:
            raise LimitError(
                "draw_too_many",
                "Cannot draw {count:,} tiles at once; the limit is {most:,}.",
                count=count,
                most=MAX_DRAW,
            )
        return [self._names[number] for number in self._draw(count)]

    def exchange(self, tiles: Iterable[str]) -> list[str]:
        """As many new tiles. The old ones go back afterwards, so they cannot come straight out."""
        returned = self._limited_changes(numbers := self._numbers(tiles), +1)
        if not self.holds(len(numbers)):
            raise InputError(
                "too_few_to_exchange",
                "The bag has too few tiles left to exchange {count}.",
                count=len(numbers),
            )
        drawn = self.draw(len(numbers))
        self._apply(returned)
        return drawn

    def put_back(self, tiles: Iterable[str]) -> None:
        """Return tiles that were drawn."""
        self._apply(self._limited_changes(self._numbers(tiles), +1))

    def take(self, tiles: Iterable[str]) -> None:
        """Remove these very tiles, such as those of an opening word."""
        self._apply(self._limited_changes(self._numbers(tiles), -1))

    def to_json(self) -> dict[str, Any]:
        """The whole state, for `restore_bag`. It foretells the draws: keep it from players."""
        return {
            "format": STATE_FORMAT,
            "infinite": isinstance(self, InfiniteBag),
            "random": f"{self._rng.state:016x}",
            "left": {self._names[n]: self._left[n] for n in self._limited()},
            "bag": replace(self.bag, engine_rows=None).to_json(),
        }

    @classmethod
    def _restored(cls, bag: Bag, random: object, left: object, **settings: Any) -> Self:
        restored = cls(bag, seed=0, **settings)
        if not isinstance(random, str) or not re.fullmatch("[0-9a-f]{16}", random):
            raise InputError(
                "saved_bag_random", 'A saved bag\'s "random" is 16 hexadecimal digits.'
            )
        restored._rng.state = int(random, 16)
        for number in restored._limited():
            name, most = restored._names[number], restored._left[number]
            count = left.get(name) if isinstance(left, dict) else None
            if type(count) is not int or not 0 <= count <= most:
                raise InputError(
                    "saved_bag_left",
                    "A saved bag has from 0 to {most} of {letter} left, not {value}.",
                    most=most,
                    letter=name,
                    value=repr(count),
                )
            restored._left[number] = count
        return restored

    @abstractmethod
    def _draw(self, count: int) -> list[int]: ...

    @abstractmethod
    def _limited(self) -> range:
        """The numbers of the tiles that can run out."""

    def _numbers(self, tiles: Iterable[str]) -> list[int]:
        alphabet = self.bag.alphabet
        if not isinstance(tiles, str):
            return [self._blank if t == BLANK else tile_number(alphabet, t) for t in tiles]
        letters, blanks = alphabet.encode_rack(tiles)
        return [*letters, *[self._blank] * blanks]

    def _limited_changes(self, numbers: list[int], sign: int) -> dict[int, int]:
        changes = {n: sign * count for n, count in Counter(numbers).items() if n in self._limited()}
        for number, change in changes.items():
            name, left = self._names[number], self._left[number]
            if left + change < 0:
                raise InputError(
                    "cannot_take_tiles",
                    "Cannot take {count} of {letter}: the bag has {left} left.",
                    count=-change,
                    letter=name,
                    left=left,
                )
            if left + change > self._full[number]:
                out = self._full[number] - left
                raise InputError(
                    "cannot_put_tiles_back",
                    "Cannot put back {count} of {letter}: {out} came out of the bag.",
                    count=change,
                    letter=name,
                    out=out,
                )
        return changes

    def _apply(self, changes: dict[int, int]) -> None:
        for number, change in changes.items():
            self._left[number] += change


class FiniteBag(GameBag):
    """Draws without replacement. Its `len` is the number of tiles left, blanks included."""

    @property
    def left(self) -> dict[str, int]:
        """The count of each tile that is still in the bag."""
        return {name: count for name, count in zip(self._names, self._left, strict=True) if count}

    @property
    def chances(self) -> dict[str, float]:
        return {name: count / len(self) for name, count in self.left.items()}

    def holds(self, count: int) -> bool:
        return count <= len(self)

    def __len__(self) -> int:
        return sum(self._left)

    def __repr__(self) -> str:
        return f"<FiniteBag of {self.bag.name}: {len(self)} tiles left>"

    def _draw(self, count: int) -> list[int]:
        drawn = []
        for _ in range(min(count, len(self))):
            totals = list(accumulate(self._left))
            number = bisect_right(totals, int(self._rng.random() * totals[-1]))
            self._left[number] -= 1
            drawn.append(number)
        return drawn

    def _limited(self) -> range:
        return range(len(self._left))


class InfiniteBag(GameBag):
    """Draws each letter at a constant chance, and blanks until the game has had the bag's number.

    A blank that is exchanged or put back may come again. `blank_cap` sets the game's number apart
    from their rate; 0 lifts the cap.
    """

    def __init__(
        self, bag: Bag, *, seed: int | None = None, game: int = 0, blank_cap: int | None = None
    ) -> None:
        super().__init__(bag, seed=seed, game=game)
        if blank_cap is not None:
            check_whole("blank_cap", blank_cap, 0, MAX_BAG_TILES)
        self.blank_cap = blank_cap
        self._full[-1] = self._left[-1] = blanks_allowed(bag.blanks, blank_cap)

    def to_json(self) -> dict[str, Any]:
        cap = {} if self.blank_cap is None else {"blank_cap": self.blank_cap}
        return {**super().to_json(), **cap}

    @property
    def chances(self) -> dict[str, float]:
        blank = self.bag.blank_chance if self.blanks_left else 0.0
        chances = [*(chance * (1 - blank) for chance in self.bag.chances), blank]
        return {name: chance for name, chance in zip(self._names, chances, strict=True) if chance}

    def holds(self, count: int) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<InfiniteBag of {self.bag.name}: {self.blanks_left} blanks left>"

    def _draw(self, count: int) -> list[int]:
        random, blank = self._rng.random, self._blank
        # The blank's share lies past the letters', so that a draw can stop short of it.
        totals = list(accumulate((*self.bag.chances, self.bag.blanks / self.bag.size)))
        drawn = []
        for _ in range(count):
            number = bisect_right(totals, random() * totals[-1 if self._left[blank] else -2])
            if number == blank:
                self._left[blank] -= 1
            drawn.append(number)
        return drawn

    def _limited(self) -> range:
        return range(self._blank, self._blank + 1)
