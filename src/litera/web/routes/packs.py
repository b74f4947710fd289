"""Packs: planning, paging, charts and exports. A pack is a stored file."""

from pathlib import PurePath
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, RootModel

from litera.messages import SOURCE_LANG
from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.routes.levels import Level
from litera.web.schemas import Body, FileId, Lang, Reply, Settings
from litera.web.stored_packs import stored_pack
from litera.web.studio import Studio, answers, starts
from litera.wheel import schema
from litera.wheel.audit import audit_pack
from litera.wheel.audit.charts import audit_charts
from litera.wheel.export import ExportSettings, export_pack

router = APIRouter(prefix="/wheel", tags=["wheel"])


class PageRequest(Body):
    """Levels count from 1."""

    pack: FileId
    first: Annotated[int, Field(ge=1)] = 1
    count: Annotated[int, Field(ge=1, le=LIMITS.results)] = LIMITS.results


class Page(Reply):
    total: int
    levels: list[Level]


class AuditRequest(Body):
    """`lang` and `width` are those of the charts."""

    pack: FileId
    lang: Lang = SOURCE_LANG
    width: Annotated[int, Field(ge=200, le=4000)] = 480


class Fault(Reply):
    kind: str
    message: str
    line: int | None


class Audit(Reply):
    """`faults` are the first of `fault_count`. `charts` are SVG documents, by name."""

    levels: int
    fault_count: int
    faults: list[Fault]
    r1: float
    r10: float
    r50: float
    r100: float
    gap: int | None
    distinct_words: int
    fill: float
    crossings: float
    words_a_level: float
    charts: dict[str, str]


class LevelSchema(RootModel[dict[str, Any]]):
    """A JSON Schema, draft 2020-12."""


class ExportRequest(Body):
    pack: FileId
    settings: Annotated[ExportSettings, Settings()]


@router.post("/levels", **answers(Page))
async def pack_levels(request: Request, body: PageRequest) -> Response:
    """Some of a pack's levels."""
    studio = Studio.of(request)

    def work(run: Run) -> Page:
        levels = stored_pack(studio, body.pack, run).levels
        shown = levels[body.first - 1 :][: body.count]
        return Page(total=len(levels), levels=[Level(**level.to_json()) for level in shown])

    return await studio.answer(request, work)


@router.post("/audit", **answers(Audit))
async def pack_audit(request: Request, body: AuditRequest) -> Response:
    """A pack's faults, figures and charts."""
    studio = Studio.of(request)

    def work(run: Run) -> Audit:
        file = studio.files.get(body.pack)
        audit = studio.memo.get(("audit", body.pack), lambda run: audit_pack(file, run=run), run)
        figures, charts = audit.to_json(), audit_charts(audit, lang=body.lang)
        return Audit(
            **figures | {"faults": figures["faults"][: LIMITS.results]},
            fault_count=len(audit.faults),
            charts={name: chart.svg(body.width) for name, chart in charts.items()},
        )

    return await studio.answer(request, work)


@router.get("/schema")
async def level_schema() -> LevelSchema:
    """The JSON Schema of a level."""
    return LevelSchema(schema.level_schema())


@router.post("/export", **starts(StoredFile))
async def pack_export(request: Request, body: ExportRequest) -> Response:
    """The result is a file to download; for ipuz, SVG and JSON, a zip archive.

    It is named after `title`. `lang` is one of the `export_langs` in `/info`.
    """
    studio = Studio.of(request)
    pack = studio.files.get(body.pack)
    name = body.settings.file_name(PurePath(pack.name).stem)
    return studio.start(
        lambda run: studio.files.put(name, export_pack(pack, body.settings, run=run))
    )
