"""Importing a whole file, with an account of all that was assumed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from litera.checks import Checked
from litera.errors import InputError
from litera.files import Source
from litera.messages import Message, caption
from litera.progress import no_progress
from litera.rng import Rng
from litera.runs import Run
from litera.runs.runner import reporter
from litera.wheel.importing.fields import ForeignLevel, Note, read_level
from litera.wheel.importing.files import level_records
from litera.wheel.importing.levels import convert_level
from litera.wheel.level import Level
from litera.wheel.pack import LevelList
from litera.words import Alphabet, WordChoice
from litera.words.language import language, language_codes
from litera.words.reader.guessing import guess_language
from litera.words.tiles import split_tiles, upper_partner, write_tile

Faulty = Literal["stop", "skip", "lay-out"]

_STAGE = Message("importing_levels", "Importing levels")
_NAMED = 10


@dataclass(frozen=True, kw_only=True)
class ImportSettings(Checked):
    """Without `lang` or `alphabet`, the language is guessed. `faulty` says what becomes of a
    level that cannot be played: it stops the import, is skipped, or has its words laid out anew."""

    lang: str | None = None
    alphabet: str | None = None
    encoding: str | None = None
    faulty: Faulty = "stop"


@dataclass(frozen=True, repr=False)
class ImportedPack:
    """`notes` say everything that was assumed, changed or left out."""

    levels: Sequence[Level]
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<ImportedPack: {len(self.levels):,} levels, {len(self.notes):,} notes>"


def import_pack(
    source: Source, settings: ImportSettings | None = None, *, seed: int = 0, run: Run | None = None
) -> ImportedPack:
    """The levels of a file, a folder or a zip archive. `seed` is for grids that must be laid out.

    >>> from litera.words import Upload
    >>> file = Upload("old.json", b'{"levels": [{"letters": "tca", "grid": ["c#", "at", "t#"]}]}')
    >>> import_pack(file, ImportSettings(lang="en")).levels[0].grid_words
    ('CAT', 'AT')
    """
    settings, progress = ImportSettings.or_default(settings), reporter(run, no_progress)
    records, account = level_records(source, settings.encoding), _Account(settings.faulty)
    read: dict[int, ForeignLevel] = {}
    for number, (place, value) in enumerate(records, 1):
        with account.guarding(place):
            read[number] = read_level(value, partial(account.add, number))
    alphabet = _alphabet(list(read.values()), settings, account.general.append)
    levels = []
    for number, foreign in read.items():
        progress(_STAGE, number - 1, len(records))
        with account.guarding(records[number - 1][0]):
            note, rng = partial(account.add, number), Rng(seed, "import", number)
            levels.append(convert_level(foreign, alphabet, settings.faulty == "lay-out", note, rng))
    if not levels:
        raise account.skipped[0]
    return ImportedPack(_with_ids(levels, account.general.append), account.notes(len(records)))


@dataclass
class _Account:
    faulty: Faulty
    general: list[Message] = field(default_factory=list)
    skipped: list[InputError] = field(default_factory=list)
    levels: dict[Message, dict[int, None]] = field(default_factory=dict)

    def add(self, number: int, assumption: Message) -> None:
        self.levels.setdefault(assumption, {})[number] = None

    @contextmanager
    def guarding(self, place: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.faulty == "skip":
                self.skipped.append(error.at(place))
                return
            raise InputError(
                "level_not_imported",
                "{fault} `faulty=skip` leaves such levels out; `faulty=lay-out` "
                "replaces a faulty grid.",
                fault=error.message,
                where=place,
            ) from None

    def notes(self, count: int) -> tuple[str, ...]:
        def where(numbers: Sequence[int]) -> Message:
            if len(numbers) == count:
                return caption("Every level")
            if len(numbers) == 1:
                return caption("Level {number}", number=numbers[0])
            shown = [*map(str, numbers[:_NAMED]), *["…"] * (len(numbers) > _NAMED)]
            return caption(
                "{count:# level|# levels} ({numbers})", count=len(numbers), numbers=shown
            )

        assumed = (
            Message("import_assumed", "{what}.", what=what, where=where([*numbers]))
            for what, numbers in self.levels.items()
        )
        skipped = (
            Message("level_skipped", "Skipped {fault}", fault=e.message) for e in self.skipped
        )
        return (*self.general, *assumed, *skipped)


def _alphabet(levels: Sequence[ForeignLevel], settings: ImportSettings, note: Note) -> Alphabet:
    texts = [word.text for level in levels for word in level.words]
    texts = texts or [
        w for level in levels for row in level.rows for w in re.findall(r"[^\W\d_]+", "".join(row))
    ]
    tiles = {
        tile
        for level in levels
        for tile in level.tiles or split_tiles("".join(w.text for w in level.words))
    }
    tiles = tiles or set("".join(texts))
    alphabet = WordChoice(lang=settings.lang, alphabet=settings.alphabet).stated_alphabet()
    if alphabet is None and levels and isinstance(named := levels[0].extra.get("alphabet"), dict):
        with suppress(InputError):
            return Alphabet.from_json(named)
    if alphabet is None:
        tiles = {upper_partner(tile) for tile in tiles if tile.isalnum()} or {"A"}
        fitting = [code for code in language_codes() if tiles <= set(language(code).tiles)]
        lang = guess_language(texts, fitting) if fitting and texts else None
        alphabet = (
            Alphabet.of(lang)
            if lang
            else Alphabet.from_letters("".join(map(write_tile, sorted(tiles))))
        )
        note(
            Message(
                "import_alphabet",
                "The levels are taken to be in {alphabet} (`lang`).",
                alphabet=alphabet.name,
            )
        )
    # Wheels fold Ё, unless these have it as a tile.
    folded = Alphabet.of(alphabet.lang, "fold") if alphabet.lang else alphabet
    return (
        alphabet if {*map(upper_partner, tiles)} & {*alphabet.tiles} - {*folded.tiles} else folded
    )


def _with_ids(levels: Sequence[Level], note: Note) -> LevelList:
    """Edits name a level by its id, so each needs one of its own."""
    ids = [level.id for level in levels]
    if None not in ids and len(set(map(str, ids))) == len(ids):
        return LevelList(levels)
    if any(each is not None for each in ids):
        note(
            Message(
                "levels_renumbered",
                "Ids repeat or are missing, so the levels are numbered anew. "
                'An old id is kept as "source_id".',
            )
        )
    return LevelList(
        replace(
            level,
            id=number,
            extra=level.extra if level.id is None else {**level.extra, "source_id": level.id},
        )
        for number, level in enumerate(levels, 1)
    )
