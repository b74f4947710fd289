"""Building a pangram: the letters that a text uses, the next words and whole sentences."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from litera import pangram
from litera.errors import InputError
from litera.pangram.anagrams.of_text import without_own
from litera.pangram.problem import phrase_words
from litera.pangram.settings import DEFAULT_LIMIT, DEFAULT_SUGGESTIONS, Style
from litera.pangram.sources import choice_for, dictionary_for, language_of
from litera.pangram.tiles import Tiles, tiles_in
from litera.runs import Run, Runner
from litera.web.jobs import show_partial
from litera.web.limits import LIMITS
from litera.web.schemas import Body, Reply, Settings, Text
from litera.web.shared_grammar import read_grammar, with_shared_grammar
from litera.web.studio import Studio, answers, starts
from litera.web.word_source import WordSource
from litera.words import Alphabet, Lexicon
from litera.words.language import DEFAULT_LANGS
from litera.words.tiles import write_tile

router = APIRouter(prefix="/pangram", tags=["pangram"])

_LANG = DEFAULT_LANGS["pangram"]
_APOSTROPHES = "'’ʼ"
Limit = Annotated[int, Field(ge=1, le=LIMITS.results)]


class CheckRequest(Body):
    """`words` gives the alphabet. With `letters`, the text is checked against those tiles."""

    words: WordSource = WordSource()
    text: Text = ""
    letters: Text | None = None


class Piece(Reply):
    """What stands between two spaces, as it was written. An apostrophe parts no word."""

    text: str
    words: list[str]


class Check(Reply):
    """`words` are the text's, spelled in the `alphabet`, and `pieces` the same with the text's own
    case and punctuation. Both are null if it has `foreign` signs. `tiles` are those to use up."""

    perfect: bool
    missing: str
    repeated: str
    foreign: str
    length: int
    alphabet: list[str]
    lang: str | None
    tiles: list[str]
    words: list[str] | None
    pieces: list[Piece] | None


class SearchRequest(Body):
    """`own_words` false bans the words of `constraints.letters`, as `litera anagram` does."""

    words: WordSource = WordSource()
    ranking: Annotated[pangram.Ranking, Settings()] = Field(default_factory=pangram.Ranking)
    constraints: Annotated[pangram.Constraints, Settings(without=("memory",))] = Field(
        default_factory=pangram.Constraints
    )
    style: Style = pangram.Composing.style
    own_words: bool = True


class SuggestRequest(SearchRequest):
    """`limit` is for each part of speech."""

    limit: Limit = DEFAULT_SUGGESTIONS


class ComposeRequest(SearchRequest):
    """`finish` is a sentence to find other endings for."""

    limit: Limit = DEFAULT_LIMIT
    finish: Text = ""


class Suggestion(Reply):
    """`sentence` is the cheapest one with `word`, or null. `finish` are the other words to add."""

    word: str
    cost: float
    finish: list[str]
    sentence: str | None


class Suggestions(Reply):
    """`groups` are by part of speech. It is not `complete` if the time limit came first."""

    letters_left: str
    groups: dict[str, list[Suggestion]]
    notes: list[str]
    complete: bool


class Sentence(Reply):
    """`words` are in the order of `text`. `unused` are the spare letters that it leaves.

    One that is not `parsed` is a set of words in a plain ordering, and no sentence.
    """

    text: str
    words: list[str]
    cost: float
    unused: str
    parsed: bool


class Composition(Reply):
    """It is not `complete` if the time limit came first."""

    sentences: list[Sentence]
    notes: list[str]
    complete: bool


@router.post("/check", **answers(Check))
async def check_text(request: Request, body: CheckRequest) -> Response:
    """The letters that a text lacks and repeats."""
    studio = Studio.of(request)

    def work(run: Run) -> Check:
        alphabet = _alphabet(studio, _in_language_of(body.letters, body.words), run)
        found = pangram.check_pangram(body.text, alphabet, body.letters)
        pieces, words = None, None
        with suppress(InputError):
            pieces = _pieces(body.text, alphabet)
            words = [word for piece in pieces for word in piece.words]
        tiles = [*map(write_tile, alphabet.tiles)]
        return Check(
            **vars(found),
            perfect=found.perfect,
            alphabet=tiles,
            lang=alphabet.lang,
            tiles=[tiles[tile] for tile in tiles_in(body.letters, alphabet)],
            words=words,
            pieces=pieces,
        )

    return await studio.answer(request, work)


@router.post("/suggest", **starts(Suggestions))
async def suggest_words(request: Request, body: SuggestRequest) -> Response:
    """Next words, each with a sentence that it leads to."""

    def search(words: pangram.Dictionary, constraints: pangram.Constraints, run: Run) -> Reply:
        found = pangram.suggest(words, constraints, limit=body.limit, style=body.style, run=run)
        return Suggestions.model_validate(found, from_attributes=True)

    return _start(Studio.of(request), body, search)


@router.post("/compose", **starts(Composition))
async def compose_sentences(request: Request, body: ComposeRequest) -> Response:
    """The best perfect pangrams with the given words. The job's `partial` has the best so far."""
    settings = pangram.Composing(limit=body.limit, style=body.style, finish=body.finish)

    def show(best: Sequence[pangram.Sentence]) -> None:
        so_far = [Sentence.model_validate(each, from_attributes=True) for each in best]
        if so_far:
            show_partial(Composition(sentences=so_far, notes=[], complete=False))

    def search(words: pangram.Dictionary, constraints: pangram.Constraints, run: Run) -> Reply:
        found = pangram.compose(words, constraints, settings, run=run, on_best=show)
        return Composition.model_validate(found, from_attributes=True)

    return _start(Studio.of(request), body, search)


