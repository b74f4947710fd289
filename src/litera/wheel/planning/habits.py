"""What a changed level must keep to, beyond its own settings."""

from collections.abc import Sequence

from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES, USUAL_SHORTEST, Level
from litera.wheel.planning.settings import GAPS, MAX_LEVELS, PlanSettings
from litera.wheel.shape import MAX_WORDS
from litera.words.tiles import split_tiles


def gaps_at(own: PlanSettings, later: Sequence[PlanSettings | None]) -> tuple[int, int | None]:
    """For words and for wheels: wide enough for what the later levels promise too."""
    gap, wheel_gap = own.gap or 0, own.wheel_gap
    for distance, settings in enumerate(later, 1):
        if settings and distance <= (settings.gap or 0):
            gap = max(gap, distance)
        if settings and wheel_gap is not None:
            reach = distance if settings.wheel_gap is None else settings.wheel_gap
            wheel_gap = max(wheel_gap, distance) if distance <= reach else wheel_gap
    return gap, wheel_gap


def shortest_used(levels: Sequence[Level]) -> int:
    """The tiles of the pack's shortest grid or bonus word."""
    words = {word for level in levels for word in (*level.grid_words, *level.bonus)}
    return min((len(split_tiles(word)) for word in words), default=USUAL_SHORTEST)


def shortest_accepted(level: Level, habit: int) -> int:
    """As the level or its flag says. One that was not planned follows its pack's `habit`."""
    flag = (level.settings or {}).get("min_word_length")
    if stated := level.min_word_length or (flag if type(flag) is int and flag > 0 else None):
        return min(stated, MAX_WHEEL_TILES + 1)
    return min(USUAL_SHORTEST, habit) if level.settings else habit


def size_like(level: Level) -> PlanSettings:
    tiles, words = len(level.tiles), min(len(level.words), MAX_WORDS)
    return PlanSettings(min_letters=tiles, max_letters=tiles, max_words=words)


def habits_of(levels: Sequence[Level]) -> PlanSettings:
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
