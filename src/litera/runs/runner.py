"""One piece of long work in progress.

The calling thread only waits, so Ctrl-C, the time limit and cancelling reach it at once; it then
stops the kernels through their `Control`.
"""

import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from threading import current_thread, main_thread
from typing import TypeVar

from litera._native import Control
from litera.errors import CancelledError, TimeLimitError, WorkerError
from litera.progress import Progress
from litera.runs.settings import Run

Shard = TypeVar("Shard")
Result = TypeVar("Result")

Task = Callable[[Shard, Control], Result]
"""Works out one shard. It pickles with all its data, is safe to call from several threads, and
gives the same result wherever it runs. Once the control is stopped its result is discarded."""

_POLL_SECONDS = 0.05
# Shards in hand for each core: enough to ride out a slow one, few enough to bound memory.
_SHARDS_A_CORE = 8


class Runner:
    """Starts the clock of a `Run`. Every method raises `TimeLimitError` or `CancelledError`.

    Work that can use a checkpoint gives its `identity`: a JSON object of everything that its
    result depends on, the "seed" included. All of that work's calls of `map` share one runner.
    """

    def __init__(
        self, run: Run | None = None, identity: Mapping[str, object] | None = None
    ) -> None:
        self.run: Run = Run.or_default(run, "run")
        self._checkpoint = None
        if identity is not None and self.run.checkpoint is not None:
            from litera.runs.checkpoint import Checkpoint

            self._checkpoint = Checkpoint(self.run.checkpoint, identity)
        limit = self.run.time_limit
        self._deadline = None if limit is None else time.monotonic() + limit

    def check(self) -> None:
        """For loops in Python to call between steps."""
        if self.run.cancel is not None and self.run.cancel.is_set():
            raise CancelledError("cancelled", "Cancelled.")
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise TimeLimitError(
                "time_limit",
                "Stopped at the time limit of {seconds:g} s.",
                seconds=self.run.time_limit,
            )

    def report(self, stage: str, done: float, total: float) -> None:
        """Show progress, then `check`."""
        self.run.progress(stage, done, total)
        self.check()

    def watch(self, stage: str | Callable[[], str], kernel: Callable[[Control], Result]) -> Result:
        """Run one kernel call that releases the GIL. By the time this raises, the call has
        returned, so whatever it found can be read from the object that it worked on. A `stage`
        that is a function is asked anew at each report."""
        self.check()
        named = stage if callable(stage) else lambda: stage
        with _threads(1) as (pool, control):
            future = pool.submit(kernel, control)
            result = self._result(future, lambda: self.report(named(), control.progress, 1))
        self.run.progress(named(), 1, 1)
        return result

    @contextmanager
    def threads(self, count: int) -> Iterator[tuple[ThreadPoolExecutor, Callable[[], None]]]:
        """A pool, and a `check` for its threads that also raises once the block is left."""
        with _threads(count) as (pool, control):

            def check() -> None:
                if control.stopped:
                    raise CancelledError("cancelled", "Cancelled.")
                self.check()

            yield pool, check

    def map(
        self,
        stage: str,
        task: Task[Shard, Result],
        shards: Sequence[Shard],
        *,
        holds_gil: bool = False,
    ) -> Iterator[Result]:
        """The result of each shard, in order. A task that is mostly Python says `holds_gil`,
        and gets processes instead of threads.

        For a checkpoint, a result is made of tuples, dicts, strings, bytes, numbers and arrays.
        """
        with ExitStack() as stack:
            log = self._checkpoint and stack.enter_context(self._checkpoint.opened())
            done = 0
            for result in islice(log.replay(), len(shards)) if log else ():
                self.run.progress(stage, done, len(shards))
                done += 1
                yield result
            try:
                for result in self._work(stack, stage, task, shards, done, holds_gil):
                    yield log.append(result) if log else result
            except BrokenExecutor:
                raise WorkerError(
                    "worker_killed", "A worker process was killed, or ran out of memory."
                ) from None
        self.run.progress(stage, len(shards), len(shards))

    def _work(
        self,
        stack: ExitStack,
        stage: str,
        task: Task[Shard, Result],
        shards: Sequence[Shard],
        first: int,
        holds_gil: bool,
    ) -> Iterator[Result]:
        if first == len(shards):
            return
        if self.run.cluster is None:
            cluster = None
            submit, cores = self._submitter(stack, task, len(shards) - first, holds_gil)
        else:
            from litera.runs.cluster import connected

            cluster = stack.enter_context(connected(self.run.cluster, task))
            submit, cores = cluster.submit, cluster.cores

        def report_at(done: int) -> None:
            self.report((cluster and cluster.hindrance()) or stage, done, len(shards))

        waiting = islice(shards, first, None)
        running = deque(map(submit, islice(waiting, _SHARDS_A_CORE * cores)))
        stack.callback(lambda: [future.cancel() for future in running])
        for done in range(first, len(shards)):
            report = partial(report_at, done)
            report()
            result = self._result(running[0], report)
            running.popleft()
            running.extend(map(submit, islice(waiting, 1)))
            yield result

    def _submitter(
        self, stack: ExitStack, task: Task[Shard, Result], shards: int, holds_gil: bool
    ) -> tuple[Callable[[Shard], Future[Result]], int]:
        """How to start a shard, and how many run at once."""
        from litera.runs.workers import PackedTask, may_start_processes, process_pool, run_packed

        executor, cores = self.run.executor, min(self.run.cores, shards)
        if executor is None and holds_gil and cores > 1 and may_start_processes():
            executor = stack.enter_context(process_pool(cores))
        if executor is not None:
            packed, submit = PackedTask.of(task), executor.submit
            return lambda shard: submit(run_packed, packed, shard), cores
        pool, control = stack.enter_context(_threads(cores))
        return _ctrl_c_held()(lambda shard: pool.submit(task, shard, control)), cores

    @staticmethod
    def _result(future: Future[Result], report: Callable[[], None]) -> Result:
        while True:
            with _ctrl_c_held():
                if wait([future], _POLL_SECONDS).done:
                    return future.result()
            report()


def reporter(run: Run | None, progress: Progress) -> Progress:
    """For a call that takes either: the run's progress also keeps its time limit and its cancel."""
    return progress if run is None else Runner(run).report


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """An interrupt inside concurrent.futures can leave one of its locks taken for ever."""
    if current_thread() is not main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    came: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: came.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if came:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _threads(count: int) -> Iterator[tuple[ThreadPoolExecutor, Control]]:
    pool, control = ThreadPoolExecutor(count), Control()
    try:
        yield pool, control
    finally:
        control.stop()
        pool.shutdown(cancel_futures=True)
