"""Every error as a status, a code for programs and a sentence for people."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from litera import errors
from litera.web.wire import JsonResponse, Reply

_STATUSES: Mapping[type[Exception], tuple[int, str]] = {
    errors.LimitError: (422, "over_limit"),
    errors.InputError: (422, "bad_input"),
    errors.NoResultError: (422, "no_result"),
    errors.TimeLimitError: (422, "time_limit"),
    errors.CancelledError: (409, "cancelled"),
    errors.MissingExtraError: (501, "missing_extra"),
}
_OVER_LIMIT = ("too_long", "string_too_long", "less_than_equal")
_LONGEST_FIELD = 120


class Problem(Reply):
    """`field` is the place in the request, such as `settings.min_words`, where that is known."""

    code: str
    message: str
    field: str | None = None


class Refusal(Reply):
    error: Problem


class RefusedError(errors.LiteraError):
    """The server itself turns a request down."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def describe(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, RefusedError):
        return error.status, Problem(code=error.code, message=str(error))
    if isinstance(error, RequestValidationError):
        return 422, _invalid(error.errors()[0])
    if isinstance(error, HTTPException):
        code = "not_found" if error.status_code == 404 else "bad_request"
        return error.status_code, Problem(code=code, message=f"{error.detail}: see /openapi.json.")
    for kind, (status, code) in _STATUSES.items():
        if isinstance(error, kind):
            return status, Problem(code=code, message=str(error))
    if isinstance(error, MemoryError):
        return 422, Problem(code="over_limit", message="There is not enough memory for this.")
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return 500, Problem(code="internal", message="Litera failed: its terminal has the details.")


def refusal(error: Exception) -> JsonResponse:
    status, problem = describe(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JsonResponse(Refusal(error=problem), status, headers)


def _invalid(fault: Mapping[str, Any]) -> Problem:
    field = ".".join(map(str, fault["loc"][1:]))[:_LONGEST_FIELD]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, errors.LiteraError):
        problem = describe(cause)[1]
        return Problem(code=problem.code, message=problem.message, field=field or None)
    if fault["type"] == "json_invalid" or not field:
        message = "The body must be a JSON object, sent as application/json."
        return Problem(code="bad_input", message=message)
    code = "over_limit" if fault["type"] in _OVER_LIMIT else "bad_input"
    return Problem(code=code, message=f"{field}: {fault['msg']}.", field=field)
