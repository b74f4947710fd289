"""Changing one level of a pack by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from litera.checks import Checked
from litera.errors import InputError, NoResultError, SettingsError
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import Level
from litera.wheel.pack import Pack
from litera.wheel.planning.avoiding import Packs, packs_in
from litera.wheel.planning.changes import Change, level_name
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.own_level import (
    no_grid,
    on_wheel,
    own_wheel,
    own_words,
    require_no_two_forms,
)
from litera.wheel.planning.priced_words import tiles_for
from litera.wheel.planning.rework import Rework
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.words import WheelWords
from litera.words.choice import Words


@dataclass(frozen=True, kw_only=True)
class LevelEdit(Checked):
    """What to do to a level: `add` and `remove` grid words, `reroll` it for a new wheel, or give
    it the wheel `letters`. A new wheel's grid has the words of `add`, and those that the level
    features. `lock` is true to lock the level afterwards, and false to unlock it first.
    """

    add: Sequence[str] = ()
    remove: Sequence[str] = ()
    reroll: bool = False
    letters: str | None = None
    lock: bool | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.reroll and self.letters is not None:
            raise SettingsError("reroll_and_letters", "Give `reroll` or `letters`, not both.")
        if not self.changes_grid and self.lock is None:
            raise SettingsError(
                "nothing_to_edit", "Say what to do: `add`, `remove`, `reroll`, `letters` or `lock`."
            )

    @property
    def changes_grid(self) -> bool:
        """Whether it does more than lock or unlock."""
        return bool(self.add or self.remove or self.reroll or self.letters is not None)


@dataclass(frozen=True)
class EditedPack:
    """`levels` is the whole pack, in which only the level of `change` is not as it was."""

    levels: tuple[Level, ...] = field(repr=False)
    change: Change
    notes: tuple[str, ...] = field(default=(), repr=False)


def edit_level(
    pack: Pack,
    level: int | str,
    edit: LevelEdit,
    words: WheelWords | Words = None,
    settings: PlanSettings | None = None,
    *,
    bonus_words: Words = None,
    avoid: Packs = (),
    seed: int | None = None,
    run: Run | None = None,
) -> EditedPack:
    """The pack with one level changed: that of this id, or of this number where there are no ids.

    The pack keeps its promises. Raises `NoResultError` for an edit that would break one, and for a
    locked level.

    >>> from litera.wheel import plan_pack
    >>> levels = plan_pack(count=3, seed=1).levels
    >>> edited = edit_level(levels, 2, LevelEdit(letters="planets", add=["pleat"]), seed=1)
    >>> "PLEAT" in edited.levels[1].grid_words, edited.levels[::2] == levels[::2]
    (True, True)
    """
    existing, runner = ExistingPack(pack, checked=False), Runner(run)
    place, levels, notes = _place_of(existing, level), list(existing.levels), tuple[str, ...]()
    old = new = levels[place]
    if edit.changes_grid:
        if old.locked and edit.lock is not False:
            raise NoResultError("level_locked", "Level {name} is locked.", name=str(level))
        existing.require_playable(place)
        words = existing.words(words, bonus_words, runner.report)
        seed = fresh_seed() if seed is None else seed
        new = _Editor(existing, place, edit, words, settings, avoid, seed, runner).edited()
        notes = (*existing.notes, *words.notes)
    if edit.lock is not None:
        extra = {name: value for name, value in new.extra.items() if name != "locked"}
        new = replace(new, locked=edit.lock, extra=extra)
    levels[place] = new
    return EditedPack(tuple(levels), Change(place + 1, old, new), notes)


def _place_of(pack: ExistingPack, name: int | str) -> int:
    names = [level_name(level, number) for number, level in enumerate(pack.levels, 1)]
    if (times := names.count(str(name))) == 1:
        return names.index(str(name))
    if times:
        raise InputError(
            "level_id_twice", "{pack} has the id {name!r} twice.", pack=pack.name, name=str(name)
        )
    raise SettingsError(
        "no_such_level_id",
        "There is no level {name!r:.40} in {pack}, which runs from {first} to {last}.",
        field="level",
        name=str(name),
        pack=pack.name,
        first=names[0],
        last=names[-1],
    )


class _Editor:
    def __init__(
        self,
        pack: ExistingPack,
        place: int,
        edit: LevelEdit,
        words: WheelWords,
        given: PlanSettings | None,
        avoid: Packs,
        seed: int,
        runner: Runner,
    ) -> None:
        self._pack, self._place, self._edit, self._seed = pack, place, edit, seed
        old, given = pack.levels[place], given or PlanSettings()
        self._name, alphabet = level_name(old, place + 1), words.alphabet
        self._wheel = None if edit.letters is None else own_wheel(edit.letters, words)
        wheel = None if edit.reroll else self._wheel or alphabet.scan(old.letters)
        shortest = given.min_word_length or pack.shortest_at(place)
        added = own_words(edit.add, words, shortest, wheel)
        removed = [alphabet.encode(word.strip()) for word in edit.remove]
        if absent := sorted(set(removed).difference(alphabet.scan_all(old.grid_words))):
            raise InputError(
                "not_in_grid",
                "The grid of level {name} does not have {words}; it has {has}.",
                name=self._name,
                words=map(alphabet.spell, absent),
                has=old.grid_words,
            )
        avoided, tiles = pack.avoided(packs_in(avoid)), len(self._wheel or tiles_for(added))
        self._rework = Rework(pack, [place], words, given, avoided, seed, runner, added, tiles)
        self._priced, self._planner = self._rework.priced, self._rework.planner
        self._added, self._removed = self._priced.ids(added), self._priced.ids(removed)

    def edited(self) -> Level:
        rework, place, added = self._rework, self._place, self._added
        slot, memory = rework.slots[place], self._planner.memory
        is_new = self._edit.reroll or self._wheel is not None
        stay = rework.featured_at(place) if is_new else rework.words_of(place)
        kept = [word for word in stay if word not in self._removed]
        added = tuple(word for word in added if word not in kept)
        require_no_two_forms(self._priced, added, kept)
        self._require_outside_the_gap(added)
        for word in self._removed:
            memory.reserve(word, True)
        if self._wheel is not None:
            return self._on_own_wheel(self._wheel, [*added, *kept])
        if self._edit.reroll:
            rework.replan([slot._replace(required=(*added, *kept))])
            return rework.level(place, added)
        count = len(kept) + len(added)
        if not rework.reword(place, kept, added, range(count, count + len(self._removed) + 1)):
            raise NoResultError(
                "edit_has_no_grid",
                "Level {name} has no grid after this edit: it needs enough words that fit together "
                "and use every tile, and a keyword if it had one. `reroll` gives it a new wheel.",
                name=self._name,
            )
        return rework.level(place, added)

    def _on_own_wheel(self, wheel: bytes, required: Sequence[int]) -> Level:
        priced, planner, slot = self._priced, self._planner, self._rework.slots[self._place]
        written, limits = priced.words.alphabet.spell(wheel), slot.target.limits
        own_words(priced.spelled(required), priced.words, 2, wheel)
        if not limits.min_letters <= len(wheel) <= limits.max_letters:
            raise SettingsError(
                "wheel_outside_limits",
                "{wheel} has {tiles} tiles, and the pack's wheels have {least} to {most}: give "
                "another `min_letters` or `max_letters` for this level.",
                wheel=written,
                tiles=len(wheel),
                least=limits.min_letters,
                most=limits.max_letters,
            )
        if wheel in priced.avoided:
            raise NoResultError(
                "wheel_avoided", "An avoided pack has the wheel {wheel}.", wheel=written
            )
        with planner.lifted(slot):
            for place in slot.wheel_window:
                if (other := planner.memory.drafts.get(place)) and sorted(other.wheel) == [*wheel]:
                    raise NoResultError(
                        "wheel_taken",
                        "Level {name} has the wheel {wheel} already.",
                        name=level_name(self._pack.levels[place], place + 1),
                        wheel=written,
                    )
            draft = on_wheel(planner, priced, wheel, slot.target.aimed(), required, self._seed)
        if draft is None:
            raise no_grid(priced, wheel, slot.target, required)
        planner.memory.put(self._place, draft)
        return self._rework.level(self._place, self._added)

    def _require_outside_the_gap(self, added: Sequence[int]) -> None:
        families, drafts = self._priced.families, self._planner.memory.drafts
        wanted = {families[word]: word for word in added}
        for place in self._rework.slots[self._place].word_window if added else ():
            for word in drafts[place].words if place != self._place else ():
                if families[word] in wanted:
                    new, used = self._priced.spelled([wanted[families[word]], word])
                    raise NoResultError(
                        "word_within_gap",
                        "{word} is too near: level {name} has {used}, within the gap. Take it out "
                        "of that grid first.",
                        word=new,
                        name=level_name(self._pack.levels[place], place + 1),
                        used=used,
                    )
