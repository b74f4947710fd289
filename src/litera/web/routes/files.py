"""Files in and out."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from litera.web.file_store import StoredFile
from litera.web.schemas import FileId, JsonResponse
from litera.web.studio import Studio

router = APIRouter(prefix="/files", tags=["files"])

_BYTES = "application/octet-stream"
_BINARY = {"content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}


@router.post("", response_model=StoredFile, openapi_extra={"requestBody": _BINARY})
async def upload_file(
    request: Request, name: Annotated[str, Query(min_length=1, max_length=255)]
) -> Response:
    """The body is the file itself. `name` is for messages, and its suffix may tell the format."""
    stored = await run_in_threadpool(Studio.of(request).files.put, name, await request.body())
    return JsonResponse(stored)


@router.get("/{id}", response_class=Response, responses={200: _BINARY})
async def download_file(
    request: Request, id: FileId, name: Annotated[str, Query(max_length=255)] = ""
) -> Response:
    """Always as an attachment, so that no file can run as a page of the studio.

    It is saved under `name`, or else under its own.
    """
    file = Studio.of(request).files.get(id)
    disposition = f"attachment; filename*=UTF-8''{quote(name or file.name, safe='')}"
    return Response(file.data, media_type=_BYTES, headers={"content-disposition": disposition})
