"""Planning a pack."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera.rng import fresh_seed
from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.routes.levels import wheel_words
from litera.web.schemas import Body, Reply, Seed, Settings
from litera.web.studio import Studio, starts
from litera.web.word_source import WordSource
from litera.wheel import PlanSettings, plan_pack
from litera.wheel.pack import pack_text
from litera.wheel.planning.settings import COUNT

router = APIRouter(prefix="/wheel", tags=["wheel"])


class PlanRequest(Body):
    words: WordSource = WordSource()
    settings: Annotated[PlanSettings, Settings(without=("curve",))] = Field(
        default_factory=PlanSettings
    )
    count: Annotated[int, Field(ge=1, le=LIMITS.levels)] = COUNT
    seed: Seed = None


class Plan(Reply):
    """It is not `complete` if the time limit came first."""

    pack: StoredFile
    levels: int
    gap: int
    seed: int
    complete: bool
    notes: list[str]


@router.post("/plan", **starts(Plan))
async def plan_levels(request: Request, body: PlanRequest) -> Response:
    """A pack of levels in which words do not come back, as a stored file."""
    studio = Studio.of(request)
    seed = fresh_seed() if body.seed is None else body.seed

    def work(run: Run) -> Plan:
        words = wheel_words(studio, body.words, run)
        plan = plan_pack(words, body.settings, count=body.count, seed=seed, run=run)
        return Plan(
            pack=studio.files.put("pack.jsonl", pack_text(plan.levels).encode()),
            levels=len(plan.levels),
            gap=plan.gap,
            seed=seed,
            complete=plan.complete,
            notes=[*plan.notes],
        )

    return studio.start(work)
