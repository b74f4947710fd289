"""Taking newly forbidden words out of a pack, and letting newly accepted ones in."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from litera.errors import NoResultError
from litera.messages import Message
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import Level
from litera.wheel.pack import Pack
from litera.wheel.planning.avoiding import Packs, packs_in
from litera.wheel.planning.changes import Change, level_name, listed
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.rework import Rework
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.planning.word_list_names import listed_in, stored_origin
from litera.wheel.words import WheelWords, adult_words, forbidding, index_of
from litera.words import Lexicon, WordChoice
from litera.words.choice import Words, held, names_of
from litera.words.forbidding import note_on_forms
from litera.words.reader.sifting import sift_words

_SHOWN = 12
# In a longer list, words that no level spells are only to be expected.
_HAND_PICKED = 100


@dataclass(frozen=True)
class Repair:
    """`levels` is the whole pack, and `changes` has each level that is not as it was.

    The others count levels from 1: `replaced` are those with another grid, and `trimmed` those that
    only lost a bonus word.
    """

    levels: tuple[Level, ...]
    replaced: tuple[int, ...]
    trimmed: tuple[int, ...]
    notes: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def summary(self) -> Message:
        """How many levels changed, and how."""
        wheels = sum(not change.keeps_wheel for change in self.changes)
        if not self.changes:
            return Message("nothing_repaired", "No level needed a change.")
        return Message(
            "levels_repaired",
            "Changed {count:# level|# levels} of {total:,}: {wheels:,} with a new wheel, {grids:,} "
            "with other grid words on the same wheel, and {bonus:,} in bonus words alone.",
            count=len(self.changes),
            total=len(self.levels),
            wheels=wheels,
            grids=len(self.replaced) - wheels,
            bonus=len(self.changes) - len(self.replaced),
        )

    def __repr__(self) -> str:
        changes = f"{len(self.replaced):,} replaced, {len(self.trimmed):,} trimmed"
        return f"<Repair of {len(self.levels):,} levels: {changes}>"

    def _repr_html_(self) -> str:
        from litera.wheel.notebook import levels_html

        return levels_html(self, [(number, self.levels[number - 1]) for number in self.replaced])


def repair_pack(
    pack: Pack,
    forbidden: Words = None,
    words: WheelWords | Words = None,
    settings: PlanSettings | None = None,
    *,
    bonus_words: Words = None,
    avoid: Packs = (),
    seed: int | None = None,
    run: Run | None = None,
) -> Repair:
    """The pack without the `forbidden` words, and with `bonus_words` wherever a wheel spells them.

    A forbidden grid word is swapped for another, or else dropped. Only where neither can be done
    does a level get a new wheel; it keeps its id and settings, and the gap on both sides.
    `forbid_forms` and `family_safe` of `words` apply to the whole pack. Raises
    `NoResultError` where a level cannot be mended, or is locked.

    >>> from litera.wheel import plan_pack
    >>> levels = plan_pack(count=3, seed=1).levels
    >>> repair_pack(levels, forbidden=levels[1].grid_words, seed=1).replaced
    (2,)
    """
    existing, runner, bonus_words = ExistingPack(pack), Runner(run), held(bonus_words)
    ban = words if isinstance(words, WordChoice) else WordChoice()
    if isinstance(words, WheelWords):
        forms, safe = (bool(words.origin.get(name)) for name in ("forbid_forms", "family_safe"))
        ban = WordChoice(forbid_forms=forms, family_safe=safe)
    ban = replace(ban, forbidden=forbidden).held()
    words = existing.words(
        words, bonus_words if existing.lacks_bonus_list() else None, runner.report
    )
    banned = ban.forbidden_words(words.alphabet) or Lexicon(words.alphabet, b"")
    words = words.without(ban) if banned else words
    accepted = ban.read_other(bonus_words, words.alphabet)
    if bonus_words is not None:
        words = words.accepting(accepted, names_of(bonus_words))
    old = existing.levels
    found = _found_in(old, banned)
    if ban.family_safe:
        found |= _found_in(old, adult_words(words.alphabet))
    levels = [
        _with_bonus(level, found, accepted, words, existing.shortest_at(place))
        for place, level in enumerate(old)
    ]
    spoiled = [place for place, level in enumerate(old) if not found.isdisjoint(level.grid_words)]
    changed = sorted({*spoiled, *(at for at, level in enumerate(levels) if level is not old[at])})
    _require_unlocked(old, changed)
    if spoiled:
        seed, given = fresh_seed() if seed is None else seed, PlanSettings.or_default(settings)
        avoided = existing.avoided(packs_in(avoid))
        rework = Rework(existing, spoiled, words, given, avoided, seed, runner)
        for place, level in _mended(rework, old, runner):
            levels[place] = level
    elif changed:
        levels[changed[0]] = _naming(levels[changed[0]], ban, names_of(bonus_words))
    return Repair(
        levels=tuple(levels),
        replaced=tuple(place + 1 for place in spoiled),
        trimmed=tuple(
            place + 1
            for place in changed
            if place not in spoiled and not found.isdisjoint(old[place].bonus)
        ),
        notes=(
            *existing.notes,
            *words.notes,
            *banned.notes,
            *_forms_left(levels, banned, ban),
            *_not_accepted(levels, accepted),
        ),
        changes=tuple(Change(place + 1, old[place], levels[place]) for place in changed),
    )


def _mended(rework: Rework, old: Sequence[Level], runner: Runner) -> Iterator[tuple[int, Level]]:
    stuck = []
    for done, (place, slot) in enumerate(rework.slots.items()):
        runner.report(Message("mending_levels", "Mending levels"), done, len(rework.slots))
        kept = rework.words_of(place)
        if not rework.reword(place, kept, (), range(len(old[place].words), len(kept) - 1, -1)):
            stuck.append(slot._replace(required=rework.featured_at(place)))
    rework.replan(stuck)
    return ((place, rework.level(place)) for place in rework.slots)


def _with_bonus(
    level: Level, found: Set[str], accepted: Lexicon, words: WheelWords, shortest: int
) -> Level:
    """The very same level, where nothing changes."""
    bonus, alphabet = [word for word in level.bonus if word not in found], words.alphabet
    if accepted and (
        spelled := index_of(accepted).buildable(alphabet.scan(level.letters), shortest)
    ):
        new = {accepted.codes[word] for word in spelled}
        new.difference_update(alphabet.scan_all([*level.grid_words, *bonus]))
        if more := [alphabet.spell(code) for code in new if not words.is_banned(code)]:
            bonus = sorted([*bonus, *more], key=alphabet.scan)
    return level if tuple(bonus) == level.bonus else replace(level, bonus=tuple(bonus))


def _require_unlocked(levels: Sequence[Level], places: Sequence[int]) -> None:
    if names := [level_name(levels[at], at + 1) for at in places if levels[at].locked]:
        raise NoResultError(
            "locked_levels_in_repair",
            "The repair would change {count:a locked level|locked levels}, so nothing is changed. "
            "Unlock {count:level|levels} {names} first.",
            count=len(names),
            names=listed(names, 100),
        )


def _forms_left(levels: Sequence[Level], banned: Lexicon, ban: WordChoice) -> tuple[str, ...]:
    if ban.forbid_forms or not banned:
        return ()
    in_pack = sift_words(sorted(_used(levels)), banned.alphabet)
    return note_on_forms(replace(in_pack, name=Message("the_pack", "the pack")), banned)


def _not_accepted(levels: Sequence[Level], accepted: Lexicon) -> Iterator[Message]:
    if not 0 < len(accepted) <= _HAND_PICKED:
        return
    if left := accepted.without(_used(levels)).words:
        yield Message(
            "accepted_nowhere",
            "No level accepts {words}: no wheel spells {count:it|them}, or {count:it is|they are} "
            "forbidden or too short.",
            words=listed(left, _SHOWN),
            count=len(left),
        )


def _naming(level: Level, ban: WordChoice, accepted: Sequence[str]) -> Level:
    """So that later levels follow the repair too, where no new level names its lists."""
    if level.settings is None:
        return level
    origin: Mapping[str, Any] = {
        **forbidding({"forbidden": listed_in([level], "forbidden")}, ban),
        "accepted": [*listed_in([level], "accepted"), *accepted],
        "family_safe": ban.family_safe,
    }
    more = stored_origin({name: value for name, value in origin.items() if value})
    return replace(level, settings={**level.settings, **more})


def _found_in(levels: Sequence[Level], banned: Lexicon) -> set[str]:
    """The pack's own spellings of the banned words, with Ё or Е."""
    alphabet = banned.alphabet.with_yo_folded()
    codes, used = set(alphabet.scan_all(banned.words)), list(_used(levels))
    return {word for word, code in zip(used, alphabet.scan_all(used), strict=True) if code in codes}


def _used(levels: Sequence[Level]) -> set[str]:
    return {word for level in levels for word in (*level.grid_words, *level.bonus)}
