"""The state of one server, and the ways in which a route answers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from starlette.requests import Request

from litera.web.file_store import FileStore
from litera.web.jobs import Job, Jobs, JobStatus, Work
from litera.web.memo import Memo
from litera.web.refusals import Refusal
from litera.web.schemas import JsonResponse, Reply
from litera.web.word_source import WordSource

_KEPT_VALUES = 16
_KEPT_PACKS = 16
_KEPT_NARROWED = 4
# Work that ends sooner needs no progress bar.
_PATIENCE_SECONDS = 0.3
# About half of brief work is in kernels, so more threads would only wait for the GIL.
_BRIEF_THREADS = 2

Result = TypeVar("Result")


@dataclass(frozen=True)
class Studio:
    files: FileStore = field(default_factory=FileStore)
    jobs: Jobs = field(default_factory=Jobs)
    memo: Memo = field(default_factory=lambda: Memo(_KEPT_VALUES))
    # Each move of a slider makes one, which must not push a slow list out of `memo`.
    generators: Memo = field(default_factory=lambda: Memo(_KEPT_VALUES))
    packs: Memo = field(default_factory=lambda: Memo(_KEPT_PACKS))
    # What is made from a list less its forbidden words is out of date with the next such word.
    narrowed: Memo = field(default_factory=lambda: Memo(_KEPT_NARROWED))
    _brief: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(_BRIEF_THREADS))

    def memo_for(self, source: WordSource) -> Memo:
        return self.narrowed if source.forbidden else self.memo

    @staticmethod
    def of(request: Request) -> "Studio":
        studio: Studio = request.app.state.studio
        return studio

    async def briefly(self, work: Callable[[], Result]) -> Result:
        """For work of a millisecond or so, with a time limit of its own."""
        return await asyncio.get_running_loop().run_in_executor(self._brief, work)

    def start(self, work: Work) -> JsonResponse:
        """For long work: 202 and a job, at once."""
        return _accepted(self.jobs.start(work, is_long=True))

    async def answer(self, request: Request, work: Work) -> JsonResponse:
        """For work that is slow only while a list loads: the result, or a job if the client
        sent `Prefer: respond-async` (RFC 7240) and there is no result within a moment."""
        job = self.jobs.start(work, is_long=False)
        is_patient = "respond-async" not in request.headers.get("prefer", "")
        await job.wait(None if is_patient else _PATIENCE_SECONDS)
        if not is_patient and job.state != "done":
            return _accepted(job)
        self.jobs.forget(job)
        if job.failure:
            status, problem = job.failure
            return JsonResponse(Refusal(error=problem), status)
        return JsonResponse(job.result)


def starts(result: type[Reply]) -> dict[str, Any]:
    """Describes a route that calls `Studio.start`."""
    return {"status_code": 202, "response_model": JobStatus[result]}  # type: ignore[valid-type]


def answers(result: type[Reply]) -> dict[str, Any]:
    """Describes a route that calls `Studio.answer`."""
    job = {"model": starts(result)["response_model"], "description": "With `Prefer: respond-async`"}
    return {"response_model": result, "responses": {202: job}}


def _accepted(job: Job) -> JsonResponse:
    return JsonResponse(job.status(), 202, {"location": f"/api/jobs/{job.id}"})
