"""Watching and cancelling jobs."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from litera.web.jobs import JobStatus
from litera.web.schemas import JsonResponse
from litera.web.studio import Studio

router = APIRouter(prefix="/jobs", tags=["jobs"])


@router.get("/{id}", response_model=JobStatus[Any])
async def job_status(
    request: Request, id: str, wait: Annotated[float, Query(ge=0, le=30)] = 0
) -> Response:
    """Waits up to `wait` seconds for the end. The route that started the job types its result."""
    job = Studio.of(request).jobs.get(id)
    await job.wait(wait)
    return JsonResponse(job.status())


@router.delete("/{id}", response_model=JobStatus[Any])
async def cancel_job(request: Request, id: str) -> Response:
    """A job that has ended stays as it is."""
    job = Studio.of(request).jobs.get(id)
    job.cancel()
    return JsonResponse(job.status())
