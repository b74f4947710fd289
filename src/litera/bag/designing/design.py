"""Designing a bag: frequencies by one method, then counts, values and flags."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from litera.bag.designing.apportionment import apportion
from litera.bag.designing.methods import Evidence, FrequencyEstimate, FrequencyTable, estimate
from litera.bag.designing.statistics import LetterStatistics
from litera.bag.designing.values import inverse_values, kept_values, scaled_values
from litera.bag.presets import classic_bag, preset_bag
from litera.bag.settings import METHODS, DesignSettings, Method
from litera.bag.tileset import Bag, tile_number
from litera.errors import InputError, SettingsError
from litera.words.alphabet import Alphabet
from litera.words.lexicon import Lexicon

Flag = Literal["below_one", "borderline", "changed"]

BORDERLINE = 0.15
"""How near a half an exact count must be for its rounding to be a matter of taste."""
USUAL_POINTS_A_TILE = 2.2
"""The mean of the three presets, for scaled values with no bag to compare with."""

_NEEDED: dict[Method, str] = {
    "short-words": "--words",
    "dictionary": "--words",
    "text": "--text",
    "history": "--history",
    "frequencies": "--frequencies",
}


@dataclass(frozen=True)
class DesignedLetter:
    """One row of a design. `exact` is the count before rounding."""

    letter: str
    count: int
    value: int
    frequency: float
    exact: float
    flags: tuple[Flag, ...]


@dataclass(frozen=True, repr=False)
class Design:
    """A bag with its reasons.

    `estimate` gave the frequencies; `others` are those of every other method that had its input.
    `statistics` are of the words that were counted, or of the list beside a frequency table.
    """

    bag: Bag
    letters: tuple[DesignedLetter, ...]
    settings: DesignSettings
    estimate: FrequencyEstimate
    others: tuple[FrequencyEstimate, ...]
    compared: Bag | None
    statistics: LetterStatistics | None
    notes: tuple[str, ...]

    @property
    def rounding_error(self) -> float:
        """The tiles that rounding moved between letters: half the sum of |count - exact|."""
        return sum(abs(letter.count - letter.exact) for letter in self.letters) / 2

    def __getitem__(self, letter: str) -> DesignedLetter:
        return self.letters[tile_number(self.bag.alphabet, letter)]

    def __repr__(self) -> str:
        return f"<Design by {self.estimate.method} of {self.estimate.source}: {self.bag!r}>"

    def to_json(self) -> dict[str, Any]:
        """A bag file, with each letter's `exact` and `flags`."""
        return {
            **self.bag.to_json(),
            "tiles": [{**asdict(letter), "flags": list(letter.flags)} for letter in self.letters],
            "method": self.estimate.method,
            "lengths": list(self.estimate.length_weights),
            "rounding": self.settings.rounding,
            "rounding_error": self.rounding_error,
        }


def design_bag(
    words: Lexicon | LetterStatistics | None = None,
    settings: DesignSettings | None = None,
    *,
    text: Lexicon | LetterStatistics | None = None,
    history: Lexicon | LetterStatistics | None = None,
    frequencies: FrequencyTable | None = None,
    compare: Bag | str | None = "classic",
) -> Design:
    """A bag for a word list, a text, a history of games or a frequency table.

    Pass `LetterStatistics.of(lexicon)` as `words` to design many bags from one count.
    `compare` is a bag, a preset's name, or None or `"none"` for no comparison. `"classic"`
    is Erudit's bag for Russian, Scrabble's for English, and else none.
    """
    settings = settings or DesignSettings()
    listed = LetterStatistics.of(words) if isinstance(words, Lexicon) else words
    used = [LetterStatistics.of_uses(u) if isinstance(u, Lexicon) else u for u in (text, history)]
    inputs = zip(METHODS, (listed, listed, *used, frequencies), strict=True)
    evidence = {method: given for method, given in inputs if given is not None}
    method = _chosen_method(settings, evidence)
    alphabet = _shared_alphabet(evidence)
    compared = _bag_to_compare(compare, alphabet)
    compared = compared.for_alphabet(alphabet) if compared else None

    chosen = estimate(method, evidence[method], settings)
    minimums = _minimums(settings, alphabet)
    counts = apportion(
        chosen.frequencies, settings.tiles, rounding=settings.rounding, minimums=minimums
    )
    values = _values(chosen.frequencies, counts, settings, compared)
    bag = Bag(alphabet, counts, values, settings.blanks, chosen.frequencies, "the new bag")
    counted = evidence[method]
    design = Design(
        bag=bag,
        letters=_designed_letters(bag, chosen.frequencies, compared),
        settings=settings,
        estimate=chosen,
        others=_other_estimates(method, evidence, settings),
        compared=compared,
        statistics=counted if isinstance(counted, LetterStatistics) else listed,
        notes=(),
    )
    return replace(design, notes=_notes(design))


