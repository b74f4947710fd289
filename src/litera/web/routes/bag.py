"""Designing a bag, drawing from it and saving it."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera import bag as bags
from litera.bag.word_lists import words_in_tiles
from litera.errors import SettingsError
from litera.runs import Run
from litera.web.bag_source import Bag, BagSource, Tile, bag_of
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.schemas import Body, Reply, Seed, Settings, Text
from litera.web.studio import Studio, answers
from litera.web.word_source import WordSource
from litera.words import Lexicon, WordChoice
from litera.words.language import DEFAULT_LANGS

router = APIRouter(prefix="/bag", tags=["bag"])

_SUFFIXES = {"magpie": "magpie.csv", "macondo": "macondo.csv", "quackle": "quackle_alphabet"}


class DesignRequest(Body):
    """`compare` may also be `classic` or `none`. `counts` and `values` are edits, by letter."""

    words: WordSource = WordSource()
    settings: Annotated[bags.DesignSettings, Settings()] = Field(
        default_factory=bags.DesignSettings
    )
    compare: BagSource = "classic"
    counts: dict[Text, int] = Field(default_factory=dict)
    values: dict[Text, int] = Field(default_factory=dict)


class DesignedLetter(Tile):
    exact: float
    flags: list[str]


class Design(Reply):
    """`letters` are as they were designed, and `bag` is with the edits."""

    bag: Bag
    letters: list[DesignedLetter]
    compared: Bag | None
    compared_name: str | None
    notes: list[str]


class DrawRequest(Body):
    """A new game's `bag`, or the `state` that the game's last draw returned."""

    bag: BagSource | None = None
    infinite: bool = False
    seed: Seed = None
    state: dict[str, Any] | None = None
    count: Annotated[int, Field(ge=0, le=LIMITS.draw)] = 1


class Draw(Reply):
    """`?` is a blank. `left` is null for an infinite bag. `state` foretells the draws."""

    tiles: list[str]
    left: int | None
    state: dict[str, Any]
    notes: list[str]


class BagFile(StoredFile):
    notes: list[str]


class BagExportRequest(Body):
    bag: BagSource
    format: Annotated[Text, Field(json_schema_extra={"enum": [*bags.BAG_FORMATS]})] = "json"


def bag_words(studio: Studio, source: WordSource, run: Run) -> Lexicon:
    def load(run: Run) -> Lexicon:
        choice = source.choice(studio.files)
        if source.forbidden:
            whole = bag_words(studio, source.unforbidden(), run)
            choice = WordChoice(
                words=whole, forbidden=choice.forbidden, forbid_forms=source.forbid_forms
            )
        return choice.load(lang=DEFAULT_LANGS["bag"], run=run)

    return studio.memo_for(source).get(("bag", source), load, run)


@router.post("/draw", **answers(Draw))
async def draw_tiles(request: Request, body: DrawRequest) -> Response:
    """Draws tiles for one game. The server remembers nothing of it."""
    studio = Studio.of(request)

    def work(run: Run) -> Draw:
        if (body.bag is None) == (body.state is None):
            raise SettingsError(
                "bag_or_state", 'Give "bag" for a new game, or "state" to go on with one.'
            )
        if body.bag is None:
            if body.infinite or body.seed is not None:
                raise SettingsError(
                    "state_has_seed", '"infinite" and "seed" are for a new game: "state" has both.'
                )
            game = bags.restore_bag(body.state)
        else:
            kind = bags.InfiniteBag if body.infinite else bags.FiniteBag
            game = kind(bag_of(body.bag, studio.files), seed=body.seed)
        tiles = game.draw(body.count)
        left = len(game) if isinstance(game, bags.FiniteBag) else None
        return Draw(tiles=tiles, left=left, state=game.to_json(), notes=[*game.bag.notes])

    return await studio.answer(request, work)


@router.post("/design", **answers(Design))
async def design_bag(request: Request, body: DesignRequest) -> Response:
    """Counts and values for a word list, beside those of another bag."""
    studio = Studio.of(request)

    def work(run: Run) -> Design:
        def count(run: Run) -> bags.LetterStatistics:
            return bags.LetterStatistics.of(bag_words(studio, body.words, run))

        statistics = studio.memo_for(body.words).get(("statistics", body.words), count, run)
        compare: bags.Bag | str = str(body.compare)
        if compare not in ("classic", "none"):
            compare = bag_of(body.compare, studio.files, statistics.alphabet)
            tiles, spoken = compare.alphabet, statistics.alphabet

            def recount(run: Run) -> bags.LetterStatistics:
                choice = body.words.choice(studio.files)
                return bags.LetterStatistics.of(words_in_tiles(choice, tiles, spoken, run.progress))

            if tiles != spoken:
                statistics = studio.memo_for(body.words).get(
                    ("statistics", body.words, tiles), recount, run
                )
        design = bags.design_bag(statistics, body.settings, compare=compare)
        compared = design.compared
        return Design(
            bag=Bag(**design.bag.edited(counts=body.counts, values=body.values).to_json()),
            letters=design.to_json()["tiles"],
            compared=Bag(**compared.to_json()) if compared else None,
            compared_name=compared.name if compared else None,
            notes=[*design.notes],
        )

    return await studio.answer(request, work)


@router.post("/export", **answers(BagFile))
async def export_bag(request: Request, body: BagExportRequest) -> Response:
    """The bag as a file to download, in one of the `bag_formats` of `/api/info`."""
    studio = Studio.of(request)

    def work(run: Run) -> BagFile:
        bag, suffix = bag_of(body.bag, studio.files), _SUFFIXES.get(body.format, body.format)
        stored = studio.files.put(f"bag.{suffix}", bags.export_bag(bag, body.format))
        return BagFile(**dict(stored), notes=[*bag.notes])

    return await studio.answer(request, work)
