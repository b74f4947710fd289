"""The audit of a whole pack, and what two packs have in common."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any

from litera.checks import check_whole
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.wheel.audit import figures, pack_faults
from litera.wheel.audit.figures import Coverage, LevelFigures, TwoForms, WordUse
from litera.wheel.audit.missing_words import MissingWords, missing_words
from litera.wheel.audit.pack_faults import AuditSettings
from litera.wheel.audit.repeats import (
    LONGEST_WINDOW,
    TrackedLevel,
    kept_gap,
    repeat_curve,
    track_repeats,
)
from litera.wheel.audit.word_lists import ListSources
from litera.wheel.faults import CHECKING, Fault, faults_of
from litera.wheel.pack import Pack, read_lines
from litera.wheel.planning.word_list_names import folders_of
from litera.wheel.wheels_left import keyword_wheels_left
from litera.wheel.word_forms import families_of
from litera.wheel.words import WheelWords, up_to
from litera.words import Lexicon
from litera.words.choice import Words

FORMAT = 1
WINDOWS = (1, 10, 50, 100)
MOST_USED = 20


@dataclass(frozen=True)
class Audit:
    """A pack's faults, in the order of its lines, and its figures. Shares run from 0 to 1.

    `gap` is the widest that the pack keeps, and None if no grid word ever comes back.
    `two_forms` is None where the language's lemmas are not known. `notes` say what was guessed or
    dropped in reading the word lists. `missing_bonus` has the levels that refuse a word of their
    lists, and is None where no list is known.
    """

    name: str
    faults: tuple[Fault, ...]
    levels: tuple[LevelFigures, ...]
    words: tuple[WordUse, ...]
    wheels: frozenset[str]
    repeat_curve: tuple[float, ...]
    gap: int | None
    keyword_levels: int
    levels_with_unneeded_tiles: int
    two_forms: tuple[TwoForms, ...] | None
    coverage: Coverage | None
    keyword_wheels_left: int | None
    notes: tuple[str, ...]
    missing_bonus: tuple[MissingWords, ...] | None = None

    def __repr__(self) -> str:
        return (
            f"<Audit of {self.name:.100}: {len(self.levels):,} levels, {len(self.faults):,} faults>"
        )

    def _repr_html_(self) -> str:
        from litera.wheel.notebook import audit_html

        return audit_html(self)

    @property
    def sound(self) -> bool:
        """Whether the pack has no fault."""
        return not self.faults

    @property
    def grid_words(self) -> list[WordUse]:
        """Those of `words` that are in a grid, the most used first."""
        return [use for use in self.words if use.grid_levels]

    @property
    def fill(self) -> float:
        """The share of a grid's cells that hold a letter: the mean over levels."""
        return fmean(level.fill for level in self.levels)

    @property
    def crossings(self) -> float:
        """Twice a grid's crossing cells over its words: the mean over levels."""
        return fmean(level.crossings for level in self.levels)

    def repeat_share(self, window: int) -> float:
        """rK: the mean share of a level's grid words that the `window` levels before it had."""
        check_whole("window", window, 0, LONGEST_WINDOW)
        return self.repeat_curve[window]

    def to_json(self) -> dict[str, Any]:
        """What `litera wheel audit --json` prints."""
        grid_words, coverage, missing = self.grid_words, self.coverage, self.missing_bonus
        return {
            "format": FORMAT,
            "pack": self.name,
            "levels": len(self.levels),
            "sound": self.sound,
            "faults": [asdict(fault) for fault in self.faults],
            **{f"r{window}": self.repeat_share(window) for window in WINDOWS},
            "gap": self.gap,
            "distinct_words": len(grid_words),
            "distinct_bonus_words": sum(bool(use.bonus_levels) for use in self.words),
            "coverage": coverage and coverage.share,
            "coverage_of": coverage and coverage.list_name,
            "fill": self.fill,
            "crossings": self.crossings,
            "tiles_a_level": fmean(level.tiles for level in self.levels),
            "words_a_level": fmean(level.words for level in self.levels),
            "bonus_words_a_level": fmean(level.bonus_words for level in self.levels),
            "repeated_wheels": len(self.levels) - len(self.wheels),
            "levels_with_unneeded_tiles": self.levels_with_unneeded_tiles,
            "levels_with_two_forms": None if self.two_forms is None else len(self.two_forms),
            "levels_missing_bonus_words": None if missing is None else len(missing),
            "keyword_levels": self.keyword_levels,
            "keyword_wheels_left": self.keyword_wheels_left,
            "most_used": [
                {"word": use.word, "count": len(use.grid_levels)} for use in grid_words[:MOST_USED]
            ],
        }


