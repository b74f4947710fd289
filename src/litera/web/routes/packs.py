"""Packs: paging, charts, clues, imports and exports. A pack is a stored file."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, RootModel

from litera import wheel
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
from litera.wheel.clues import ClueSettings, attach_clues
from litera.wheel.export import ExportSettings, export_pack
from litera.wheel.importing import ImportSettings, import_pack
from litera.wheel.pack import pack_text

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


class ImportRequest(Body):
    """`seed` is for the grids that must be laid out."""

    file: FileId
    settings: Annotated[ImportSettings, Settings()] = Field(default_factory=ImportSettings)
    seed: Annotated[int, Field(ge=0, lt=2**53)] = 0


class CluesRequest(Body):
    """`clues` is a list of words and their definitions."""

    pack: FileId
    clues: FileId
    settings: Annotated[ClueSettings, Settings()] = Field(default_factory=ClueSettings)


class NewPack(Reply):
    pack: StoredFile
    levels: int
    notes: list[str]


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


@router.post("/import", **starts(NewPack))
async def pack_import(request: Request, body: ImportRequest) -> Response:
    """Another game's levels, or an export, as a pack."""
    studio = Studio.of(request)
    file = studio.files.get(body.file)

    def work(run: Run) -> NewPack:
        imported = import_pack(file, body.settings, seed=body.seed, run=run)
        return _stored(studio, file.name, imported.levels, imported.notes)

    return studio.start(work)


@router.post("/clues", **starts(NewPack))
async def pack_clues(request: Request, body: CluesRequest) -> Response:
    """The pack with clues for its grid words."""
    studio = Studio.of(request)
    pack, clues = studio.files.get(body.pack), studio.files.get(body.clues)

    def work(run: Run) -> NewPack:
        clued = attach_clues(pack, clues, body.settings, run=run)
        return _stored(studio, pack.name, clued.levels, clued.notes)

    return studio.start(work)


def _stored(
    studio: Studio, name: str, levels: Sequence[wheel.Level], notes: Sequence[str]
) -> NewPack:
    pack = studio.files.put(f"{PurePath(name).stem}.jsonl", pack_text(levels).encode())
    return NewPack(pack=pack, levels=len(levels), notes=[*notes])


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
