"""Giving a pack's grid words their clues."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from litera.checks import Checked, check
from litera.errors import InputError
from litera.files import Source, Upload, read_source, source_name
from litera.messages import Message, caption
from litera.progress import no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.wheel.clues.senses import ClueWriter, Sense
from litera.wheel.clues.wordnet import WordNet
from litera.wheel.credits import credits_of
from litera.wheel.level import Level, Placement
from litera.wheel.pack import LevelList, Pack, lang_of, read_lines, tiles_of
from litera.words import Alphabet, WordChoice
from litera.words.alphabet import FOREIGN
from litera.words.language import language
from litera.words.reader.formats import entries_of
from litera.words.tiles import split_tiles, write_tile

Clues = Source | Mapping[str, str]
"""A list of words and definitions, a WordNet folder, or definitions by word."""

_STAGE = Message("finding_clues", "Finding clues")
_NAMED_WORDS = 8


@dataclass(frozen=True, kw_only=True)
class ClueSettings(Checked):
    """A word keeps the clue that it has, unless `replace_clues` is set. `credit` is a line that
    the definitions' licence asks for. The others say how a list is read, as in `WordChoice`."""

    replace_clues: bool = False
    credit: str = ""
    encoding: str | None = None
    column: str | int | None = None
    clue_column: str | int | None = None


@dataclass(frozen=True)
class CluedPack:
    """The words left with no clue are `unknown` to the source, or have only `unfit` definitions."""

    levels: Sequence[Level] = field(repr=False)
    clued: int
    unknown: tuple[str, ...] = field(repr=False)
    unfit: tuple[str, ...] = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)


def attach_clues(
    pack: Pack, clues: Clues, settings: ClueSettings | None = None, *, run: Run | None = None
) -> CluedPack:
    """The pack with a clue for each grid word that has a fit definition. Locked levels stay.

    A clue has no word of its answer's stem and none that the block lists keep out of grids. The
    answer itself becomes a blank. No two words of a level get the same clue.

    >>> from litera.wheel import Level, Placement
    >>> level = Level("ATE", ("TEA",), (Placement("TEA", 0, 0, "across"),))
    >>> attach_clues([level], {"tea": "a drink made from tea leaves"}).levels[0].words[0].clue
    'a drink made from ___ leaves'
    """
    settings, progress = ClueSettings.or_default(settings), reporter(run, no_progress)
    levels = [level for _, level in read_lines(pack).levels]
    alphabet = _alphabet_of(levels)
    writer = ClueWriter(alphabet)
    placed = [word for level in levels if not level.locked for word in level.words]
    wanted = dict.fromkeys(w.word for w in placed if settings.replace_clues or not w.clue)
    source = _open(clues, alphabet, writer, settings)
    found, unknown, unfit = dict[str, str](), list[str](), list[str]()
    beside: dict[str, list[Placement]] = {word: [] for word in wanted}
    for level in levels:
        for word in wanted.keys() & {w.word for w in level.words}:
            beside[word] += [w for w in level.words if w.word != word]
    for done, word in enumerate(wanted):
        progress(_STAGE, done, len(wanted))
        if FOREIGN in alphabet.scan(word) or not (senses := source.senses(word)):
            unknown.append(word)
            continue
        taken = [text for w in beside[word] for text in (found.get(w.word), w.clue) if text]
        if clue := writer.clue(alphabet.normalize(word), senses, taken):
            found[word] = clue
        else:
            unfit.append(word)
    credit = settings.credit or source.credit
    clued = LevelList(_clued(level, found, credit, settings.replace_clues) for level in levels)
    notes = [*source.notes, *_notes(levels, len(found), unknown, unfit, settings)]
    return CluedPack(clued, len(found), tuple(unknown), tuple(unfit), tuple(notes))


@dataclass(frozen=True)
class _Definitions:
    senses: Callable[[str], Sequence[Sense]]
    credit: str = ""
    notes: Sequence[str] = ()


