"""How long work is run. Nothing here changes the result of a run that finishes."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from litera.checks import Between, Checked
from litera.errors import SettingsError
from litera.progress import Progress, no_progress

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from threading import Event

MAX_JOBS = 1024


@dataclass(frozen=True, kw_only=True)
class Run(Checked):
    """Where and for how long to work.

    `jobs` is the number of cores, all by default. `time_limit` is in seconds from the start of
    the call. Setting `cancel` from another thread raises `CancelledError` in the call. Shards run
    on the `executor`, or on the Dask scheduler at the address `cluster`, if either is given. With a
    `checkpoint` file, the same call again goes on from the shards that were finished.

    >>> Run(jobs=2, time_limit=30).cores
    2
    """

    jobs: Annotated[int, Between(1, MAX_JOBS)] | None = None
    time_limit: float | None = None
    progress: Progress = no_progress
    cancel: "Event | None" = None
    executor: "Executor | None" = None
    cluster: str | None = None
    checkpoint: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.time_limit is not None and not self.time_limit > 0:
            raise SettingsError(
                "bad_time_limit",
                "`time_limit` must be above 0 seconds, not {value}.",
                value=self.time_limit,
            )
        if self.executor is not None and self.cluster is not None:
            raise SettingsError("executor_and_cluster", "Give `executor` or `cluster`, not both.")

    @property
    def cores(self) -> int:
        if self.jobs is not None:
            return self.jobs
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
