"""Having bots play with a bag: simulating, tuning and a whole study."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera.bag import play
from litera.bag.play.reports.verdict import gains
from litera.bag.play.selfplay.settings import VocabularySize
from litera.errors import LimitError
from litera.messages import caption
from litera.runs import Run
from litera.web.bag_source import Bag, BagSource, named_bag
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.schemas import Body, Lang, Reply, Seed, Settings, Text
from litera.web.studio import Studio, starts
from litera.web.word_source import WordSource
from litera.web.wording import wording

router = APIRouter(prefix="/bag", tags=["bag"])


class PlayRequest(Body):
    """`rules` is a preset, or the id of an uploaded TOML file. Left out, they suit the bag, and
    with `as_played` Erudit's are those of its app."""

    words: WordSource = WordSource()
    rules: Text | None = None
    as_played: bool = False
    seed: Seed = None


@dataclass(frozen=True, kw_only=True)
class SimulateSettings(play.SimulateSettings):
    """`games` are for each bag. An `opponent`, or a vocabulary of so many common words, makes a
    duel, in which each deal is played from both seats."""

    # Never a list's name, which would be a path on the server.
    vocabulary: VocabularySize | None = None
    opponent_vocabulary: VocabularySize | None = None


class SimulateRequest(PlayRequest):
    """With no `bags`, the classic one plays. `names` are what the verdict calls them."""

    bags: Annotated[tuple[BagSource, ...], Field(max_length=LIMITS.bags)] = ()
    names: Annotated[tuple[Text, ...], Field(max_length=LIMITS.bags)] = ()
    settings: Annotated[SimulateSettings, Settings()] = Field(default_factory=SimulateSettings)


class TuneRequest(PlayRequest):
    bag: BagSource | None = None
    settings: Annotated[play.TuneSettings, Settings()] = Field(default_factory=play.TuneSettings)


class StudyRequest(PlayRequest):
    """The first of the `bags` is the present one, and any others are rivals. The page is in
    `report_lang`, or else in the language of the reply."""

    as_played: bool = True
    bags: Annotated[tuple[BagSource, ...], Field(max_length=LIMITS.bags)] = ()
    names: Annotated[tuple[Text, ...], Field(max_length=LIMITS.bags)] = ()
    report_lang: Lang | None = None
    settings: Annotated[play.StudySettings, Settings()] = Field(default_factory=play.StudySettings)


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
    """`figures` are those of `/api/info`, with a duel's `bot_wins`. `changes` are from the
    first bag's, and `gains` are those that the verdict counts: 1 for better, -1 for worse."""

    games: int
    figures: dict[str, Estimate]
    changes: dict[str, Estimate] | None
    gains: dict[str, int] = Field(default_factory=dict)
    letters: list[LetterResult]

    @classmethod
    def all_of(cls, played: play.Simulation) -> list["BagResult"]:
        return [
            cls.model_validate(result, from_attributes=True).model_copy(
                update={"gains": gains(result, played.results[0])}
            )
            for result in played.results
        ]


class Simulation(Reply):
    """It is not `complete` if the time limit cut the games short. The paragraphs of `verdict` say
    which bag is better, and how surely."""

    verdict: list[str]
    results: list[BagResult]
    seed: int
    complete: bool
    notes: list[str]


class LetterChange(Reply):
    """One that is not `firm` may be noise."""

    letter: str
    figure: str
    old: int
    new: int
    firm: bool


class Step(Reply):
    """A tile that changes its letter. `buys` is what that adds to the steps before."""

    removed: str
    added: str
    firm: bool
    buys: dict[str, Estimate]
    after: dict[str, Estimate]


class Tuning(Reply):
    """`check` is how the old bag and the tuned one play on fresh seeds."""

    bag: Bag
    verdict: list[str]
    changes: list[LetterChange]
    steps: list[Step]
    check: list[BagResult]
    seed: int
    complete: bool
    notes: list[str]


