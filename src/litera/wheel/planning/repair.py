"""Taking newly forbidden words out of a pack."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, fields, replace

from litera.errors import NoResultError
from litera.messages import Message
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import MAX_GRID_SIDE, Level
from litera.wheel.pack import Pack
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.planner import Planner, Slot
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.refusal import lack, remedies
from litera.wheel.planning.settings import GAPS, MAX_LEVELS, PlanSettings
from litera.wheel.planning.word_list_names import forbidden_names, stored_origin
from litera.wheel.shape import MAX_WORDS
from litera.wheel.words import ORIGIN_FIELDS, WheelWords, forbidding
from litera.words import Lexicon, WordChoice
from litera.words.choice import Words
from litera.words.forbidding import note_on_forms
from litera.words.reader.sifting import sift_words
from litera.words.tiles import split_tiles

_STORED = {*(each.name for each in fields(PlanSettings)), *ORIGIN_FIELDS}


@dataclass(frozen=True)
class Repair:
    """`levels` is the whole pack. The others count its levels from 1: those that are new, and
    those that only lost a bonus word."""

    levels: tuple[Level, ...]
    replaced: tuple[int, ...]
    trimmed: tuple[int, ...]
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        changes = f"{len(self.replaced):,} replaced, {len(self.trimmed):,} trimmed"
        return f"<Repair of {len(self.levels):,} levels: {changes}>"

    def _repr_html_(self) -> str:
        from litera.wheel.notebook import levels_html

        return levels_html(self, [(number, self.levels[number - 1]) for number in self.replaced])


def repair_pack(
    pack: Pack,
    forbidden: Words,
    words: WheelWords | Words = None,
    settings: PlanSettings | None = None,
    *,
    bonus_words: Words = None,
    seed: int | None = None,
    run: Run | None = None,
) -> Repair:
    """The pack with a new level for each that has a forbidden word in its grid.

    A new level keeps the old one's id and settings, and the gap on both sides. A forbidden bonus
    word is only taken off its list. `forbid_forms` of a `WordChoice` in `words` applies to
    `forbidden` too. Raises `NoResultError` where a level cannot be replaced.

    >>> from litera.wheel import plan_pack
    >>> levels = plan_pack(count=3, seed=1).levels
    >>> repair_pack(levels, forbidden=levels[1].grid_words, seed=1).replaced
    (2,)
    """
    existing, runner = ExistingPack(pack), Runner(run)
    ban = replace(
        words if isinstance(words, WordChoice) else WordChoice(), forbidden=forbidden
    ).held()
    words = existing.words(words, bonus_words, runner.report)
    banned = ban.forbidden_words(words.alphabet) or Lexicon(words.alphabet, b"")
    levels, found = list(existing.levels), _found_in(existing.levels, banned)
    spoiled = [place for place, level in enumerate(levels) if found.intersection(level.grid_words)]
    trimmed = [
        place
        for place, level in enumerate(levels)
        if found.intersection(level.bonus) and found.isdisjoint(level.grid_words)
    ]
    for place in trimmed:
        bonus = tuple(word for word in levels[place].bonus if word not in found)
        levels[place] = replace(levels[place], bonus=bonus)
    if trimmed and not spoiled:
        levels[trimmed[0]] = _naming(levels[trimmed[0]], ban)
    if spoiled:
        seed = fresh_seed() if seed is None else seed
        given = settings or PlanSettings()
        new = _replacements(existing, spoiled, words.without(ban), given, seed, runner)
        levels = [new.get(place, level) for place, level in enumerate(levels)]
    return Repair(
        levels=tuple(levels),
        replaced=tuple(place + 1 for place in spoiled),
        trimmed=tuple(place + 1 for place in trimmed),
        notes=(*existing.notes, *words.notes, *banned.notes, *_forms_left(levels, banned, ban)),
    )


def _forms_left(levels: Sequence[Level], banned: Lexicon, ban: WordChoice) -> tuple[str, ...]:
    used = [word for level in levels for word in (*level.grid_words, *level.bonus)]
    in_pack = replace(sift_words(used, banned.alphabet), name=Message("the_pack", "the pack"))
    return () if ban.forbid_forms else note_on_forms(in_pack, banned)


def _naming(level: Level, ban: WordChoice) -> Level:
    """So that `--extend` leaves the words out too, where no new level names their list."""
    if level.settings is None:
        return level
    more = stored_origin(forbidding({"forbidden": forbidden_names([level])}, ban))
    return replace(level, settings={**level.settings, **more})


def _found_in(levels: Sequence[Level], banned: Lexicon) -> set[str]:
    """The pack's own spellings of the banned words, with Ё or Е."""
    alphabet = banned.alphabet.with_yo_folded()
    codes = set(alphabet.scan_all(banned.words))
    used = list({word for level in levels for word in (*level.grid_words, *level.bonus)})
    return {word for word, code in zip(used, alphabet.scan_all(used), strict=True) if code in codes}


