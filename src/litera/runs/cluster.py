"""Running a task's shards on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from typing import Any

from litera.errors import MissingExtraError, WorkerError
from litera.messages import caption
from litera.runs.workers import PackedTask, run_packed

_CONNECT_SECONDS = 10


@contextmanager
def cluster_submitter(
    address: str, packed: PackedTask
) -> Iterator[tuple[Callable[[Any], Future[Any]], int]]:
    """How to start a shard there, and the cluster's number of cores."""
    with _client(address) as client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise WorkerError(
                "no_workers", "The Dask scheduler at {address} has no workers.", address=address
            ) from None
        # As a task's result, the data goes once to each worker and outlives any of them.
        shared = client.submit(PackedTask, packed.key, packed.payload, packed.version, pure=False)

        def submit(shard: object) -> Future[Any]:
            local: Future[Any] = Future()
            if client.status != "running":
                raise _lost(address)
            remote = client.submit(run_packed, shared, shard, pure=False)
            client.loop.add_callback(partial(_settle, local, remote, address))
            return local

        yield submit, max(sum(client.nthreads().values()), 1)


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
