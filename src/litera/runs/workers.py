"""Running a task's shards in other processes, on this machine or others."""

import hashlib
import pickle
import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import Any

from litera import __version__
from litera._native import Control
from litera.errors import WorkerError

# A worker unpickles a task once, so that the index it builds serves all of its shards.
_last_task: dict[str, Any] = {}
_last_task_lock = Lock()


@dataclass(frozen=True)
class PackedTask:
    """A task with all its data, so that a worker needs none of the user's files."""

    key: str
    payload: bytes
    version: str

    @classmethod
    def of(cls, task: object) -> "PackedTask":
        payload = pickle.dumps(task)
        return cls(hashlib.sha256(payload).hexdigest(), payload, __version__)


def run_packed(packed: PackedTask, shard: object) -> Any:
    if packed.version != __version__:
        raise WorkerError(
            "worker_version",
            "A worker has Litera {found}, not {wanted}: install the same version.",
            found=__version__,
            wanted=packed.version,
        )
    with _last_task_lock:
        if packed.key not in _last_task:
            _last_task.clear()
            _last_task[packed.key] = pickle.loads(packed.payload)
        task = _last_task[packed.key]
    return task(shard, Control())


def may_start_processes() -> bool:
    """A worker of a `multiprocessing.Pool` may have no children."""
    from multiprocessing import current_process

    return not current_process().daemon


@contextmanager
def process_pool(size: int) -> Iterator[Executor]:
    """Worker processes that end with the block, busy or not."""
    # Unlike the standard pool, loky does not run the user's script again in each worker.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(size, initializer=_ignore_interrupts)
    try:
        with _interrupts_held():
            pool.submit(int)
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the held signal, so Ctrl-C cannot catch one that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
