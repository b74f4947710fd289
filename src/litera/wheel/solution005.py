"""Solution 005: draw random letters, and swap one at a time until few of their words repeat.

Letters are tile numbers and words are ids in the dictionary. Finding the buildable words and
laying out the grid are kernels; every rule is here.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from litera._native.wheel import GridLimits
from litera.errors import NoResultError
from litera.rng import Rng
from litera.wheel.seeds import SeedLetters
from litera.wheel.settings import GenerateSettings
from litera.wheel.words import Layout, WheelWords

Action = Literal["too_few_words", "accept", "layout_failed", "swap", "no_letter_to_add"]


@dataclass(frozen=True)
class Step:
    """One cycle of one attempt. `letters` is the seed before any swap."""

    level: int
    attempt: int
    cycle: int
    letters: str
    buildable: int
    repeats: int | None
    action: Action
    removed: str | None = None
    added: str | None = None

    def to_json(self) -> dict[str, Any]:
        """As a line of a trace."""
        return {key: value for key, value in asdict(self).items() if value is not None}


Trace = Callable[[Step], object]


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


class AttemptsSpentError(NoResultError):
    """No attempt gave a level."""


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

    def play(
        self,
        control: frozenset[int],
        attempts: int,
        rng: Rng,
        watch: Callable[[int, Sequence[Cycle]], None],
    ) -> Cycle:
        """The accepted cycle of the first attempt that has one. `watch` sees every attempt."""
        endings: dict[Action, int] = {}
        for number in range(1, attempts + 1):
            cycles = self.attempt(self._seeds.draw(rng), control, rng)
            watch(number, cycles)
            last = cycles[-1]
            if last.action == "accept":
                return last
            endings[last.action] = endings.get(last.action, 0) + 1
        raise AttemptsSpentError(self._explain(endings))

    def attempt(self, seed: bytes, control: frozenset[int], rng: Rng) -> list[Cycle]:
        """The cycles that start from one seed. Only a swap leads to another."""
        # No letter of the first seed may be added, nor any letter twice. That covers every
        # removed letter, so none of them returns.
        addable = self._alphabet.translate(None, seed)
        cycles = []
        while True:
            cycles.append(cycle := self.cycle(seed, control, addable, rng))
            if cycle.removed is None or cycle.added is None:
                return cycles
            if len(cycles) == self._settings.swap_cycles:
                return cycles
            added = bytes([cycle.added])
            seed = seed.replace(bytes([cycle.removed]), added, 1)
            addable = addable.replace(added, b"")

    def cycle(self, seed: bytes, control: frozenset[int], addable: bytes, rng: Rng) -> Cycle:
        """Judges a seed afresh: its words, then their repeats, then a grid or a swap."""
        buildable = self._index.buildable(seed, self._shape.min_word_length)
        if len(buildable) < self._shape.min_words:
            return Cycle("too_few_words", seed, buildable)

        repeated = control.intersection(buildable)
        if len(repeated) / len(buildable) <= self._settings.max_repeat_share:
            layout = self._index.lay_out_longest_first(
                buildable, self._limits, self._effort, rng.kernel_seed()
            )
            action: Action = "accept" if layout else "layout_failed"
            return Cycle(action, seed, buildable, len(repeated), layout)

        words = [self._words.grid.codes[word] for word in sorted(repeated)]
        removed = rng.choice(removable(seed, words, self._seeds.vowels))
        if not addable:
            return Cycle("no_letter_to_add", seed, buildable, len(repeated), removed=removed)
        added = rng.choice(addable)
        return Cycle("swap", seed, buildable, len(repeated), removed=removed, added=added)

    def steps(self, level: int, attempt: int, cycles: Iterable[Cycle]) -> list[Step]:
        """An attempt as a trace shows it."""
        spell = self._words.alphabet.spell
        return [
            Step(
                level=level,
                attempt=attempt,
                cycle=number,
                letters=spell(cycle.seed),
                buildable=len(cycle.buildable),
                repeats=cycle.repeats,
                action=cycle.action,
                removed=None if cycle.removed is None else spell([cycle.removed]),
                added=None if cycle.added is None else spell([cycle.added]),
            )
            for number, cycle in enumerate(cycles, 1)
        ]

    def _explain(self, endings: Mapping[Action, int]) -> str:
        shape, share = self._shape, self._settings.max_repeat_share
        causes: Mapping[Action, str] = {
            "too_few_words": f"the letters spelled fewer than {shape.min_words} words (lower "
            "--min-words or --min-word-length, raise --max-letters, or use a longer word list)",
            "layout_failed": f"{shape.min_words} words would not go into a grid of "
            f"{shape.max_rows} by {shape.max_cols} (raise --max-rows and --max-cols, or lower "
            "--min-words)",
            "swap": f"over {share:.0%} of the words were repeats in every cycle (raise "
            "--max-repeat-share or --swap-cycles)",
            "no_letter_to_add": f"over {share:.0%} of the words were repeats and no letter was "
            "left to add (raise --max-repeat-share, or lower --max-letters)",
        }
        ranked = sorted(endings, key=lambda action: -endings[action])
        told = "; ".join(f"in {endings[action]:,}, {causes[action]}" for action in ranked)
        return f"No level in {sum(endings.values()):,} attempts (--attempts): {told}."


def removable(seed: bytes, repeated: Iterable[bytes], vowels: bytes) -> list[int]:
    """The letters that a swap may remove, each as likely as the next."""
    singles = [letter for letter in seed if seed.count(letter) == 1]
    consonants = [letter for letter in singles if letter not in vowels]
    uses = Counter(letter for word in repeated for letter in word if letter in consonants)
    dominant = [letter for letter, count in uses.items() if count == max(uses.values())]
    return dominant or consonants or singles or list(seed)
