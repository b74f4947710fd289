"""Running a task's shards on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from litera.errors import InputError, MissingExtraError
from litera.runs.workers import PackedTask, run_packed

_CONNECT_SECONDS = 10


@contextmanager
def cluster_submitter(
    address: str, packed: PackedTask
) -> Iterator[tuple[Callable[[Any], Future[Any]], int]]:
    """How to start a shard there, and the cluster's number of cores."""
    try:
        import distributed
    except ImportError:
        raise MissingExtraError.needed_for("--cluster", "cluster") from None

    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {address}.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {address} has no workers.") from None
        # As a task's result, the data goes once to each worker and outlives any of them.
        shared = client.submit(PackedTask, packed.key, packed.payload, pure=False)
        executor = client.get_executor(pure=False)
        cores = sum(client.nthreads().values())
        yield (lambda shard: executor.submit(run_packed, shared, shard)), max(cores, 1)