@dataclass(frozen=True)
class Overlap:
    """The grid words and the wheels, with their tiles sorted, that two packs both have."""

    words: Sequence[str]
    wheels: Sequence[str]

    def __repr__(self) -> str:
        return f"<Overlap: {len(self.words):,} words, {len(self.wheels):,} wheels>"

    def to_json(self) -> dict[str, Any]:
        """The two counts."""
        return {"shared_words": len(self.words), "shared_wheels": len(self.wheels)}


def audit_pack(
    pack: Pack,
    settings: AuditSettings | None = None,
    *,
    words: Words = None,
    bonus_words: Words = None,
    forbidden: Words = None,
    progress: Progress = no_progress,
    run: Run | None = None,
) -> Audit:
    """Checks and measures a pack file, or levels. Raises `InputError` only for an unreadable file.

    Grid words must be in `words`, and bonus words in that or `bonus_words`. Coverage is that of
    `words`; without it, of the built-in list, if the pack was made from that.

    >>> from litera.wheel import Generator
    >>> level = Generator().next_level(["stone"], seed=1)
    >>> audit = audit_pack([level, level], AuditSettings(gap=5))
    >>> audit.gap, {fault.kind for fault in audit.faults}
    (0, {'early_repeat'})
    """
    sources = ListSources(words, bonus_words, forbidden)
    return audit_against(sources, pack, AuditSettings.or_default(settings), reporter(run, progress))


def audit_against(
    sources: ListSources, pack: Pack, settings: AuditSettings, progress: Progress
) -> Audit:
    lines = read_lines(pack)
    lists = sources.load([level for _, level in lines.levels], progress)
    levels, faults = [], []
    for seen in track_repeats(lines):
        levels.append(seen)
        found = (
            *faults_of(seen.level, seen.crossword),
            *pack_faults.shape_faults(seen, settings),
            *pack_faults.planning_faults(seen, settings),
        )
        faults += [replace(fault, line=seen.line) for fault in found]
        progress(CHECKING, seen.number, len(lines.levels))
    faults += [*pack_faults.id_faults(levels), *pack_faults.list_faults(levels, lists)]
    missing = missing_words(levels, lists, folders_of(pack), progress)
    faults += [each.fault for each in missing or () if each.is_fault]
    return Audit(
        name=lines.name,
        faults=tuple(sorted(faults, key=lambda fault: fault.line or 0)),
        levels=tuple(map(LevelFigures.of, levels)),
        words=figures.word_uses(levels),
        wheels=frozenset(seen.wheel for seen in levels),
        repeat_curve=repeat_curve(levels),
        gap=kept_gap(levels),
        keyword_levels=sum(seen.has_keyword for seen in levels),
        levels_with_unneeded_tiles=sum(bool(seen.unneeded_tiles) for seen in levels),
        coverage=None if lists.measured is None else Coverage.of(levels, lists.measured),
        two_forms=figures.two_forms(levels, lists.alphabet, progress),
        keyword_wheels_left=_wheels_left(levels, lists.measured),
        notes=lists.notes,
        missing_bonus=missing,
    )


def _wheels_left(levels: Sequence[TrackedLevel], words: Lexicon | None) -> int | None:
    """Only for a pack that ends in a keyword level and is mostly made of them."""
    keywords = [seen.level for seen in levels if seen.has_keyword]
    if words is None or 2 * len(keywords) <= len(levels) or not levels[-1].has_keyword:
        return None
    words = up_to(words, max(len(level.tiles) for level in keywords))
    return keyword_wheels_left(keywords, WheelWords(words), families_of(words))


def compare_audits(first: Audit, second: Audit) -> Overlap:
    """What two audited packs have in common.

    >>> from litera.wheel import Generator
    >>> levels = list(Generator().levels(3, previous=["stone"], seed=1))
    >>> len(compare_audits(audit_pack(levels[:2]), audit_pack(levels[1:])).wheels)
    1
    """
    words = {use.word for use in first.grid_words} & {use.word for use in second.grid_words}
    return Overlap(sorted(words), sorted(first.wheels & second.wheels))
