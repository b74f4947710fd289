"""The routes, the guard and the static files, put together."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Scope

from litera import __version__
from litera.errors import LiteraError
from litera.messages import Wording, caption, translated_langs
from litera.web.guards import Guard
from litera.web.refusals import Refusal, refusal
from litera.web.routes import ROUTERS
from litera.web.studio import Studio
from litera.wheel import player

STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app() -> FastAPI:
    """An ASGI application with files and jobs of its own.

    >>> "/api/wheel/next" in create_app().openapi()["paths"]
    True
    """
    app = FastAPI(
        title="Litera",
        version=__version__,
        summary="Letter-wheel crosswords, tile bags and perfect pangrams.",
        # These two pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        responses={"4XX": {"model": Refusal, "description": "A refusal"}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.studio = Studio()
    app.add_middleware(Guard)
    for kind in (LiteraError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for router in ROUTERS:
        app.include_router(router, prefix="/api")
    app.add_api_route("/", _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", _Files(directory=STATIC))
    app.mount("/player", _Files(directory=player.FOLDER))
    return app


class _Files(StaticFiles):
    """Only what a page needs, and with fixed types: Windows may call a script text/plain."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if (media_type := _MEDIA_TYPES.get(Path(path).suffix)) is None:
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers["content-type"] = f"{media_type}; charset=utf-8"
        return response


def _page() -> HTMLResponse:
    # With no script to ask for the reader's language, this is said in all of them.
    said = [Wording(lang)(caption("The studio needs JavaScript.")) for lang in translated_langs()]
    return HTMLResponse((STATIC / "index.html").read_text("utf-8").format(no_script=" ".join(said)))


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(error)