class Study(Reply):
    """`report` is the page to download, and `bag` the best of those tried."""

    verdict: list[str]
    report: StoredFile
    bag: Bag
    seed: int
    complete: bool
    notes: list[str]


@router.post("/simulate", **starts(Simulation))
async def simulate_bags(request: Request, body: SimulateRequest) -> Response:
    """Two bots play the same deals with each bag."""
    studio = Studio.of(request)
    load_setups = _setups(studio, body, body.bags, body.settings.games)

    def work(run: Run) -> Simulation:
        setups = _named(load_setups(run), body.names)
        played = play.simulate(setups, body.settings, seed=body.seed, run=run)
        return Simulation(
            verdict=played.verdict,
            results=BagResult.all_of(played),
            seed=played.results[0].seed,
            complete=played.complete,
            notes=_notes(setups),
        )

    return studio.start(work)


@router.post("/tune", **starts(Tuning))
async def tune_bag(request: Request, body: TuneRequest) -> Response:
    """Looks for counts and values that play better, within a budget of games."""
    studio = Studio.of(request)
    load_setups = _setups(studio, body, [body.bag] if body.bag else [], body.settings.budget)

    def work(run: Run) -> Tuning:
        (setup,) = load_setups(run)
        tuned = play.tune(setup, _with_own_letters(body.settings, setup), seed=body.seed, run=run)
        return Tuning(
            bag=Bag(**tuned.bag.to_json()),
            verdict=[said for check in tuned.checks[:1] for said in _as_tuned(check).verdict],
            changes=[LetterChange(**vars(change)) for change in tuned.changes],
            steps=[Step(**step.to_json()) for step in tuned.steps],
            check=[result for check in tuned.checks[:1] for result in BagResult.all_of(check)],
            seed=tuned.seed,
            complete=tuned.complete,
            notes=[*setup.notes, *tuned.notes],
        )

    return studio.start(work)


@router.post("/study", **starts(Study))
async def study_bag(request: Request, body: StudyRequest) -> Response:
    """Designs, tunes and judges bags, and writes one page for a game's players."""
    studio, settings = Studio.of(request), body.settings
    load_setups = _setups(studio, body, body.bags, max(settings.games, settings.tuning_games))

    def work(run: Run) -> Study:
        setups = _named(load_setups(run), body.names)
        study = play.study(setups, settings, seed=body.seed, run=run)
        page = play.export_study(study, lang=body.report_lang or wording.get())
        return Study(
            verdict=study.verdict,
            report=studio.files.put("study.html", page),
            bag=Bag(**study.best.setup.bag.to_json()),
            seed=study.best.seed,
            complete=study.complete,
            notes=_notes(setups),
        )

    return studio.start(work)


def _named(setups: list[play.Setup], names: Sequence[str]) -> list[play.Setup]:
    named = [replace(setup, name=name) for setup, name in zip(setups, names, strict=False)]
    return [*named, *setups[len(named) :]]


def _as_tuned(check: play.Simulation) -> play.Simulation:
    """A bag that comes in a request has no name for a verdict to call it by."""
    (before, after), old, new = check.results, caption("Starting bag"), caption("Tuned bag")
    before = replace(before, setup=replace(before.setup, name=old))
    after = replace(after, setup=replace(after.setup, name=new), base=old)
    return replace(check, results=(before, after))


def _notes(setups: Sequence[play.Setup]) -> list[str]:
    return [*dict.fromkeys(note for setup in setups for note in setup.notes)]


def _with_own_letters(settings: play.TuneSettings, setup: play.Setup) -> play.TuneSettings:
    """A pin on a letter that the rules write as another, as Ё as Е, must not pin that other."""
    folded = {letter for letter, _ in setup.alphabet.rewrites}

    def own(pins: Mapping[str, int]) -> dict[str, int]:
        return {letter: number for letter, number in pins.items() if letter not in folded}

    return replace(settings, counts=own(settings.counts), values=own(settings.values))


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
    return lambda run: play.load_setups(
        choice, bags=bags, rules=rules or None, run=run, as_played=body.as_played
    )
