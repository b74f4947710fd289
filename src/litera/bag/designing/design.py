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
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet

Flag = Literal["below_one", "borderline", "changed"]

BORDERLINE = 0.15
"""How near a half an exact count must be for its rounding to be a matter of taste."""
USUAL_POINTS_A_TILE = 2.2
"""The mean of the three presets, for scaled values with no bag to compare with."""

# The others each have an input of their own name.
_LIST_METHODS = ("short-words", "dictionary")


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

    @property
    def changed(self) -> int:
        """The number of letters whose count differs from the compared bag's."""
        return sum("changed" in letter.flags for letter in self.letters)

    @property
    def left_out(self) -> list[str]:
        """The letters with no tile."""
        return [letter.letter for letter in self.letters if not letter.count]

    def __getitem__(self, letter: str) -> DesignedLetter:
        return self.letters[tile_number(self.bag.alphabet, letter)]

    def __repr__(self) -> str:
        return f"<Design by {self.estimate.method} of {self.estimate.source}: {self.bag!r}>"

    def _repr_html_(self) -> str:
        from litera.bag.designing.report import design_report

        return design_report(self)._repr_html_()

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


def design_of(
    settings: DesignSettings,
    listed: LetterStatistics | None,
    text: LetterStatistics | None,
    history: LetterStatistics | None,
    frequencies: FrequencyTable | None,
    compare: Bag | str | None,
) -> Design:
    """`design_bag` of what is already counted."""
    inputs = zip(METHODS, (listed, listed, text, history, frequencies), strict=True)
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
    bag = Bag(alphabet, counts, values, settings.blanks, chosen.frequencies, caption("the new bag"))
    bag = replace(bag, engine_rows=compared.engine_rows) if compared else bag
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
    own_inputs = [method for method in evidence if method not in _LIST_METHODS]
    if settings.method is None and len(own_inputs) > 1:
        inputs = [caption("`{setting}`", setting=method) for method in own_inputs]
        raise SettingsError(
            "several_design_inputs",
            "With {inputs:and}, say which one to design from with `method`.",
            inputs=inputs,
        )
    method = settings.method or (own_inputs[0] if own_inputs else "short-words")
    if method not in evidence:
        needed = "words" if method in _LIST_METHODS else method
        raise SettingsError(
            "method_lacks_input",
            "The {method} method needs `{needed}`.",
            method=method,
            needed=needed,
        )
    if settings.length_weights and method != "short-words":
        raise SettingsError(
            "length_weights_need_short_words",
            "`length_weights` goes with the short-words method, not {method}.",
            method=method,
        )
    return method


def _shared_alphabet(evidence: Mapping[Method, Evidence]) -> Alphabet:
    first, *rest = evidence.values()
    for other in rest:
        if other.alphabet.tiles != first.alphabet.tiles:
            raise InputError(
                "design_alphabets_differ",
                "{first} and {other} were read in different alphabets.",
                first=first.name,
                other=other.name,
            )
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
        raise SettingsError(
            "kept_values_need_a_bag", "`values=keep` needs a bag to take them from: give `compare`."
        )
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
            Message(
                "value_borrowed",
                "{name} has no {letter}: it is worth {value}, as is the letter nearest to it in "
                "frequency.",
                name=old.name,
                letter=new.letter,
                value=new.value,
            )
            for new, tile in zip(bag.tiles, old.tiles, strict=True)
            if new.count and not (tile.count or tile.value)
        ]
    usual = DesignSettings.min_value, DesignSettings.max_value
    if settings.values != "scaled" and (settings.min_value, settings.max_value) != usual:
        notes.append(
            Message(
                "value_range_unused",
                "`min_value` and `max_value` are for scaled values, so they are not used.",
            )
        )
    if settings.points not in (None, bag.points):
        notes.append(
            Message(
                "points_missed",
                "Rounded, the values total {total:,}, not {wanted:,}.",
                total=bag.points,
                wanted=settings.points,
            )
        )
    if design.estimate.method == "frequencies" and (settings.min_length or settings.max_length):
        notes.append(
            Message(
                "length_range_unused",
                "A frequency table has no word lengths, so the length range is not used.",
            )
        )
    return tuple(notes)
