"""The pack editor. Each change stores a new pack, so to undo it is to go back to the earlier id."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera import wheel
from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.routes.levels import Level
from litera.web.routes.plan import Curve, GivenSettings
from litera.web.schemas import Body, FileId, Reply, Settings, Text, Texts
from litera.web.stored_packs import PackWork, store_pack, stored_pack
from litera.web.studio import Studio, answers
from litera.wheel.pack import lang_of
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.review import rarest_words
from litera.words.builtin import builtin_lists
from litera.words.choice import Words
from litera.words.merging import merged

router = APIRouter(prefix="/wheel", tags=["wheel"])


class MakeRequest(PackWork):
    """The wheel is `letters`, or one that spells `with_words`. A `pack` gives its language."""

    pack: FileId | None = None
    letters: Text | None = None
    with_words: Texts = ()
    settings: GivenSettings


class ChangeRequest(PackWork):
    pack: FileId
    settings: GivenSettings


class RepairRequest(ChangeRequest):
    """`accepted_list` is a built-in list's name or a file's id, whose words join `accepted`."""

    accepted_list: Text | None = None

    def all_accepted(self, studio: Studio) -> Words:
        name = self.accepted_list
        whole = studio.files.get_or_preset("accepted_list", name, builtin_lists()) if name else None
        accepted: Words = merged([self.accepted_file(), whole])
        return accepted


class EditRequest(ChangeRequest):
    """`level` is an id, or a number from 1 in a pack that has no ids."""

    level: int | Text
    edit: Annotated[wheel.LevelEdit, Settings()]


class Change(Reply):
    """`level` is as it now is, and `number` counts from 1. `removed` and `added` are grid words."""

    number: int
    message: str
    removed: list[str]
    added: list[str]
    keeps_wheel: bool
    level: Level


class Changed(Reply):
    """`numbers` has every level that changed, and `changes` the first of them, grids first."""

    pack: StoredFile
    summary: str
    numbers: list[int]
    changes: list[Change]
    notes: list[str]


class OutlineRequest(Body):
    pack: FileId


class Outline(Reply):
    """Each list has an item for each level. `settings` and `curve` are what new levels inherit."""

    lang: str | None
    settings: dict[str, Any]
    curve: Curve | None
    ids: list[int | str | None]
    letters: list[str]
    words: list[int]
    difficulty: list[float | None]
    chapters: list[int | None]
    dates: list[str | None]
    locked: list[bool]


class ReviewRequest(PackWork):
    """Words count from 1. With `containing`, only those that hold this text."""

    pack: FileId
    role: Literal["grid", "bonus"] = "grid"
    containing: Text = ""
    first: Annotated[int, Field(ge=1)] = 1
    count: Annotated[int, Field(ge=1, le=LIMITS.results)] = LIMITS.results


class UsedWord(Reply):
    """`zipf` is null for a word with no known frequency. `numbers` are the first of its levels."""

    word: str
    zipf: float | None
    uses: int
    numbers: list[int]


class Review(Reply):
    total: int
    words: list[UsedWord]


@router.post("/make", **answers(Level))
async def make_level(request: Request, body: MakeRequest) -> Response:
    """One level from these letters or words. `edit` puts such a level into a pack."""
    studio = Studio.of(request)

    def work(run: Run) -> Level:
        pack = stored_pack(studio, body.pack, run) if body.pack else None
        words, given = body.lists(studio, pack, run), (body.letters, body.with_words)
        level = wheel.make_level(*given, words, body.settings, seed=body.seed, run=run)
        return Level(**level.to_json())

    return await studio.answer(request, work)


@router.post("/edit", **answers(Changed))
async def edit_level(request: Request, body: EditRequest) -> Response:
    """The pack with one level changed, locked or unlocked."""
    studio = Studio.of(request)

    def work(run: Run) -> Changed:
        pack = stored_pack(studio, body.pack, run)
        edited = wheel.edit_level(
            pack.levels,
            body.level,
            body.edit,
            body.lists(studio, pack, run) if body.edit.changes_grid else None,
            body.settings,
            avoid=body.avoided(studio),
            seed=body.seed,
            run=run,
        )
        file = store_pack(studio, edited.levels, pack, run)
        return _changed(file, edited.change.message, [edited.change], edited.notes)

    return await studio.answer(request, work)


@router.post("/repair", **answers(Changed))
async def repair_pack(request: Request, body: RepairRequest) -> Response:
    """The pack without what `words` forbids, and with the `accepted` words as a bonus."""
    studio = Studio.of(request)

    def work(run: Run) -> Changed:
        pack = stored_pack(studio, body.pack, run)
        repair = wheel.repair_pack(
            pack.levels,
            body.words.choice(studio.files).forbidden,
            body.lists(studio, pack, run),
            body.settings,
            bonus_words=body.all_accepted(studio),
            avoid=body.avoided(studio),
            seed=body.seed,
            run=run,
        )
        file = store_pack(studio, repair.levels, pack, run)
        return _changed(file, repair.summary, repair.changes, repair.notes)

    return await studio.answer(request, work)


@router.post("/outline", **answers(Outline))
async def outline_pack(request: Request, body: OutlineRequest) -> Response:
    """A little about every level, for a chart or a table of contents."""
    studio = Studio.of(request)

    def work(run: Run) -> Outline:
        levels = stored_pack(studio, body.pack, run).levels
        settings = ExistingPack(levels, checked=False).last_settings()
        return Outline(
            lang=lang_of(levels),
            settings={k: v for k, v in settings.to_json().items() if not k.startswith("curve")},
            curve=Curve.of(settings.curve) if settings.curve else None,
            ids=[level.id for level in levels],
            letters=[level.letters for level in levels],
            words=[len(level.words) for level in levels],
            difficulty=[level.difficulty for level in levels],
            chapters=[level.chapter for level in levels],
            dates=[str(level.date) if level.date else None for level in levels],
            locked=[level.locked for level in levels],
        )

    return await studio.answer(request, work)


@router.post("/review", **answers(Review))
async def review_words(request: Request, body: ReviewRequest) -> Response:
    """Some of a pack's grid or bonus words, the rarest first."""
    studio = Studio.of(request)

    def work(run: Run) -> Review:
        pack = stored_pack(studio, body.pack, run)
        words = body.lists(studio, pack, run)
        text = words.alphabet.scan(body.containing.strip())
        used = rarest_words(pack.levels, words, body.role)
        used = [use for use in used if not text or text in words.alphabet.scan(use.word)]
        shown = [
            UsedWord(word=word, zipf=zipf, uses=len(levels), numbers=levels[: LIMITS.results])
            for word, zipf, levels in used[body.first - 1 :][: body.count]
        ]
        return Review(total=len(used), words=shown)

    return await studio.answer(request, work)


def _changed(
    pack: StoredFile, summary: str, changes: Sequence[wheel.Change], notes: Sequence[str]
) -> Changed:
    first = sorted(changes, key=lambda change: change.old.rows == change.new.rows)[: LIMITS.results]
    shown = [
        Change(
            number=change.number,
            message=change.message,
            removed=change.removed,
            added=change.added,
            keeps_wheel=change.keeps_wheel,
            level=Level(**change.new.to_json()),
        )
        for change in first
    ]
    numbers = [change.number for change in changes]
    return Changed(pack=pack, summary=summary, numbers=numbers, changes=shown, notes=[*notes])