def _open(
    clues: Clues, alphabet: Alphabet, writer: ClueWriter, settings: ClueSettings
) -> _Definitions:
    if isinstance(clues, Mapping):
        given = check("clues", clues, Mapping[str, str])
        return _Definitions(_by_word([*given], [*given.values()], alphabet))
    name = source_name(clues)
    if not isinstance(clues, Upload) and Path(clues).is_dir():
        wordnet = WordNet(Path(clues))
        # Languages share many short spellings, whose clues would all be wrong.
        if alphabet.lang and (lang := wordnet.lang()) not in (None, alphabet.lang):
            raise InputError(
                "clues_in_other_language",
                "The language of {name} is {theirs}, and that of the pack is {ours}.",
                name=name,
                theirs=language(lang).name,
                ours=language(alphabet.lang).name,
            )

        def senses(word: str) -> list[Sense]:
            return wordnet.senses("".join(split_tiles(alphabet.lowercase(word))), writer.jars)

        return _Definitions(senses, wordnet.credit)
    reading = WordChoice(
        encoding=settings.encoding, column=settings.column, clue_column=settings.clue_column
    )
    entries = entries_of(read_source(clues), replace(reading.hints("keep"), alphabet=alphabet))
    if not any(entries.clues or ()):
        raise InputError(
            "no_definitions",
            "{name} has no definitions: it needs a word and its definition on each line.",
            name=name,
        )
    notes = [caption("{name}: {doubt}.", name=name, doubt=doubt) for doubt, _ in entries.doubts]
    return _Definitions(_by_word(entries.texts, entries.clues or (), alphabet), notes=notes)


def _by_word(
    words: Sequence[str], definitions: Sequence[str], alphabet: Alphabet
) -> Callable[[str], Sequence[Sense]]:
    """A word's senses are on several lines, or have semicolons between them."""
    senses: dict[bytes, list[Sense]] = {}
    for code, definition in zip(alphabet.scan_all(words), definitions, strict=True):
        parts = [definition, *definition.split(";")[1:]]
        senses.setdefault(code, []).extend(Sense(part) for part in parts if part.strip())
    return lambda word: senses.get(alphabet.scan(word), ())


def _alphabet_of(levels: Sequence[Level]) -> Alphabet:
    if levels[0].alphabet is not None:
        return levels[0].alphabet
    if lang := lang_of(levels):
        return Alphabet.of(lang, "fold")
    return Alphabet.from_letters("".join(map(write_tile, sorted(tiles_of(levels)))))


def _clued(level: Level, clues: Mapping[str, str], credit: str, replacing: bool) -> Level:
    words = tuple(
        replace(word, clue=clues[word.word])
        if word.word in clues and (replacing or not word.clue)
        else word
        for word in level.words
    )
    if level.locked or words == level.words:
        return level
    credits = dict.fromkeys(filter(None, [*credits_of([level]), credit]))
    return replace(level, words=words, credits=tuple(credits))


def _notes(
    levels: Sequence[Level],
    clued: int,
    unknown: Sequence[str],
    unfit: Sequence[str],
    settings: ClueSettings,
) -> list[Message]:
    def some(words: Sequence[str]) -> list[str]:
        return [*words[:_NAMED_WORDS], *["…"] * (len(words) > _NAMED_WORDS)]

    had = {word.word for level in levels for word in level.words if word.clue}
    kept = 0 if settings.replace_clues else len(had)
    locked = sum(level.locked for level in levels)
    counted = [
        (True, Message("words_clued", "Words that got a clue: {count:,}.", count=clued)),
        (
            unknown,
            Message(
                "words_undefined",
                "Words with no definition: {count:,} ({words}).",
                count=len(unknown),
                words=some(unknown),
            ),
        ),
        (
            unfit,
            Message(
                "definitions_unfit",
                "Words whose definitions give them away, jar or repeat: {count:,} ({words}).",
                count=len(unfit),
                words=some(unfit),
            ),
        ),
        (kept, Message("clues_kept", "Words that kept their own clue: {count:,}.", count=kept)),
        (
            locked,
            Message(
                "locked_not_clued", "Locked levels, left as they are: {count:,}.", count=locked
            ),
        ),
    ]
    return [note for applies, note in counted if applies]
