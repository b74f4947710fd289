"""Work that runs off the request, in a thread of its own, with progress and cancelling."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar, copy_context
from threading import Event, Thread
from typing import Any, Generic, Literal, TypeVar

from litera.errors import CancelledError
from litera.runs import Run
from litera.web.limits import LIMITS
from litera.web.refusals import BusyError, Problem, StoppedError, UnknownIdError, describe
from litera.web.schemas import Reply

Result = TypeVar("Result")
Work = Callable[[Run], Reply]
State = Literal["running", "done", "failed", "cancelled"]

_own_job: ContextVar["Job"] = ContextVar("job")


class JobStatus(Reply, Generic[Result]):
    """`done` and `total` are of the present stage. A `total` of 0 means that it is not known.

    `partial` is what a running job has found so far, where its route gives that.
    With `Litera-Page`, `said` has the result's `notes` and `verdict` in each language of the page.
    """

    id: str
    state: State
    stage: str
    done: float
    total: float
    result: Result | None
    error: Problem | None
    partial: Result | None = None
    said: dict[str, dict[str, list[str]]] | None = None


def show_partial(reply: Reply) -> None:
    """For a job's work to call."""
    _own_job.get().partial = reply


class Job:
    """Made, awaited and cancelled on the event loop."""

    def __init__(self, work: Work, *, is_long: bool) -> None:
        self.id, self.is_long = secrets.token_hex(16), is_long
        self.result: Reply | None = None
        self.partial: Reply | None = None
        self.failure: tuple[int, Problem] | None = None
        self._stopped_by: Problem | None = None
        self._progress: tuple[str, float, float] = ("", 0, 0)
        self._cancel, self._ended = Event(), asyncio.Event()
        loop = asyncio.get_running_loop()
        Thread(target=copy_context().run, args=(self._work, work, loop), daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    @property
    def state(self) -> State:
        """A job is cancelled from the moment that this is asked, while its thread winds down."""
        if self._cancel.is_set():
            return "cancelled"
        return "running" if not self.has_ended else "failed" if self.failure else "done"

    def status(self) -> JobStatus[Any]:
        state, (stage, done, total) = self.state, self._progress
        result = self.result if state == "done" else None
        error = self.failure[1] if self.failure and state == "failed" else None
        return JobStatus(
            id=self.id,
            state=state,
            stage=stage,
            done=done,
            total=total,
            partial=self.partial if state == "running" else None,
            result=result,
            error=error or self._stopped_by,
            said=result.in_page_langs() if result else None,
        )

    async def wait(self, seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._ended.wait()

    def cancel(self, cause: Problem | None = None) -> None:
        if not self.has_ended:
            self._stopped_by = cause
            self._cancel.set()

    def _report(self, stage: str, done: float, total: float) -> None:
        # Calls that take a `Progress` and no `Run` can be stopped only from here.
        if self._cancel.is_set():
            raise CancelledError("cancelled", "Cancelled.")
        self._progress = stage, done, total

    def _work(self, work: Work, loop: asyncio.AbstractEventLoop) -> None:
        _own_job.set(self)
        run = Run(
            # One core is left for answering requests.
            jobs=max(1, Run().cores - 1),
            time_limit=LIMITS.job_seconds if self.is_long else LIMITS.request_seconds,
            progress=self._report,
            cancel=self._cancel,
        )
        try:
            self.result = work(run)
        except Exception as error:
            self.failure = describe(error)
        # The loop is closed if the server has stopped meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(self._ended.set)


class Jobs:
    """The running jobs, and the last of those that have ended."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, work: Work, *, is_long: bool) -> Job:
        ended = [job for job in self._jobs.values() if job.has_ended]
        long_jobs = sum(job.is_long and job.state == "running" for job in self._jobs.values())
        if is_long and long_jobs >= LIMITS.jobs_at_once:
            raise BusyError(
                "too_many_jobs",
                "{count:# job is|# jobs are} running, which is the limit: wait, or cancel one.",
                count=long_jobs,
            )
        if len(self._jobs) - len(ended) >= LIMITS.requests_at_once:
            raise BusyError(
                "too_many_requests",
                "{count} requests are at work, which is the limit.",
                count=LIMITS.requests_at_once,
            )
        for old in ended[: -LIMITS.kept_jobs]:
            self.forget(old)
        job = Job(work, is_long=is_long)
        self._jobs[job.id] = job
        return job

    def get(self, job_id: str) -> Job:
        if job_id not in self._jobs:
            raise UnknownIdError("unknown_job", "The server no longer has this job.")
        return self._jobs[job_id]

    def forget(self, job: Job) -> None:
        self._jobs.pop(job.id, None)

    def cancel_all(self) -> None:
        """For a server that stops."""
        _, cause = describe(StoppedError("server_stopped", "The server was stopped."))
        for job in self._jobs.values():
            job.cancel(cause)
