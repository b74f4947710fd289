"""Every error as a status, a code for programs and a sentence for people."""

import logging
import math
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from litera import errors
from litera.messages import Message
from litera.web.schemas import JsonResponse, Reply


class ForbiddenError(errors.LiteraError):
    """The request is not from this machine's own page."""


class UnknownIdError(errors.LiteraError):
    """The server has no such file or job."""


class TooLargeError(errors.LiteraError):
    """A request's body is over its limit."""


class BusyError(errors.LiteraError):
    """The server has all the work that it takes."""


class StoppedError(errors.LiteraError):
    """The server is shutting down."""


# None stands for the error's own code.
_STATUSES: Mapping[type[Exception], tuple[int, str | None]] = {
    ForbiddenError: (403, None),
    UnknownIdError: (404, None),
    TooLargeError: (413, "over_limit"),
    BusyError: (429, "busy"),
    StoppedError: (503, None),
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
    """`code` is the kind of refusal, `reason` its exact cause, and `details` the message's values.

    `field` is the place in the request, such as `settings.min_words`, where that is known.
    """

    code: str
    reason: str
    message: str
    details: dict[str, Any]
    field: str | None = None


class Refusal(Reply):
    error: Problem


def describe(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, RequestValidationError):
        return 422, _invalid(error.errors()[0])
    if isinstance(error, HTTPException):
        code = "not_found" if error.status_code == 404 else "bad_request"
        message = Message("no_such_route", "{cause}: see /openapi.json.", cause=error.detail)
        return error.status_code, _problem(code, message)
    for kind, (status, named) in _STATUSES.items():
        if isinstance(error, kind) and isinstance(error, errors.LiteraError):
            return status, _problem(named or error.code, error.message, error.details)
    if isinstance(error, MemoryError):
        message = Message("out_of_memory", "There is not enough memory for this.")
        return 422, _problem("over_limit", message)
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    message = Message("internal", "Litera failed: its terminal has the details.")
    return 500, _problem("internal", message)


def refusal(error: Exception) -> JsonResponse:
    status, problem = describe(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JsonResponse(Refusal(error=problem), status, headers)


def _invalid(fault: Mapping[str, Any]) -> Problem:
    field = ".".join(map(str, fault["loc"][1:]))[:_LONGEST_FIELD]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, errors.LiteraError):
        return describe(cause)[1].model_copy(update={"field": field or None})
    if fault["type"] == "json_invalid" or not field:
        message = Message("bad_body", "The body must be a JSON object, sent as application/json.")
        return _problem("bad_input", message)
    code = "over_limit" if fault["type"] in _OVER_LIMIT else "bad_input"
    setting, limits = field.rpartition(".")[2], fault.get("ctx", {})
    if (most := limits.get("le", limits.get("max_length"))) is not None:
        message = Message(
            "field_over_limit", "`{field}` is over the limit of {most:,}.", field=setting, most=most
        )
    elif (least := limits.get("ge")) is not None:
        message = Message(
            "field_too_low", "`{field}` must be at least {least:,}.", field=setting, least=least
        )
    elif fault["type"] == "int_from_float":
        message = Message("field_not_whole", "`{field}` must be a whole number.", field=setting)
    else:
        message = Message("bad_field", "{fault}.", fault=fault["msg"], where=field, field=setting)
    return _problem(code, message).model_copy(update={"field": field})


def _problem(code: str, message: Message, details: Mapping[str, Any] | None = None) -> Problem:
    # JSON has no infinity, which a refused value may be.
    values = {
        name: str(value) if isinstance(value, float) and not math.isfinite(value) else value
        for name, value in (details or message.details).items()
    }
    return Problem(code=code, reason=message.code, message=message, details=values)
