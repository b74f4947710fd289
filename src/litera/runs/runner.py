"""One piece of long work in progress.

The calling thread only waits, so Ctrl-C, the time limit and cancelling reach it at once; it then
stops the kernels through their `Control`.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

from litera._native import Control
from litera.errors import CancelledError, TimeLimitError
from litera.runs.settings import Run
from litera.runs.workers import PackedTask, process_pool, run_packed

Shard = TypeVar("Shard")
Result = TypeVar("Result")

Task = Callable[[Shard, Control], Result]
"""Works out one shard. It pickles with all its data, is safe to call from several threads, and
gives the same result wherever it runs. Once the control is stopped its result is discarded."""

_POLL_SECONDS = 0.05
# Shards in hand for each core: enough to ride out a slow one, few enough to bound memory.
_SHARDS_A_CORE = 8


class Runner:
    """Starts the clock of a `Run`. Every method raises `TimeLimitError` or `CancelledError`."""

    def __init__(self, run: Run | None = None) -> None:
        self.run = run or Run()
        limit = self.run.time_limit
        self._deadline = None if limit is None else time.monotonic() + limit

    def check(self) -> None:
        """For loops in Python to call between steps."""
        if self.run.cancel is not None and self.run.cancel.is_set():
            raise CancelledError("Cancelled.")
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise TimeLimitError(f"Stopped at the time limit of {self.run.time_limit:g} s.")

    def report(self, stage: str, done: float, total: float) -> None:
        """Show progress, then `check`."""
        self.run.progress(stage, done, total)
        self.check()

    def watch(self, stage: str, kernel: Callable[[Control], Result]) -> Result:
        """Run one kernel call that releases the GIL. By the time this raises, the call has
        returned, so whatever it found can be read from the object that it worked on."""
        self.check()
        with _threads(1) as (pool, control):
            future = pool.submit(kernel, control)
            result = self._result(future, lambda: self.report(stage, control.progress, 1))
        self.run.progress(stage, 1, 1)
        return result

    def map(
        self,
        stage: str,
        task: Task[Shard, Result],
        shards: Sequence[Shard],
        *,
        holds_gil: bool = False,
    ) -> Iterator[Result]:
        """The result of each shard, in order. A task that is mostly Python says `holds_gil`,
        and gets processes instead of threads."""
        with ExitStack() as stack:
            submit = self._submitter(stack, task, min(self.run.cores, len(shards)), holds_gil)
            waiting = iter(shards)
            running = deque(map(submit, islice(waiting, _SHARDS_A_CORE * self.run.cores)))
            stack.callback(lambda: [future.cancel() for future in running])
            for done in range(len(shards)):
                report = partial(self.report, stage, done, len(shards))
                report()
                result = self._result(running[0], report)
                running.popleft()
                running.extend(map(submit, islice(waiting, 1)))
                yield result
        self.run.progress(stage, len(shards), len(shards))

    def _submitter(
        self, stack: ExitStack, task: Task[Shard, Result], cores: int, holds_gil: bool
    ) -> Callable[[Shard], Future[Result]]:
        executor = self.run.executor
        if executor is None and holds_gil and cores > 1:
            executor = stack.enter_context(process_pool(cores))
        if executor is not None:
            return partial(executor.submit, run_packed, PackedTask.of(task))
        pool, control = stack.enter_context(_threads(max(cores, 1)))
        return lambda shard: pool.submit(task, shard, control)

    @staticmethod
    def _result(future: Future[Result], report: Callable[[], None]) -> Result:
        while not wait([future], _POLL_SECONDS).done:
            report()
        return future.result()


@contextmanager
def _threads(count: int) -> Iterator[tuple[ThreadPoolExecutor, Control]]:
    pool, control = ThreadPoolExecutor(count), Control()
    try:
        yield pool, control
    finally:
        control.stop()
        pool.shutdown(cancel_futures=True)
