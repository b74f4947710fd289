"""Where new levels stand in a pack: their numbers, chapters and dates."""

import datetime
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from litera.errors import SettingsError
from litera.wheel.level import Level


class Position(NamedTuple):
    number: int
    chapter: int | None
    step_in_chapter: int | None
    date: datetime.date | None


class Positions(NamedTuple):
    """`first` is that of the first new level."""

    first: Position
    chapter_length: int | None

    @classmethod
    def after(
        cls,
        levels: Sequence[Level],
        count: int,
        chapter_length: int | None,
        start_date: datetime.date | str | None,
    ) -> "Positions":
        """The levels' last chapter is filled up, and their dates go on unless others are given."""
        # Above every id, even where levels were taken out.
        number = max([len(levels), *(lv.id for lv in levels if isinstance(lv.id, int))]) + 1
        chapter = step = None
        if chapter_length:
            chapter = max((level.chapter or 0 for level in levels), default=0)
            step = len(list(takewhile(lambda level: level.chapter == chapter, reversed(levels))))
            if not 0 < step < chapter_length:
                chapter, step = chapter + 1, 0
        date = _first_date([level.date for level in levels if level.date], start_date, count)
        return cls(Position(number, chapter, step, date), chapter_length)

    def at(self, added: int) -> Position:
        """Of the level after so many new ones."""
        number, chapter, step, date = self.first
        if self.chapter_length and chapter and step is not None:
            more, step = divmod(step + added, self.chapter_length)
            chapter += more
        return Position(number + added, chapter, step, date and date + datetime.timedelta(added))


def _first_date(
    taken: Sequence[datetime.date], given: datetime.date | str | None, count: int
) -> datetime.date | None:
    last = max(taken, default=None)
    if given is None and last is None:
        return None
    try:
        if given is None and last:
            first = last + datetime.timedelta(1)
        else:
            first = datetime.datetime.fromisoformat(str(given)).date()
        first + datetime.timedelta(count)
    except (ValueError, OverflowError):
        raise SettingsError(
            "bad_start_date",
            "`{field}` is a day such as 2028-01-31, not {value}.",
            field="start_date",
            value=f"{given or last!s:.40}",
        ) from None
    if last and first <= last:
        raise SettingsError(
            "start_date_taken",
            "The pack has levels up to {last}: `{field}` must be later.",
            field="start_date",
            last=str(last),
        )
    return first
