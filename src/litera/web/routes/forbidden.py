"""Finding the forbidden words in levels that are already made."""

from collections.abc import Collection, Sequence

from fastapi import APIRouter, Request, Response

from litera import wheel
from litera.runs import Run
from litera.web.routes.levels import wheel_words
from litera.web.schemas import Body, FileId, Reply, Texts
from litera.web.stored_packs import stored_pack
from litera.web.studio import Studio, answers
from litera.web.word_source import WordSource
from litera.words import Alphabet, WordChoice
from litera.words.blocklists import adult, never_used
from litera.words.reader.sifting import sift_words

router = APIRouter(prefix="/wheel", tags=["wheel"])


class ForbiddenRequest(Body):
    """The words to look `among`, or a `pack` to look in."""

    words: WordSource = WordSource()
    among: Texts = ()
    pack: FileId | None = None


class ForbiddenWords(Reply):
    """As the levels spell them."""

    words: list[str]


@router.post("/forbidden", **answers(ForbiddenWords))
async def find_forbidden(request: Request, body: ForbiddenRequest) -> Response:
    """The words that `forbidden`, `forbid_forms` and `family_safe` rule out, in any spelling."""
    studio = Studio.of(request)

    def work(run: Run) -> ForbiddenWords:
        if body.pack:
            levels = stored_pack(studio, body.pack, run).levels
            used = {word for level in levels for word in (*level.grid_words, *level.bonus)}
            alphabet = _alphabet_of(levels)
        else:
            whole = {"forbidden": (), "forbid_forms": False, "family_safe": False}
            alphabet = wheel_words(studio, body.words.model_copy(update=whole), run).alphabet
            used = set(body.among)
        return ForbiddenWords(words=_ruled_out(used, body.words.choice(studio.files), alphabet))

    return await studio.answer(request, work)


def _alphabet_of(levels: Sequence[wheel.Level]) -> Alphabet:
    if stated := next((level.alphabet for level in levels if level.alphabet), None):
        return stated
    guessed = WordChoice().with_language_of(" ".join(level.letters for level in levels))
    return Alphabet.of(str(guessed.lang))


def _ruled_out(words: Collection[str], choice: WordChoice, alphabet: Alphabet) -> list[str]:
    unwanted = [*(choice.forbidden_words(alphabet) or ())]
    if choice.family_safe:
        unwanted += never_used(alphabet) | adult(alphabet)
    if not (words and unwanted):
        return []
    used = sift_words(sorted(words), alphabet)
    return [used.words[place] for place in used.ids_like(unwanted)]
