"""Running a task's shards on a Dask cluster."""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any

from litera import __version__
from litera.errors import MissingExtraError, WorkerError
from litera.messages import Message, caption
from litera.runs.workers import PackedTask, run_packed

_CONNECT_SECONDS = 10
# Long enough for Dask to restart a worker that ran out of memory.
_NO_WORKER_SECONDS = 30
_WATCH_SECONDS = 0.5
# A call that a machine without Litera can receive.
_ASK_VERSION = resolve_name, "litera:__version__"
_WAITING = Message("waiting_for_worker", "No Dask worker is left; waiting for one")


@contextmanager
def connected(address: str, task: object) -> Iterator["Cluster"]:
    """Raises `WorkerError` unless the scheduler and every worker have this version of Litera."""
    with _client(address) as client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise WorkerError(
                "no_workers", "The Dask scheduler at {address} has no workers.", address=address
            ) from None
        try:
            versions = {address: client.run_on_scheduler(*_ASK_VERSION)}
        except (ImportError, AttributeError) as error:
            versions = {address: error}
        except OSError:
            raise _lost(address) from None
        for machine, found in (versions | client.run(*_ASK_VERSION, on_error="return")).items():
            _check_version(machine, found)
        yield Cluster(client, address, PackedTask.of(task))


class Cluster:
    """One task on the workers of one scheduler."""

    def __init__(self, client: Any, address: str, packed: PackedTask) -> None:
        self._client, self._address = client, address
        self.cores = max(sum(client.nthreads().values()), 1)
        # As a task's result, the data goes once to each worker and outlives any of them.
        self._task = client.submit(
            PackedTask, packed.key, packed.payload, packed.version, pure=False
        )
        self._empty_since: float | None = None
        client.loop.add_callback(self._watch_workers)

    def submit(self, shard: object) -> Future[Any]:
        local: Future[Any] = Future()
        if self._client.status != "running":
            raise _lost(self._address)
        remote = self._client.submit(run_packed, self._task, shard, pure=False)
        self._client.loop.add_callback(partial(_settle, local, remote, self._address))
        return local

    def hindrance(self) -> Message | None:
        """What holds the work up. Raises `WorkerError` once that has lasted too long."""
        if (since := self._empty_since) is None:
            return None
        if time.monotonic() < since + _NO_WORKER_SECONDS:
            return _WAITING
        raise WorkerError(
            "workers_lost",
            "The Dask scheduler at {address} has had no worker for {seconds:g} s.",
            address=self._address,
            seconds=_NO_WORKER_SECONDS,
        )

    async def _watch_workers(self) -> None:
        """Runs on the client's event loop, so that a slow scheduler cannot delay Ctrl-C."""
        while self._client.status == "running":
            with suppress(OSError, RuntimeError):  # The shards report a lost scheduler.
                has_workers = await self._client.scheduler.ncores()
                self._empty_since = None if has_workers else self._empty_since or time.monotonic()
            await asyncio.sleep(_WATCH_SECONDS)


def _check_version(machine: str, found: object) -> None:
    """A worker that could not be reached is no fault: its shards go to the others."""
    if isinstance(found, ImportError | AttributeError):
        raise WorkerError(
            "machine_lacks_litera",
            "Dask at {machine} cannot import Litera ({fault}): install Litera {wanted} there.",
            machine=machine,
            fault=found,
            wanted=__version__,
        )
    if isinstance(found, str) and found != __version__:
        raise WorkerError(
            "machine_version",
            "Dask at {machine} has Litera {found}, not {wanted}: install the same version.",
            machine=machine,
            found=found,
            wanted=__version__,
        )


@contextmanager
def _client(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise MissingExtraError.needed_for(caption("`cluster`"), "cluster") from None

    connect: Any = distributed.Client
    with _silenced("distributed"), _silenced("distributed.client"):
        try:
            client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise WorkerError(
                "no_scheduler", "No Dask scheduler answers at {address}.", address=address
            ) from None
        with client:
            yield client


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Dask logs a traceback for each fault that is reported here in a sentence."""
    log = logging.getLogger(name)
    level = log.level
    log.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        log.setLevel(level)


async def _settle(local: Future[Any], remote: Any, address: str) -> None:
    """Runs on the client's event loop. Dask's own executor would report a lost scheduler as a
    cancelled shard, and log an error for each result that comes after Ctrl-C."""
    from distributed import KilledWorker

    if not local.set_running_or_notify_cancel():
        return
    try:
        result = await remote
    except (CancelledError, OSError):
        local.set_exception(_lost(address))
    except KilledWorker:
        local.set_exception(
            WorkerError(
                "shard_kills_workers", "A shard ends every worker that takes it: out of memory?"
            )
        )
    except ImportError as error:
        local.set_exception(
            WorkerError(
                "cluster_lacks_litera",
                "The cluster needs the same Litera installed: {fault}.",
                fault=error,
            )
        )
    except BaseException as error:
        local.set_exception(error)
    else:
        local.set_result(result)


def _lost(address: str) -> WorkerError:
    return WorkerError(
        "scheduler_lost", "The Dask scheduler at {address} was lost.", address=address
    )
