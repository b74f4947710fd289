"""Words that a level's wheel spells and its lists have, but that it refuses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from litera.messages import caption
from litera.progress import Progress
from litera.wheel.audit.repeats import TrackedLevel
from litera.wheel.audit.word_lists import AuditLists
from litera.wheel.faults import Fault
from litera.wheel.level import MAX_WHEEL_TILES, Level
from litera.wheel.planning.changes import listed
from litera.wheel.planning.habits import shortest_accepted, shortest_used
from litera.wheel.planning.word_list_names import file_names, find_list, listed_in, names_in
from litera.wheel.words import WheelWords
from litera.words import WordChoice
from litera.words.alphabet import FOREIGN

_SHOWN = 12


@dataclass(frozen=True)
class MissingWords:
    """`is_fault` where the level was planned from these very lists, and says what it accepts."""

    line: int
    words: tuple[str, ...]
    is_fault: bool

    @property
    def fault(self) -> Fault:
        said = caption("The bonus words lack {words}.", words=listed(self.words, _SHOWN))
        return Fault("missing_bonus", said, self.line)


def missing_words(
    levels: Sequence[TrackedLevel], lists: AuditLists, folders: Sequence[Path], progress: Progress
) -> tuple[MissingWords, ...] | None:
    """None where no list is known. `folders` are where the pack's forbidden lists may be."""
    pack = [seen.level for seen in levels]
    if (words := _accepted(pack, lists, progress)) is None:
        return None
    forms = any((level.settings or {}).get("forbid_forms") is True for level in pack)
    sources = [find_list(name, folders) for name in listed_in(pack, "forbidden")]
    for source in filter(None, sources):
        words = words.without(WordChoice(forbidden=source, forbid_forms=forms))
    if lists.forbidden is not None:
        words = words.without(WordChoice(forbidden=lists.forbidden))
    if lists.family_safe or any((level.settings or {}).get("family_safe") for level in pack):
        words = words.family_safe()
    return tuple(_missing(levels, words, lists, all(sources)))


def _accepted(pack: Sequence[Level], lists: AuditLists, progress: Progress) -> WheelWords | None:
    if lists.words is not None:
        return WheelWords(lists.words, lists.bonus_words)
    if lists.measured is None or any((level.settings or {}).get("words") for level in pack):
        return None
    alphabet = lists.measured.alphabet
    wide = WordChoice(alphabet=alphabet).load("accepted", progress=progress)
    return WheelWords(lists.measured, wide, accepted=tuple(filter(None, [lists.bonus_words])))


def _missing(
    levels: Sequence[TrackedLevel], words: WheelWords, lists: AuditLists, knows_forbidden: bool
) -> Iterator[MissingWords]:
    alphabet, habit = words.alphabet, shortest_used([seen.level for seen in levels])
    grid, bonus = (
        file_names([each.name] if each else []) for each in (lists.words, lists.bonus_words)
    )
    for seen in levels:
        level, planned = seen.level, seen.level.settings or {}
        wheel = alphabet.scan(level.letters)
        if FOREIGN in wheel or len(wheel) > MAX_WHEEL_TILES:
            continue
        spelled = words.spelled_by(wheel, shortest_accepted(level, habit))
        had = alphabet.scan_all([*seen.words, *level.grid_words, *level.bonus])
        if lacking := sorted(spelled.difference(had)):
            is_own = grid == file_names(names_in(planned.get("words")))
            is_own &= bonus <= file_names(names_in(planned.get("bonus_words")))
            is_fault = bool(planned and level.min_word_length and is_own and knows_forbidden)
            yield MissingWords(seen.line, tuple(map(alphabet.spell, lacking)), is_fault)
