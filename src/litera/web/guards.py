"""Keeps other sites' pages out, and bodies within their limits."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from litera.messages import Wording, translated_langs
from litera.web.limits import LIMITS, MEGABYTE
from litera.web.refusals import ForbiddenError, TooLargeError, refusal
from litera.web.wording import PAGE_HEADER, page_wording, wording

UPLOAD_PATH = "/api/files"

# Any port will do, so that a tunnel works: a rebound DNS name is told by the name.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_POLICY = b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    # Without it, a browser would go on running the scripts of an older Litera.
    (b"cache-control", b"no-cache"),
]


class Guard:
    """ASGI middleware. It reads the whole body first, so a route never sees half of one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        headers = Headers(scope=scope)
        lang = headers.get(PAGE_HEADER)
        wording.set(page_wording(lang) if lang in translated_langs() else Wording())
        try:
            _check_sender(headers, scope["path"])
            unread = [await _whole_body(receive, headers, scope["path"])]
        except (ForbiddenError, TooLargeError) as error:
            return await refusal(error)(scope, receive, send_with_headers)
        return await self._app(scope, receive_again, send_with_headers)


def _check_sender(headers: Headers, path: str) -> None:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        raise ForbiddenError("foreign_host", "Open the studio as 127.0.0.1 or localhost.")
    is_foreign = headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower()
    # A picture or a script on another site is fetched with no Origin. A link may lead to the page.
    is_embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site") and path != "/"
    if is_foreign or is_embedded:
        raise ForbiddenError("foreign_origin", "The studio answers only its own page.")


async def _whole_body(receive: Receive, headers: Headers, path: str) -> Message:
    is_upload = path == UPLOAD_PATH
    limit = LIMITS.upload_bytes if is_upload else LIMITS.json_bytes
    stated = headers.get("content-length", "")
    chunks, size = [], 0
    while size <= limit and not (stated.isdecimal() and int(stated) > limit):
        message = await receive()
        if message["type"] != "http.request":
            return message
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if not message.get("more_body"):
            if size <= limit:
                return {"type": "http.request", "body": b"".join(chunks)}
            break
    raise TooLargeError(
        "body_too_large",
        "What was sent is over the limit of {megabytes} MB.",
        megabytes=limit // MEGABYTE,
    )