def _replacements(
    existing: ExistingPack,
    spoiled: Sequence[int],
    words: WheelWords,
    given: PlanSettings,
    seed: int,
    runner: Runner,
) -> dict[int, Level]:
    levels, lang = existing.levels, words.alphabet.lang
    stored = list(map(existing.settings_at, range(len(levels))))
    habits = _habits(levels)
    settings, slots = {}, []
    for place in spoiled:
        own, level = stored[place], levels[place]
        number = level.id if isinstance(level.id, int) and level.id > 0 else place + 1
        settings[place] = given.inheriting(own or _like(level).inheriting(habits))
        target = settings[place].target(number if own else MAX_LEVELS, lang)
        gap, wheel_gap = _gaps(settings[place], stored[place + 1 :])
        slots.append(Slot.within(len(levels), place, target, gap, wheel_gap))

    priced = PricedWords(words, max(slot.target.widest for slot in slots), seed, runner)
    kept = existing.drafts(priced.words)
    slots = [slot._replace(hint=kept.pop(slot.place).wheel) for slot in slots]
    with closing(Planner(priced, kept, seed, runner)) as planner:
        if stuck := planner.draft(slots, len(slots)):
            obstacle = planner.obstacle(stuck)
            raise NoResultError(
                "level_not_replaced",
                "Level {number:,} cannot be replaced. It needs {lack}. {remedies}",
                number=stuck.place + 1,
                lack=lack(stuck, obstacle),
                remedies=remedies(stuck, obstacle),
            )
        planner.revise()
        planner.polish(settings[spoiled[-1]].effort)

    new = {}
    for slot in slots:
        place, old = slot.place, levels[slot.place]
        carried = None
        if old.settings is not None:
            foreign = {name: old.settings[name] for name in old.settings if name not in _STORED}
            carried = settings[place].to_json(words.origin) | foreign
        new[place] = replace(planner.level(slot), id=old.id, settings=carried, extra=old.extra)
    return new


def _gaps(own: PlanSettings, later: Sequence[PlanSettings | None]) -> tuple[int, int | None]:
    """For words and for wheels: wide enough for what the later levels promise too."""
    gap, wheel_gap = own.gap or 0, own.wheel_gap
    for distance, settings in enumerate(later, 1):
        if settings and distance <= (settings.gap or 0):
            gap = max(gap, distance)
        if settings and wheel_gap is not None:
            reach = distance if settings.wheel_gap is None else settings.wheel_gap
            wheel_gap = max(wheel_gap, distance) if distance <= reach else wheel_gap
    return gap, wheel_gap


def _like(level: Level) -> PlanSettings:
    tiles, words = len(level.tiles), min(len(level.words), MAX_WORDS)
    return PlanSettings(min_letters=tiles, max_letters=tiles, max_words=words)


def _habits(levels: Sequence[Level]) -> PlanSettings:
    """What a pack that carries no settings keeps to all the same."""
    gap, last_seen = GAPS[0], dict[str, int]()
    for place, level in enumerate(levels):
        for word in level.grid_words:
            gap = min(gap, place - last_seen.get(word, -MAX_LEVELS) - 1)
            last_seen[word] = place
    lengths = [[len(split_tiles(word)) for word in level.grid_words] for level in levels]
    keywords = all(len(lv.tiles) in own for lv, own in zip(levels, lengths, strict=True))
    return PlanSettings(
        wheel="keyword" if keywords else "free",
        gap=max(gap, 1),
        min_word_length=min(map(min, lengths)),
        min_words=min(MAX_WORDS, *map(len, lengths)),
        max_rows=min(MAX_GRID_SIDE, max(len(level.rows) for level in levels)),
        max_cols=min(MAX_GRID_SIDE, max(len(level.grid[0]) for level in levels)),
    )