def _pieces(text: str, alphabet: Alphabet) -> list[Piece]:
    """A lone sign, such as a dash, goes with the word before it, or else with the first."""
    silent = dict.fromkeys(map(ord, alphabet.foreign_characters(_APOSTROPHES)))
    pieces: list[Piece] = []
    for written in text.split():
        words = [*map(alphabet.spell, phrase_words([written.translate(silent)], alphabet))]
        if pieces and not (words and pieces[-1].words):
            last = pieces.pop()
            written, words = f"{last.text} {written}", [*last.words, *words]
        pieces.append(Piece(text=written, words=words))
    return [piece for piece in pieces if piece.words]


def _start(
    studio: Studio,
    body: SearchRequest,
    search: Callable[[pangram.Dictionary, pangram.Constraints, Run], Reply],
) -> Response:
    source = _whole(_for_letters(body, studio))

    def work(run: Run) -> Reply:
        def rank(run: Run) -> pangram.Dictionary:
            dictionary = pangram.rank_words(_lexicon(studio, source, run), body.ranking, run=run)
            # Slow the first time, so it is shared and kept out of the search's time limit.
            read_grammar(dictionary, pangram.Composing.style, run, listed_only=True)
            return dictionary

        lexicon = _lexicon(studio, source, run)
        memo, key = studio.memo_for(source), ("ranked", source, body.ranking)
        if is_pangram := Tiles.of(body.constraints, lexicon.alphabet).is_pangram:
            dictionary = memo.get(key, rank, run)
        else:
            dictionary = dictionary_for(lexicon, body.constraints, Runner(run), body.ranking)
        constraints = _constraints(body, dictionary.alphabet)
        if not body.own_words:
            constraints = without_own(constraints, dictionary.alphabet)
        # Someone is watching this, so it gets every core.
        at_once = replace(run, jobs=None, time_limit=LIMITS.search_seconds)
        searching = partial(search, dictionary, constraints)
        if not is_pangram:
            return searching(at_once)
        return with_shared_grammar(searching, dictionary, body.style, memo, key, at_once)

    return studio.start(work)


def _in_language_of(letters: str | None, source: WordSource) -> WordSource:
    if letters is None or source.list or source.file or source.lang or source.alphabet:
        return source
    return source.model_copy(update={"lang": language_of(letters)})


def _for_letters(body: SearchRequest, studio: Studio) -> WordSource:
    """Where no list is named, the one that suits the request's letters."""
    source = _in_language_of(body.constraints.letters, body.words)
    if source.list or source.file:
        return source
    unmerged = source.model_copy(update={"also": ()}).choice(studio.files)
    chosen = choice_for(unmerged, body.constraints)
    return source.model_copy(update={"list": chosen.words, "family_safe": chosen.family_safe})


def _whole(source: WordSource) -> WordSource:
    """Forbidden words are banned instead of removed, so that a new one costs no new dictionary."""
    return source if source.forbid_forms else source.model_copy(update={"forbidden": ()})


def _constraints(body: SearchRequest, alphabet: Alphabet) -> pangram.Constraints:
    given = phrase_words(body.constraints.with_words, alphabet)
    forbidden = [
        word
        for word in body.words.forbidden
        if not alphabet.foreign_characters(word) and alphabet.scan(word) not in given
    ]
    without = [*body.constraints.without, *forbidden]
    return replace(body.constraints, without=without, memory=LIMITS.search_bytes)


def _lexicon(studio: Studio, source: WordSource, run: Run) -> Lexicon:
    def load(run: Run) -> Lexicon:
        return source.choice(studio.files, "isograms").load(
            "isograms", lang=_LANG, progress=run.progress
        )

    return studio.memo_for(source).get(("isograms", source), load, run)


def _alphabet(studio: Studio, source: WordSource, run: Run) -> Alphabet:
    source = _whole(source)
    choice = source.choice(studio.files)
    # A built-in list may first have to be derived, which its alphabet need not wait for.
    if listed := choice.builtin("isograms", _LANG):
        return choice.stated_alphabet() or Alphabet.of(listed.lang, choice.yo or "keep")
    return _lexicon(studio, source, run).alphabet
