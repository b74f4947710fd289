"""Loaded lists and their indexes, kept between requests."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeVar, cast

from litera.progress import Progress

Value = TypeVar("Value")

_POLL_SECONDS = 0.05


@dataclass
class _Entry:
    building: Lock = field(default_factory=Lock)
    value: Any = None


class Memo:
    """The values used last. Threads that want the same one build it once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, build: Callable[[], Value], progress: Progress) -> Value:
        """`progress` is called while another thread builds, so that a waiter can be cancelled."""
        with self._lock:
            entry = self._entries.setdefault(key, _Entry())
            self._entries.move_to_end(key)
            if len(self._entries) > self._size:
                self._entries.popitem(last=False)
        while not entry.building.acquire(timeout=_POLL_SECONDS):
            progress("Reading the word list", 0, 0)
        try:
            if entry.value is None:
                entry.value = build()
            return cast(Value, entry.value)
        finally:
            entry.building.release()

    def ready(self, key: Hashable) -> Any:
        """The value if it is built, else None. Never waits for a build."""
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
            return entry.value
