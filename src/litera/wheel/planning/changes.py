"""A plain account of what an edit or a repair did to a level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from litera.messages import Message, caption
from litera.wheel.level import Level

_SHOWN_WORDS = 12


@dataclass(frozen=True, repr=False)
class Change:
    """A level before and after. `number` counts the pack's levels from 1."""

    number: int
    old: Level
    new: Level

    @property
    def removed(self) -> list[str]:
        """The words that left the grid."""
        return _only_in(self.old.grid_words, self.new.grid_words)

    @property
    def added(self) -> list[str]:
        """The words that came into the grid."""
        return _only_in(self.new.grid_words, self.old.grid_words)

    @property
    def keeps_wheel(self) -> bool:
        """Whether the level has the same tiles, in any order."""
        return sorted(self.old.letters.upper()) == sorted(self.new.letters.upper())

    @property
    def message(self) -> Message:
        """A sentence such as: Level 7: RAT gives way to TAR."""
        return Message(
            "level_changed",
            "Level {name}: {parts:; }.",
            name=level_name(self.old, self.number),
            parts=list(self._parts()) or [caption("nothing changed")],
        )

    def __repr__(self) -> str:
        return f"<Change: {self.message:.200}>"

    def _parts(self) -> Iterator[Message]:
        old, new = self.old, self.new
        if old.locked != new.locked:
            yield caption("it is locked") if new.locked else caption("it is unlocked")
        if not self.keeps_wheel:
            yield caption(
                "the wheel {old} gives way to {new}, with {words}",
                old=old.letters,
                new=new.letters,
                words=new.grid_words,
            )
            return
        if self.removed and self.added:
            yield caption(
                "{old} {count:gives|give} way to {new}",
                old=self.removed,
                count=len(self.removed),
                new=self.added,
            )
        elif self.removed:
            yield caption("the grid loses {words}", words=self.removed)
        elif self.added:
            yield caption("the grid gains {words}", words=self.added)
        if self._has_moved():
            yield caption("the grid is laid out anew")
        if refused := _only_in(old.bonus, (*new.bonus, *new.grid_words)):
            yield caption("it no longer accepts {words}", words=listed(refused, _SHOWN_WORDS))
        if accepted := _only_in(new.bonus, (*old.bonus, *old.grid_words)):
            yield caption("it accepts {words}", words=listed(accepted, _SHOWN_WORDS))

    def _has_moved(self) -> bool:
        """Whether the words that stayed lie otherwise to each other."""
        was = {each.word: each for each in self.old.words}
        pairs = [(was[now.word], now) for now in self.new.words if now.word in was]
        shifts = {(now.row - then.row, now.col - then.col) for then, now in pairs}
        return len(shifts) > 1 or any(then.direction != now.direction for then, now in pairs)


def level_name(level: Level, number: int) -> str:
    """Its id, or its number in a pack that has no ids."""
    return str(number if level.id is None else level.id)


def listed(items: Sequence[str], most: int) -> Message:
    if (more := len(items) - most) > 0:
        return Message(
            "and_so_many_more", "{items} and {more:,} more", items=items[:most], more=more
        )
    return caption("{items}", items=items)


def _only_in(words: Sequence[str], others: Sequence[str]) -> list[str]:
    known = {word.upper() for word in others}
    return [word for word in words if word.upper() not in known]
