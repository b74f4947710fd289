"""What a list holds, and why a word is in it or not."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.limits import LIMITS
from litera.web.schemas import Body, Reply, Text
from litera.web.studio import Studio, answers
from litera.web.word_source import WordSource
from litera.web.wording import wording
from litera.words import explain_word, inspect_words

router = APIRouter(prefix="/words", tags=["words"])


class InspectRequest(Body):
    words: WordSource = WordSource()


class WhyRequest(InspectRequest):
    word: Text


class Example(Reply):
    line: int | None
    text: str


class Dropped(Reply):
    reason: str
    count: int
    examples: list[Example]


class PreviewRow(Reply):
    line: int
    cells: list[str]


class Preview(Reply):
    """The first rows as they were split, and the columns that were taken, from 1."""

    titles: list[str]
    rows: list[PreviewRow]
    column: int | None
    weight_column: int | None
    clue_column: int | None


class Inspection(Reply):
    """`sample` is a few words from all over the list."""

    name: str
    words: int
    entries: int
    lang: str | None
    alphabet: str
    encoding: str | None
    layout: str
    weight_kind: str | None
    clues: int
    merged: int
    skipped: list[Example]
    dropped: list[Dropped]
    preview: Preview | None
    notes: list[str]
    lengths: dict[str, int]
    letters: dict[str, int]
    sample: list[str]


class WordStatus(Reply):
    word: str
    list: str
    playable: bool
    reason: str


_SAMPLE = 18


@router.post("/inspect", **answers(Inspection))
async def inspect_list(request: Request, body: InspectRequest) -> Response:
    """What was read, guessed and dropped, with lengths and letter counts."""
    studio = Studio.of(request)

    def work(run: Run) -> Inspection:
        inspection = inspect_words(body.words.choice(studio.files), run=_patient(run))
        lexicon = inspection.reading.lexicon
        sample = lexicon.codes[:: -(-len(lexicon) // _SAMPLE)]
        return Inspection(**inspection.to_json(), sample=[*map(lexicon.alphabet.spell, sample)])

    return await studio.answer(request, work)


@router.post("/why", **answers(WordStatus))
async def why_word(request: Request, body: WhyRequest) -> Response:
    """Why a word is in the list or out of it."""
    studio = Studio.of(request)

    def work(run: Run) -> WordStatus:
        choice = body.words.choice(studio.files)
        return WordStatus(**explain_word(body.word, choice, run=_patient(run)).to_json())

    return await studio.answer(request, work)


@router.post("/dropped", **answers(StoredFile))
async def dropped_entries(request: Request, body: InspectRequest) -> Response:
    """Every dropped entry with its line and the reason, as a CSV file."""
    studio = Studio.of(request)

    def work(run: Run) -> StoredFile:
        inspection = inspect_words(
            body.words.choice(studio.files), run=_patient(run), examples=None
        )
        # The mark makes a spreadsheet read it as UTF-8.
        table = inspection.dropped_csv(wording.get()).encode("utf-8-sig", "replace")
        return studio.files.put("dropped.csv", table)

    return await studio.answer(request, work)


def _patient(run: Run) -> Run:
    """The first use of a built-in list derives it, which may outlast a request's time limit."""
    return replace(run, time_limit=LIMITS.job_seconds)
