"""Loaded lists and their indexes, kept between requests."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import replace
from threading import Lock, Thread
from typing import Any, TypeVar, cast

from litera.errors import CancelledError
from litera.messages import Message
from litera.runs import Run

Value = TypeVar("Value")

_POLL_SECONDS = 0.05
# A page that changes a setting cancels its job and at once starts another that wants the same.
_GRACE_SECONDS = 2.0


class _Build:
    """One value being made in a thread of its own, for as long as some job waits for it."""

    def __init__(self, build: Callable[[Run], Any], run: Run) -> None:
        self.outcome: Future[Any] = Future()
        self._progress: tuple[str, float, float] = (
            Message("reading_list", "Reading the word list"),
            0,
            0,
        )
        self._wanted_at = time.monotonic()
        own_run = replace(run, progress=self._report, cancel=None, time_limit=None)
        Thread(target=self._work, args=(build, own_run), daemon=True).start()

    @property
    def has_failed(self) -> bool:
        return self.outcome.done() and self.outcome.exception() is not None

    def wait(self, run: Run) -> None:
        while not self.outcome.done():
            self._wanted_at = time.monotonic()
            run.progress(*self._progress)
            wait([self.outcome], _POLL_SECONDS)

    def _report(self, stage: str, done: float, total: float) -> None:
        if time.monotonic() > self._wanted_at + _GRACE_SECONDS:
            raise CancelledError("cancelled", "Cancelled.")
        self._progress = stage, done, total

    def _work(self, build: Callable[[Run], Any], run: Run) -> None:
        try:
            self.outcome.set_result(build(run))
        except Exception as error:
            self.outcome.set_exception(error)


class Memo:
    """The values used last. Jobs that want the same one share its making, and its progress."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._builds: OrderedDict[Hashable, _Build] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, build: Callable[[Run], Value], run: Run) -> Value:
        """`build` gets a run of its own, with no time limit. A failure is not kept."""
        while True:
            with self._lock:
                if key not in self._builds or self._builds[key].has_failed:
                    self._builds[key] = _Build(build, run)
                self._builds.move_to_end(key)
                shared = self._builds[key]
                if len(self._builds) > self._size:
                    self._builds.popitem(last=False)
            shared.wait(run)
            if not isinstance(shared.outcome.exception(), CancelledError):
                return cast(Value, shared.outcome.result())

    def ready(self, key: Hashable) -> Any:
        """The value if it is made, else None. Never waits."""
        with self._lock:
            shared = self._builds.get(key)
            if shared is None or not shared.outcome.done() or shared.has_failed:
                return None
            self._builds.move_to_end(key)
            return shared.outcome.result()
