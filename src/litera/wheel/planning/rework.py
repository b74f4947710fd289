"""Changing some levels of a pack, while it keeps every promise and the other levels stay."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields, replace
from itertools import product, takewhile
from typing import Any

from litera.errors import NoResultError
from litera.rng import derive_seed
from litera.runs import Runner
from litera.wheel.level import MAX_GRID_SIDE, Level
from litera.wheel.pack import Pack
from litera.wheel.planning import in_place
from litera.wheel.planning.avoiding import avoid_field, wheels_in
from litera.wheel.planning.changes import level_name
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.habits import gaps_at, habits_of, size_like
from litera.wheel.planning.offers import layout_job, open_offers
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.planned_level import seen_round
from litera.wheel.planning.planner import Planner, Slot
from litera.wheel.planning.priced_words import PricedWords, tiles_for
from litera.wheel.planning.refusal import lack, remedies
from litera.wheel.planning.settings import MAX_LEVELS, PlanSettings
from litera.wheel.planning.target import Target
from litera.wheel.planning.word_list_names import names_in
from litera.wheel.words import ORIGIN_FIELDS, Layout, WheelWords

_STORED = {*(each.name for each in fields(PlanSettings)), "curve_repeat", *ORIGIN_FIELDS}
# Of the cheapest words, so many are tried for a place in the grid as it lies.
_STAND_INS = 8


class Rework:
    """Opens the levels at `places`. They may be asked for `own` words, and a wheel of `tiles`."""

    def __init__(
        self,
        pack: ExistingPack,
        places: Sequence[int],
        words: WheelWords,
        given: PlanSettings,
        avoided: Sequence[Pack],
        seed: int,
        runner: Runner,
        own: Sequence[bytes] = (),
        tiles: int = 0,
    ) -> None:
        self._pack, self._seed, self._given = pack, seed, given
        self._origin = {**words.origin, **avoid_field(avoided)}
        levels, alphabet = pack.levels, words.alphabet
        stored = list(map(pack.settings_at, range(len(levels))))
        habits = PlanSettings() if all(stored[place] for place in places) else habits_of(levels)
        self._settings = {
            place: given.inheriting(stored[place] or size_like(levels[place]).inheriting(habits))
            for place in places
        }
        self.slots: dict[int, Slot] = {}
        for place, settings in self._settings.items():
            target = self._target(place, alphabet.lang)
            gaps = gaps_at(settings, stored[place + 1 :])
            self.slots[place] = Slot.within(len(levels), place, target, *gaps)
        # The list may have lost some of their words since they were planned.
        used = alphabet.scan_all([word for place in places for word in levels[place].grid_words])
        own = [*own, *(code for code in used if not words.is_banned(code))]
        tiles = max([tiles, *map(len, own)])
        sizes = [max(s.target.reach(tiles), len(levels[at].tiles)) for at, s in self.slots.items()]
        avoided_wheels = wheels_in(avoided, alphabet)
        self.priced = PricedWords(words, max(tiles, *sizes), seed, runner, own, avoided_wheels)
        effort = self._settings[places[-1]].effort
        self.planner = Planner(self.priced, pack.drafts(self.priced), seed, runner, effort)

    def words_of(self, place: int) -> Sequence[int]:
        """The grid words that the level has and may keep."""
        return self.planner.memory.drafts[place].words

    def featured_at(self, place: int) -> tuple[int, ...]:
        names = names_in((self._pack.levels[place].settings or {}).get("featured"))
        featured = self.priced.ids(self.priced.words.alphabet.scan_all(names))
        return tuple(word for word in featured if word in self.words_of(place))

    def reword(
        self, place: int, kept: Sequence[int], added: Sequence[int], counts: Iterable[int]
    ) -> bool:
        """Whether the wheel makes a grid of these words, filled up to one of the `counts`.

        It leaves the kept words where they lie if it can. Failing every count, it loses some.
        """
        slot, words, featured = self.slots[place], [*added, *kept], self.featured_at(place)
        with self.planner.lifted(slot) as old:
            target = self._as_it_is(slot.target, self._pack.levels[place])
            fewest, most = target.fewest, target.limits.max_words
            counts = list(dict.fromkeys(min(max(count, fewest), most) for count in counts))
            needed = self._tiles_needed(place)

            def drafts() -> Iterator[Draft | None]:
                rooms = dict.fromkeys([target, self._roomier(place, target) if added else target])
                for room, count in product(rooms, (each for each in counts if each >= len(words))):
                    yield self._in_place(place, old.wheel, room, kept, added, count)
                    yield self._laid_out(old.wheel, room, words, count, count)
                required = [*added, *(word for word in featured if word in kept)]
                # With room for more, the layout would trade the level's words for shorter ones.
                full = max(fewest, len(required), len(words) - 1) if added else most
                yield self._laid_out(
                    old.wheel, target, required, fewest, min(full, max(counts)), kept
                )

            new = next(
                (each for each in drafts() if each and self._uses(each, needed, target)), None
            )
        if new:
            self.planner.memory.put(place, new)
        return new is not None

    def _laid_out(
        self,
        wheel: bytes,
        target: Target,
        required: Sequence[int],
        fewest: int,
        most: int,
        favoured: Collection[int] = (),
    ) -> Draft | None:
        target = target.with_shape(min_words=fewest, max_words=most)
        surcharges, seed = self.planner.memory.surcharges, derive_seed(self._seed, "rework")
        effort = max(self.planner.effort, len(required) * 100)
        return layout_job(self.priced, surcharges, wheel, target, effort, seed, required, favoured)(
            self.planner.check
        )

    def replan(self, slots: Sequence[Slot]) -> None:
        """New wheels for these levels. Raises `NoResultError` for one that has none."""
        planner = self.planner
        for slot in slots:
            self.priced.search.hold(planner.memory.take(slot.place).wheel, True)
        if stuck := planner.draft(slots, len(slots)):
            name = level_name(self._pack.levels[stuck.place], stuck.place + 1)
            if stuck.required:
                raise NoResultError(
                    "no_wheel_with_words",
                    "Level {name} must have {words}, and no other wheel was found for that.",
                    name=name,
                    words=self.priced.spelled(stuck.required),
                )
            obstacle = planner.obstacle(stuck)
            raise NoResultError(
                "level_not_replaced",
                "Level {number} cannot be replaced. It needs {lack}. {remedies}",
                number=int(name) if name.isdecimal() else name,
                lack=lack(stuck, obstacle),
                remedies=remedies(stuck, obstacle),
            )
        planner.revise()
        planner.polish()

    def level(self, place: int, added: Sequence[int] = ()) -> Level:
        """As it now is, with the old one's other fields. `added` are words of the user's own."""
        old, draft = self._pack.levels[place], self.planner.memory.drafts[place]
        alphabet, slot = self.priced.words.alphabet, self.slots[place]
        shortest = self._given.min_word_length or self._pack.shortest_at(place)
        new = self.planner.level(slot._replace(target=slot.target._replace(shortest=shortest)))
        if sorted(order := alphabet.scan(old.letters)) == sorted(draft.wheel):
            new = self._on_the_same_wheel(old, new, order)
        was = {alphabet.normalize(each.word): each for each in old.words}
        words = tuple(
            replace(now, clue=then.clue or now.clue, extra=then.extra) if then else now
            for now in new.words
            for then in [was.get(now.word)]
        )
        return replace(
            old,
            letters=new.letters,
            rows=new.rows,
            words=words,
            bonus=new.bonus,
            alphabet=new.alphabet,
            credits=tuple(dict.fromkeys([*old.credits, *new.credits])),
            difficulty=new.difficulty,
            min_word_length=shortest,
            settings=old.settings and self._carried(place, new, added),
        )

    def _on_the_same_wheel(self, old: Level, new: Level, order: bytes) -> Level:
        """What the level accepted, it still does. Its tiles move only if they show a new answer."""
        words, own = self.priced.words, names_in((old.settings or {}).get("added"))
        scan_all = words.alphabet.scan_all
        before, grid = set(scan_all(old.grid_words)), set(scan_all(new.grid_words))
        accepted = {*scan_all(old.bonus), *before.difference(scan_all(own)), *scan_all(new.bonus)}
        bonus = [code for code in sorted(accepted - grid) if not words.is_banned(code)]
        letters = new.letters if seen_round(order, grid - before) else words.alphabet.spell(order)
        return replace(new, letters=letters, bonus=tuple(map(words.alphabet.spell, bonus)))

    def _carried(self, place: int, new: Level, added: Sequence[int]) -> dict[str, Any]:
        old = self._pack.levels[place].settings or {}
        carried = {name: value for name, value in old.items() if name not in _STORED}
        carried = self._settings[place].to_json(self._origin) | carried
        # The mark of a wheel of the user's own, so that the pack's next levels still have keywords.
        carried.pop("without_keyword", None)
        lengths = map(len, self.priced.words.alphabet.scan_all(new.grid_words))
        if carried.get("wheel") == "keyword" and len(new.tiles) not in lengths:
            carried["without_keyword"] = True
        for name, more in (("featured", []), ("added", self.priced.spelled(added))):
            own = dict.fromkeys([*names_in(carried.pop(name, None)), *more])
            if still := [word for word in own if word in new.grid_words]:
                carried[name] = still
        return carried

    def _target(self, place: int, lang: str | None) -> Target:
        levels, settings = self._pack.levels, self._settings[place]
        level = levels[place]
        if level.settings is None:
            # Its size and the pack's habits are no flags of anybody's.
            free = self._given.target(MAX_LEVELS, lang)
            target = settings.target(MAX_LEVELS, lang)
            return target._replace(limits=free.limits, fewest=min(target.fewest, free.fewest))
        number = level.id if isinstance(level.id, int) and level.id > 0 else place + 1
        before = takewhile(lambda each: each.chapter == level.chapter, reversed(levels[:place]))
        return settings.target(number, lang, level.date, len(list(before)))

    def _as_it_is(self, target: Target, level: Level) -> Target:
        """A level may be larger or smaller than its place on the curve asks."""
        limits, tiles = target.limits, len(level.tiles)
        rows, cols = (
            min(limit, max(side, usual), MAX_GRID_SIDE)
            for limit, side, usual in (
                (limits.max_rows, len(level.rows), target.shape.max_rows),
                (limits.max_cols, len(level.grid[0]), target.shape.max_cols),
            )
        )
        has_keyword = tiles in map(len, self.priced.words.alphabet.scan_all(level.grid_words))
        fewest = max(limits.min_words, min(target.fewest, len(level.words)))
        target = target.aimed().for_wheel(tiles).with_shape(max_rows=rows, max_cols=cols)
        return target._replace(keyword=target.keyword and has_keyword, fewest=fewest)

    def _roomier(self, place: int, target: Target) -> Target:
        """The size of a level that was not planned is only its pack's habit."""
        if self._pack.levels[place].settings is not None:
            return target
        usual = self._given.target(MAX_LEVELS, self.priced.words.alphabet.lang).shape
        return target.with_shape(
            max_rows=max(target.shape.max_rows, usual.max_rows),
            max_cols=max(target.shape.max_cols, usual.max_cols),
        )

    def _in_place(
        self,
        place: int,
        wheel: bytes,
        target: Target,
        kept: Collection[int],
        added: Sequence[int],
        count: int,
    ) -> Draft | None:
        priced, level = self.priced, self._pack.levels[place]
        codes, sides = priced.words.grid.codes, (target.shape.max_rows, target.shape.max_cols)
        layout: Layout | None = [
            (word, each.row, each.col, each.direction == "down")
            for each in level.words
            for word in priced.ids([priced.words.alphabet.scan(each.word)])
            if word in kept
        ]
        for word in added:
            layout = layout and in_place.with_word(layout, word, codes, *sides)
        offers = open_offers(priced, self.planner.memory.surcharges, wheel, target)
        taken = {priced.families[word] for word in (*kept, *added)}
        for word, _, family, _ in [o for o in offers if o[2] not in taken][:_STAND_INS]:
            if not layout or len(layout) >= count:
                break
            if family not in taken and (grown := in_place.with_word(layout, word, codes, *sides)):
                layout = grown
                taken.add(family)
        if not layout or len(layout) != count or not in_place.is_crossword(layout, codes):
            return None
        rows, cols = in_place.size_of(layout, codes)
        if rows > sides[0] or cols > sides[1]:
            return None
        return Draft(wheel, [placed[0] for placed in layout], in_place.cropped(layout))

    def _tiles_needed(self, place: int) -> int:
        words = self._pack.levels[place].grid_words
        return len(tiles_for(self.priced.words.alphabet.scan_all(words)))

    def _uses(self, draft: Draft, tiles: int, target: Target) -> bool:
        """Whether its words need so many tiles, and one of them all where a keyword is due."""
        codes = [self.priced.words.grid.codes[word] for word in draft.words]
        return (max(map(len, codes)) if target.keyword else len(tiles_for(codes))) >= tiles
