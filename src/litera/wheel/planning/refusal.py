"""Why a request cannot be met, and what can be planned instead."""

from collections.abc import Iterable, Mapping, Sequence

from litera.errors import NoResultError
from litera.messages import Message, caption
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES, USUAL_SHORTEST
from litera.wheel.planning.planner import Obstacle, Slot

_FINDINGS: Mapping[Obstacle, str] = {
    "gap": caption("the unused ones have too many of their words within the gap"),
    "wheels": caption("all that were found are used already"),
    "grid": caption("no wheel's words were found to fit"),
    "words": caption("none was found that spells so many"),
}


class PlanRefusedError(NoResultError):
    """With the same seed, `levels` new levels can be planned at the gap that was asked for.

    `gap` is the widest that was found to hold, for all the levels or the first 3,000; or None.
    """

    def __init__(self, message: str, levels: int = 0, gap: int | None = None) -> None:
        super().__init__(message)
        self.levels, self.gap = levels, gap


def refusal(made: int, count: int, gap: int, advice: Sequence[Message]) -> Message:
    if not made:
        return Message("no_level_planned", "No level can be planned. {advice: }", advice=advice)
    return Message(
        "too_few_levels_planned",
        "Only {made:,} of {count:,} levels can be planned at a gap of {gap:,}. {advice: }",
        made=made,
        count=count,
        gap=gap,
        advice=advice,
    )


def not_featured(words: Sequence[str]) -> NoResultError:
    return NoResultError(
        "not_featured",
        "No level was found for {words}. A featured word must not be forbidden, must fit the "
        "limits of the wheel and the grid, and needs a wheel that spells other words too, with no "
        "form of it within the gap. Leave {count:it|them} out, or try a higher `count`, a lower "
        "`gap` or free wheels (`wheel=free`).",
        words=words,
        count=len(words),
    )


def what_works(seed: int, counts_and_gaps: Iterable[tuple[int, int]]) -> Message:
    options = [
        caption("`count={count}` `gap={gap}`", count=n, gap=gap) for n, gap in counts_and_gaps
    ]
    return caption("What works with `seed={seed}`: {options:, or }.", seed=seed, options=options)


def lack(slot: Slot, obstacle: Obstacle) -> Message:
    """What a level needs, and why it cannot have that."""
    shape, most = slot.target.shape, slot.target.widest
    tiles = Message("tile_range", "{least} to {most}", least=shape.min_letters, most=most)
    return caption(
        "{wheel} of {tiles} tiles with {words:# word|# words} of {length} or more letters in "
        "{rows} by {cols} cells, and {finding}",
        wheel=caption("a keyword wheel") if slot.target.keyword else caption("a free wheel"),
        tiles=most if shape.min_letters == most else tiles,
        words=shape.min_words,
        length=shape.min_word_length,
        rows=shape.max_rows,
        cols=shape.max_cols,
        finding=_FINDINGS[obstacle],
    )


def remedies(slot: Slot, obstacle: Obstacle) -> Message:
    shape = slot.target.shape
    can_grow = min(shape.max_rows, shape.max_cols) < MAX_GRID_SIDE
    helps = {
        caption("a lower `gap`"): obstacle == "gap",
        caption("a `wheel_gap`"): obstacle == "wheels",
        caption("a higher `max_rows` and `max_cols`"): obstacle == "grid" and can_grow,
        caption("a lower `min_words`"): shape.min_words > 1,
        caption("a lower `min_word_length`"): shape.min_word_length > USUAL_SHORTEST,
        caption("a higher `max_letters`"): slot.target.widest < MAX_WHEEL_TILES,
        caption("free wheels (`wheel=free`)"): slot.target.keyword,
        caption("a longer word list"): True,
    }
    ways = [way for way, applies in helps.items() if applies]
    return Message("plan_remedies", "Try {ways:or}.", ways=ways)
