"""Solution 005: draw random letters, and swap one at a time until few of their words repeat.

Letters are tile numbers and words are ids in the dictionary. Finding the buildable words and
laying out the grid are kernels; every rule is here.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from litera._native.wheel import GridLimits
from litera.rng import Rng
from litera.wheel.seed_letters import SeedLetters
from litera.wheel.settings import GenerateSettings
from litera.wheel.solution005_failure import attempts_spent
from litera.wheel.words import Layout, WheelWords

Action = Literal["too_few_words", "accept", "layout_failed", "swap", "no_letter_to_add"]


@dataclass(slots=True)
class Cycle:
    """What one cycle saw and did. Not frozen, which would make a simulation slower."""

    action: Action
    seed: bytes
    buildable: Sequence[int]
    repeats: int | None = None
    layout: Layout = ()
    removed: int | None = None
    added: int | None = None


class Solution005:
    """The rules, for one dictionary and one set of constants. Threads may share it."""

    def __init__(self, words: WheelWords, settings: GenerateSettings, effort: int) -> None:
        self._words, self._settings, self._effort = words, settings, effort
        self._shape = shape = settings.shape
        words.require_enough(shape)
        self._index = words.index
        self._limits = GridLimits(shape.max_rows, shape.max_cols, shape.min_words, shape.max_words)
        self._seeds = SeedLetters(words.grid, settings)
        self._alphabet = bytes(range(len(words.alphabet)))

    def __reduce__(self) -> tuple[type["Solution005"], tuple[object, ...]]:
        return type(self), (self._words, self._settings, self._effort)

    def play(
        self,
        control: frozenset[int],
        attempts: int,
        rng: Rng,
        watch: Callable[[int, Sequence[Cycle]], None],
        check: Callable[[], None] | None = None,
    ) -> Cycle:
        """The accepted cycle of the first attempt that has one. `watch` sees every attempt, and
        `check` may end a long layout by raising."""
        endings: dict[str, int] = {}
        for number in range(1, attempts + 1):
            cycles = self.attempt(self._seeds.draw(rng), control, rng, check)
            watch(number, cycles)
            last = cycles[-1]
            if last.action == "accept":
                return last
            endings[last.action] = endings.get(last.action, 0) + 1
        raise attempts_spent(endings, self._settings)

    def attempt(
        self,
        seed: bytes,
        control: frozenset[int],
        rng: Rng,
        check: Callable[[], None] | None = None,
    ) -> list[Cycle]:
        """The cycles that start from one seed. Only a swap leads to another."""
        # No letter of the first seed may be added, nor any letter twice. That covers every
        # removed letter, so none of them returns.
        addable = self._alphabet.translate(None, seed)
        swaps: list[Cycle] = []
        for _ in range(self._settings.swap_cycles):
            # 1. The words that the seed spells. Too few end the attempt.
            buildable = self._index.buildable(seed, self._shape.min_word_length)
            if len(buildable) < self._shape.min_words:
                return [*swaps, Cycle("too_few_words", seed, buildable)]

            # 2. The share of them that is in the control set.
            repeated = control.intersection(buildable)
            share = len(repeated) / len(buildable)

            # 3. With few repeats, lay them out. The attempt ends, with a grid or without.
            if share <= self._settings.max_repeat_share:
                layout = self._index.lay_out_longest_first(
                    buildable, self._limits, self._effort, rng.kernel_seed(), check
                )
                action: Action = "accept" if layout else "layout_failed"
                return [*swaps, Cycle(action, seed, buildable, len(repeated), layout)]

            # 4. With many, swap one letter for a new one.
            words = [self._words.grid.codes[word] for word in sorted(repeated)]
            removed = rng.choice(removable(seed, words, self._seeds.vowels))
            if not addable:
                stuck = Cycle("no_letter_to_add", seed, buildable, len(repeated), removed=removed)
                return [*swaps, stuck]
            added = rng.choice(addable)
            swaps.append(
                Cycle("swap", seed, buildable, len(repeated), removed=removed, added=added)
            )
            seed = seed.replace(bytes([removed]), bytes([added]), 1)
            addable = addable.replace(bytes([added]), b"")
        return swaps


def removable(seed: bytes, repeated: Iterable[bytes], vowels: bytes) -> list[int]:
    """The letters that a swap may remove, each as likely as the next."""
    singles = [letter for letter in seed if seed.count(letter) == 1]
    consonants = [letter for letter in singles if letter not in vowels]
    uses = Counter(letter for word in repeated for letter in word if letter in consonants)
    dominant = [letter for letter, count in uses.items() if count == max(uses.values())]
    return dominant or consonants or singles or list(seed)
