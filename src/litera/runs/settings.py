"""How long work is run. Nothing here changes the result of a run that finishes."""

import os
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from litera.errors import SettingsError
from litera.progress import Progress, no_progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_JOBS = 1024


@dataclass(frozen=True, kw_only=True)
class Run:
    """Where and for how long to work.

    `jobs` is the number of cores, all by default. `time_limit` is in seconds from the start of
    the call. Setting `cancel` from another thread raises `CancelledError` in the call. Shards run
    on the `executor`, or on the Dask scheduler at the address `cluster`, if either is given. With a
    `checkpoint` file, the same call again goes on from the shards that were finished.
    """

    jobs: int | None = None
    time_limit: float | None = None
    progress: Progress = no_progress
    cancel: Event | None = None
    executor: "Executor | None" = None
    cluster: str | None = None
    checkpoint: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise SettingsError(f"--jobs is from 1 to {MAX_JOBS}, not {self.jobs}.")
        if self.time_limit is not None and not self.time_limit > 0:
            raise SettingsError(f"--time-limit must be above 0 seconds, not {self.time_limit}.")
        if self.executor is not None and self.cluster is not None:
            raise SettingsError("Give an executor or a cluster, not both.")

    @property
    def cores(self) -> int:
        if self.jobs is not None:
            return self.jobs
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
