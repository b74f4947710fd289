"""Planning a pack or more levels for one, and the curve that it follows."""

import datetime
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera import wheel
from litera.rng import fresh_seed
from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.schemas import Body, FileId, Reply, Settings, Text, Texts
from litera.web.stored_packs import PackWork, store_pack, stored_pack
from litera.web.studio import Studio, answers, starts
from litera.wheel import PlanSettings, plan_pack
from litera.wheel.planning.curve import MAX_STAGES, built_in_curve
from litera.wheel.planning.positions import Positions
from litera.wheel.planning.settings import COUNT
from litera.words import Alphabet
from litera.words.language import DEFAULT_LANGS

router = APIRouter(prefix="/wheel", tags=["wheel"])

GivenSettings = Annotated[
    PlanSettings, Settings(without=("curve",)), Field(default_factory=PlanSettings)
]


class Curve(Body):
    """Each stage has a `level`, and the fields of a curve file's stage."""

    stages: Annotated[list[dict[Text, int | float]], Field(max_length=MAX_STAGES)]
    repeat: int | Literal["week"] | None = None

    @classmethod
    def of(cls, curve: wheel.Curve) -> "Curve":
        return cls(stages=list(map(dict, curve.stages)), repeat=curve.repeat)


class Shaping(Body):
    """`curve` is the curve itself, or the id of a TOML file."""

    settings: GivenSettings
    curve: Curve | FileId | None = None
    count: Annotated[int, Field(ge=1, le=LIMITS.levels)] = COUNT
    start_date: datetime.date | None = None

    def with_curve(self, studio: Studio) -> PlanSettings:
        if self.curve is None:
            return self.settings
        if isinstance(self.curve, str):
            return replace(self.settings, curve=wheel.Curve.read(studio.files.get(self.curve)))
        return replace(self.settings, curve=wheel.Curve(self.curve.stages, self.curve.repeat))


class PlanRequest(Shaping, PackWork):
    """With `extend`, `count` levels are added to that pack. Each word of `feature` is in a grid."""

    extend: FileId | None = None
    feature: Texts = ()


class Plan(Reply):
    """`added` of its `levels` are new. It is not `complete` if the time limit came first."""

    pack: StoredFile
    levels: int
    added: int
    gap: int
    keyword_wheels_left: int | None
    seed: int
    complete: bool
    notes: list[str]


class CurveRequest(Shaping):
    lang: Text = DEFAULT_LANGS["wheel"]


class CurveChart(Reply):
    """`curve` is the given one, or else the built-in one, and `toml` its file. The lists have what
    each level is asked for, or for `difficulty` what that should give."""

    curve: Curve
    toml: str
    tiles: list[int]
    words: list[int]
    zipf: list[float]
    difficulty: list[float]


@router.post("/plan", **starts(Plan))
async def plan_levels(request: Request, body: PlanRequest) -> Response:
    """A pack of levels in which words do not come back, as a stored file."""
    studio = Studio.of(request)
    seed = fresh_seed() if body.seed is None else body.seed

    def work(run: Run) -> Plan:
        earlier = stored_pack(studio, body.extend, run) if body.extend else None
        plan = plan_pack(
            body.lists(studio, earlier, run),
            body.with_curve(studio),
            count=body.count,
            extend=earlier.levels if earlier else None,
            feature=body.feature or None,
            avoid=body.avoided(studio),
            start_date=body.start_date,
            seed=seed,
            run=run,
        )
        return Plan(
            pack=store_pack(studio, plan.levels, earlier, run),
            levels=len(plan.levels),
            added=plan.added,
            gap=plan.gap,
            keyword_wheels_left=plan.keyword_wheels_left,
            seed=seed,
            complete=plan.complete,
            notes=[*plan.notes],
        )

    return studio.start(work)


@router.post("/curve", **answers(CurveChart))
async def chart_curve(request: Request, body: CurveRequest) -> Response:
    """What a pack's levels would be asked for, without planning them."""
    studio = Studio.of(request)

    def work(run: Run) -> CurveChart:
        settings, lang = body.with_curve(studio), Alphabet.of(body.lang).lang
        positions = Positions.after((), body.count, settings.chapter, body.start_date)
        targets = [
            settings.target(at.number, lang, at.date, at.step_in_chapter).aimed()
            for at in map(positions.at, range(body.count))
        ]
        curve = settings.curve or built_in_curve(lang)
        return CurveChart(
            curve=Curve.of(curve),
            toml=curve.to_toml(),
            tiles=[target.shape.max_letters for target in targets],
            words=[target.shape.max_words for target in targets],
            zipf=[target.zipf for target in targets],
            difficulty=[round(target.difficulty, 1) for target in targets],
        )

    return await studio.answer(request, work)
