"""The next level, by Solution 005."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field

from litera.errors import NoResultError, TimeLimitError
from litera.runs import Run
from litera.web.schemas import Body, JsonResponse, Reply, Seed, Settings, Texts
from litera.web.studio import Studio, answers
from litera.web.word_source import WordSource
from litera.wheel import GenerateSettings, Generator
from litera.wheel.settings import EFFORT
from litera.wheel.words import WheelWords

router = APIRouter(prefix="/wheel", tags=["wheel"])

_AT_ONCE = Run(time_limit=0.02)
_TRIES_FOR_A_FULL_WHEEL = 100
_USUAL = GenerateSettings()


class LevelRequest(Body):
    """`previous` has the grid words of the round before.

    A level's wheel loses the tiles that no word needs. `full_wheel` passes over a level that this
    leaves with fewer than `min_letters`, and lets a first level have the most frequent words if it
    cannot do without them.
    """

    words: WordSource = WordSource()
    settings: Annotated[GenerateSettings, Settings()] = Field(default_factory=lambda: _USUAL)
    previous: Texts = ()
    seed: Seed = None
    full_wheel: bool = False


class Placement(Reply):
    model_config = ConfigDict(extra="allow")

    word: str
    row: int
    col: int
    direction: Literal["across", "down"]
    clue: str | None = None


class Level(Reply):
    """Also one line of a pack file. Only planned levels have an id, a difficulty and settings."""

    model_config = ConfigDict(extra="allow")

    format: int
    letters: str
    rows: list[str]
    words: list[Placement]
    bonus: list[str]
    id: int | str | None = None
    difficulty: float | None = None
    alphabet: dict[str, str] | None = None
    settings: dict[str, Any] | None = None


def wheel_words(studio: Studio, source: WordSource, run: Run) -> WheelWords:
    if source.forbidden:
        return wheel_words(studio, source.unforbidden(), run).without(source.choice(studio.files))

    def load(run: Run) -> WheelWords:
        choice = source.choice(studio.files, "familiar")
        return WheelWords.of(choice, source.bonus_list, run.progress)

    return studio.memo.get(("wheel", source), load, run)


@router.post("/next", **answers(Level))
async def next_level(request: Request, body: LevelRequest) -> Response:
    """A level with few of the previous round's words. The same seed gives the same level."""
    studio, key = Studio.of(request), (body.words, body.settings)
    # A usual level takes less time than starting a job does. A first one may simulate.
    is_usual = body.previous and (body.settings.effort or 0) <= EFFORT
    if is_usual and (generator := studio.generators.ready(key)):
        with suppress(TimeLimitError):
            return JsonResponse(await studio.briefly(lambda: _level(generator, body, _AT_ONCE)))

    def work(run: Run) -> Level:
        def build(run: Run) -> Generator:
            return Generator(wheel_words(studio, body.words, run), body.settings)

        generator = studio.generators.get(key, build, run)
        if body.previous or not body.full_wheel:
            return Level(**_level(generator, body, run))
        with suppress(NoResultError):
            return Level(**_level(generator, body, run))
        # A first level shuns the most frequent words, and a small wheel spells few others.
        any_word = tuple(wheel_words(studio, body.words, run).grid.words[:1])
        return Level(**_level(generator, body.model_copy(update={"previous": any_word}), run))

    return await studio.answer(request, work)


def _level(generator: Generator, body: LevelRequest, run: Run) -> dict[str, Any]:
    fewest = generator.settings.shape.min_letters if body.full_wheel else 0
    for tried in range(_TRIES_FOR_A_FULL_WHEEL):
        seed = None if body.seed is None else body.seed + tried
        level = generator.next_level(body.previous, seed=seed, run=run)
        if len(level.tiles) >= fewest:
            return level.to_json()
    raise NoResultError(
        "no_full_wheel",
        "No level's words needed {count:# letter|# letters}: lower `min_letters`.",
        count=fewest,
    )