def _chosen_method(settings: DesignSettings, evidence: Mapping[Method, Evidence]) -> Method:
    own_inputs = [method for method in evidence if _NEEDED[method] != "--words"]
    if settings.method is None and len(own_inputs) > 1:
        flags = " and ".join(_NEEDED[method] for method in own_inputs)
        raise SettingsError(f"With {flags}, say which one to design from with --method.")
    method = settings.method or (own_inputs[0] if own_inputs else "short-words")
    if method not in evidence:
        raise SettingsError(f"The {method} method needs {_NEEDED[method]}.")
    if settings.length_weights and method != "short-words":
        raise SettingsError(f"--length-weights goes with the short-words method, not {method}.")
    return method


def _shared_alphabet(evidence: Mapping[Method, Evidence]) -> Alphabet:
    first, *rest = evidence.values()
    for other in rest:
        if other.alphabet.tiles != first.alphabet.tiles:
            raise InputError(f"{first.name} and {other.name} were read in different alphabets.")
    return first.alphabet


def _bag_to_compare(compare: Bag | str | None, alphabet: Alphabet) -> Bag | None:
    if compare == "classic":
        return classic_bag(alphabet)
    if compare == "none":
        return None
    return preset_bag(compare) if isinstance(compare, str) else compare


def _minimums(settings: DesignSettings, alphabet: Alphabet) -> list[int]:
    minimums = [settings.min_count] * len(alphabet)
    for letter, count in settings.minimums.items():
        minimums[tile_number(alphabet, letter)] = count
    return minimums


def _values(
    frequencies: tuple[float, ...],
    counts: tuple[int, ...],
    settings: DesignSettings,
    old: Bag | None,
) -> tuple[int, ...]:
    if settings.values == "inverse":
        return inverse_values(frequencies)
    if settings.values == "scaled":
        points = _wanted_points(settings, old)
        return scaled_values(frequencies, counts, settings.min_value, settings.max_value, points)
    if old is None:
        raise SettingsError("--values keep needs a bag to take them from: give --compare.")
    return kept_values(frequencies, old)


def _wanted_points(settings: DesignSettings, old: Bag | None) -> float:
    if settings.points is not None:
        return settings.points
    return settings.tiles * (old.points / old.size if old else USUAL_POINTS_A_TILE)


def _designed_letters(
    bag: Bag, frequencies: tuple[float, ...], compared: Bag | None
) -> tuple[DesignedLetter, ...]:
    letters = []
    for number, (tile, frequency) in enumerate(zip(bag.tiles, frequencies, strict=True)):
        exact = frequency * bag.size
        # Rounded, so that a share of exactly one tile is not flagged for a float's last digit.
        judged = round(exact, 9)
        holds: dict[Flag, bool] = {
            "below_one": judged < 1,
            "borderline": judged >= 1 and round(abs(judged % 1 - 0.5), 9) <= BORDERLINE,
            "changed": compared is not None and tile.count != compared.counts[number],
        }
        flags = tuple(flag for flag in holds if holds[flag])
        letters.append(DesignedLetter(tile.letter, tile.count, tile.value, frequency, exact, flags))
    return tuple(letters)


def _other_estimates(
    chosen: Method, evidence: Mapping[Method, Evidence], settings: DesignSettings
) -> tuple[FrequencyEstimate, ...]:
    """Each method as it is by default: the settings' lengths belong to the chosen one."""
    others = []
    for method in evidence:
        if method != chosen:
            # A list with no short words has no such column, and is no less fit for the rest.
            with suppress(InputError):
                others.append(estimate(method, evidence[method], DesignSettings()))
    return tuple(others)


def _notes(design: Design) -> tuple[str, ...]:
    bag, old, settings = design.bag, design.compared, design.settings
    notes = list(old.notes) if old else []
    if old and settings.values == "keep":
        notes += [
            f"{old.name} has no {new.letter}: it is worth {new.value}, as is the letter nearest "
            "to it in frequency."
            for new, tile in zip(bag.tiles, old.tiles, strict=True)
            if new.count and not (tile.count or tile.value)
        ]
    usual = DesignSettings.min_value, DesignSettings.max_value
    if settings.values != "scaled" and (settings.min_value, settings.max_value) != usual:
        notes.append("--min-value and --max-value are for scaled values, so they are not used.")
    if settings.points not in (None, bag.points):
        notes.append(f"Rounded, the values total {bag.points:,}, not {settings.points:,}.")
    if design.estimate.method == "frequencies" and (settings.min_length or settings.max_length):
        notes.append("A frequency table has no word lengths, so the length range is not used.")
    return tuple(notes)
