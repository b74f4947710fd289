"""The methods that estimate how often each letter is needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from litera.bag.designing.statistics import (
    LengthGroup,
    LetterStatistics,
    pooled_shares,
    weighted_shares,
)
from litera.bag.settings import DesignSettings, Method
from litera.bag.tileset import check_one_a_letter
from litera.errors import InputError, SettingsError
from litera.messages import caption
from litera.words.alphabet import Alphabet


@dataclass(frozen=True, repr=False)
class FrequencyTable:
    """Ready letter frequencies by tile number, on any scale."""

    alphabet: Alphabet
    frequencies: tuple[float, ...]
    name: str = caption("the frequency table")
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_one_a_letter(self.frequencies, self.alphabet)
        if min(self.frequencies) < 0 or not 0 < sum(self.frequencies) < float("inf"):
            raise InputError(
                "bad_frequencies",
                "{name}: frequencies are 0 or more, with a finite sum above 0.",
                name=self.name,
            )

    def __repr__(self) -> str:
        return f"<FrequencyTable {self.name}: {len(self.frequencies)} letters>"


Evidence = LetterStatistics | FrequencyTable


@dataclass(frozen=True)
class FrequencyEstimate:
    """One method's frequencies, which sum to 1.

    `length_weights` has each word length that was counted, and its part in the frequencies.
    """

    method: Method
    source: str
    frequencies: tuple[float, ...]
    length_weights: Mapping[int, float] = field(default_factory=dict)


def estimate(method: Method, evidence: Evidence, settings: DesignSettings) -> FrequencyEstimate:
    """Raises `InputError` if the settings' lengths leave no word."""
    if isinstance(evidence, FrequencyTable):
        return FrequencyEstimate(method, evidence.name, _normalized(list(evidence.frequencies)))
    groups = _groups_in_range(evidence, *settings.lengths(method))
    if method == "short-words":
        weights = _short_word_weights(groups, settings.length_weights, evidence.name)
        frequencies = weighted_shares(groups, weights)
    else:
        weights = _normalized([group.uses * group.length for group in groups])
        frequencies = pooled_shares(groups)
    counted = {group.length: y for group, y in zip(groups, weights, strict=True) if y}
    return FrequencyEstimate(method, evidence.name, frequencies, counted)


def _groups_in_range(
    statistics: LetterStatistics, shortest: int, longest: int | None
) -> list[LengthGroup]:
    if longest is not None and shortest > longest:
        raise SettingsError(
            "length_range_empty",
            "No word has from {shortest} to {longest} letters: set both `min_length` and "
            "`max_length`.",
            shortest=shortest,
            longest=longest,
        )
    if not statistics.groups:
        raise InputError("no_words_to_count", "{name} has no words.", name=statistics.name)
    groups = [g for g in statistics.groups if shortest <= g.length <= (longest or g.length)]
    if not groups:
        wanted = (
            caption("{shortest} to {longest}", shortest=shortest, longest=longest)
            if longest
            else caption("{shortest} or more", shortest=shortest)
        )
        raise InputError(
            "no_words_in_range",
            "{name} has no words of {wanted} letters: its lengths run from {shortest} to "
            "{longest}. Change `min_length` or `max_length`.",
            name=statistics.name,
            wanted=wanted,
            shortest=statistics.groups[0].length,
            longest=statistics.groups[-1].length,
        )
    return groups


def _short_word_weights(
    groups: list[LengthGroup], chosen: Mapping[int, float], source: str
) -> tuple[float, ...]:
    """Y: each length's share of the words, unless the designer chose the weights."""
    if not chosen:
        return _normalized([group.uses for group in groups])
    present = {group.length for group in groups}
    if absent := [n for n, weight in chosen.items() if weight and n not in present]:
        raise InputError(
            "weighted_length_absent",
            "`length_weights` names length {absent}, but {source} has no such word between "
            "`min_length` and `max_length`.",
            absent=absent,
            source=source,
        )
    return _normalized([chosen.get(group.length, 0) for group in groups])


def _normalized(weights: list[float]) -> tuple[float, ...]:
    total = sum(weights)
    return tuple(weight / total for weight in weights)
