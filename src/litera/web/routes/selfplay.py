"""Having bots play with a bag: simulating and tuning."""

from collections.abc import Callable, Sequence
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera.bag import play
from litera.errors import LimitError
from litera.runs import Run
from litera.web.bag_source import Bag, BagSource, named_bag
from litera.web.limits import LIMITS
from litera.web.schemas import Body, Reply, Seed, Settings, Text
from litera.web.studio import Studio, starts
from litera.web.word_source import WordSource

router = APIRouter(prefix="/bag", tags=["bag"])


class PlayRequest(Body):
    """`rules` is a preset, or the id of an uploaded TOML file. Left out, they suit the bag."""

    words: WordSource = WordSource()
    rules: Text | None = None
    seed: Seed = None


class SimulateRequest(PlayRequest):
    """With no `bags`, the classic one plays."""

    bags: Annotated[tuple[BagSource, ...], Field(max_length=LIMITS.bags)] = ()
    settings: Annotated[play.SimulateSettings, Settings()] = Field(
        default_factory=play.SimulateSettings
    )


class TuneRequest(PlayRequest):
    bag: BagSource | None = None
    settings: Annotated[play.TuneSettings, Settings()] = Field(default_factory=play.TuneSettings)


class Estimate(Reply):
    """`error` is one standard error."""

    mean: float
    error: float | None


class LetterResult(Reply):
    letter: str
    drawn: float
    stuck: Estimate
    wait: Estimate
    effect: Estimate


class BagResult(Reply):
    """`figures` are those of `/api/info`, and `changes` are from the first bag's."""

    games: int
    figures: dict[str, Estimate]
    changes: dict[str, Estimate] | None
    letters: list[LetterResult]

    @classmethod
    def of(cls, result: play.BagResult) -> "BagResult":
        return cls.model_validate(result, from_attributes=True)


class Simulation(Reply):
    """It is not `complete` if the time limit cut the games short."""

    results: list[BagResult]
    seed: int
    complete: bool
    notes: list[str]


class Tuning(Reply):
    """`check` is how the old bag and the tuned one play on fresh seeds."""

    bag: Bag
    check: list[BagResult]
    seed: int
    complete: bool
    notes: list[str]


@router.post("/simulate", **starts(Simulation))
async def simulate_bags(request: Request, body: SimulateRequest) -> Response:
    """Two bots play the same deals with each bag."""
    studio = Studio.of(request)
    load_setups = _setups(studio, body, body.bags, body.settings.games)

    def work(run: Run) -> Simulation:
        setups = load_setups(run)
        played = play.simulate(setups, body.settings, seed=body.seed, run=run)
        return Simulation(
            results=[*map(BagResult.of, played.results)],
            seed=played.results[0].seed,
            complete=played.complete,
            notes=[*dict.fromkeys(note for setup in setups for note in setup.notes)],
        )

    return studio.start(work)


@router.post("/tune", **starts(Tuning))
async def tune_bag(request: Request, body: TuneRequest) -> Response:
    """Looks for counts and values that play better, within a budget of games."""
    studio = Studio.of(request)
    load_setups = _setups(studio, body, [body.bag] if body.bag else [], body.settings.games)

    def work(run: Run) -> Tuning:
        (setup,) = load_setups(run)
        tuned = play.tune(setup, body.settings, seed=body.seed, run=run)
        return Tuning(
            bag=Bag(**tuned.bag.to_json()),
            check=[BagResult.of(result) for check in tuned.checks[:1] for result in check.results],
            seed=tuned.seed,
            complete=tuned.complete,
            notes=[*setup.notes, *tuned.notes],
        )

    return studio.start(work)


def _setups(
    studio: Studio, body: PlayRequest, sources: Sequence[Bag | str], games: int
) -> Callable[[Run], list[play.Setup]]:
    """Refuses at once what it can, and returns the loading for a job to do."""
    if games > LIMITS.games:
        raise LimitError(
            "too_many_games",
            "`games` is at most {most:,} here, not {games:,}.",
            most=LIMITS.games,
            games=games,
        )
    choice, files = body.words.choice(studio.files), studio.files
    rules = body.rules and files.get_or_preset("rules", body.rules, play.PRESET_RULES)
    bags = [named_bag(source, files) for source in sources]
    return lambda run: play.load_setups(choice, bags=bags, rules=rules or None, run=run)
