"""One foreign level as a sound level of Litera's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from litera.errors import InputError
from litera.messages import Message
from litera.rng import Rng
from litera.wheel.faults import level_faults, require_playable
from litera.wheel.importing import grids
from litera.wheel.importing.fields import ForeignLevel, ForeignWord, Note
from litera.wheel.level import MAX_WHEEL_TILES, Level, Placement, rows_of
from litera.words import Alphabet
from litera.words.tiles import write_tile

_OWN_FIELDS = (
    *("format", "id", "chapter", "date", "locked", "letters", "rows", "words", "bonus"),
    *("min_word_length", "difficulty", "alphabet", "settings", "credits"),
)
_PLACEMENT_FIELDS = ("word", "row", "col", "direction", "clue")


def convert_level(
    foreign: ForeignLevel, alphabet: Alphabet, may_lay_out: bool, note: Note, rng: Rng
) -> Level:
    """With `may_lay_out`, a faulty grid gives way to a new one."""
    words = [replace(word, text=alphabet.normalize(word.text)) for word in foreign.words]
    cells = grids.grid_cells(foreign.rows, alphabet)
    in_grid = grids.from_cells(cells) if cells and not words else []
    texts = list(dict.fromkeys([word.text for word in words] or [word.word for word in in_grid]))
    if not all(texts) or not texts:
        raise InputError("nothing_to_import", "It has neither words nor a grid.")
    level = _own_fields(foreign, alphabet, note)
    level = replace(level, letters=_wheel(foreign, texts, alphabet, note, rng))
    try:
        placed = _given_grid(cells, words, note)
        if placed:
            require_playable(replace(level, rows=rows_of(placed), words=tuple(placed)))
    except InputError:
        if not may_lay_out:
            raise
        note(Message("grid_replaced", "the grid was faulty"))
        placed = []
    placed = placed or _new_grid(replace(level, bonus=tuple(texts)), alphabet, note, rng)
    about = {word.text: word for word in words}
    placed = [
        replace(each, clue=own.clue, extra=_renamed(own.extra or {}, _PLACEMENT_FIELDS, note))
        if (own := about.get(each.word))
        else each
        for each in placed
    ]
    level = replace(level, rows=rows_of(placed), words=tuple(placed))
    return replace(level, bonus=_bonus(level, [*texts, *foreign.bonus], alphabet, note))


def _given_grid(
    cells: Sequence[Sequence[str]], words: Sequence[ForeignWord], note: Note
) -> list[Placement]:
    """Empty where the level has only words."""
    if cells:
        placed = grids.from_cells(cells)
        order = {word.text: place for place, word in enumerate(words)}
        if order and (odd := order.keys() ^ {word.word for word in placed}):
            raise InputError(
                "grid_and_words_differ",
                "The grid and the list of words differ in {words}.",
                words=sorted(odd),
            )
        return sorted(placed, key=lambda word: order.get(word.word, 0))
    if not any(word.start for word in words):
        return []
    if lost := [word.text for word in words if word.start is None or word.down is None]:
        raise InputError(
            "words_without_place", "No position or direction is given for {words}.", words=lost
        )
    return grids.from_positions(words, note)


def _new_grid(level: Level, alphabet: Alphabet, note: Note, rng: Rng) -> list[Placement]:
    """From the words that the level holds as its bonus."""
    if faults := [f for f in level_faults(level) if f.kind == "unspellable"]:
        raise InputError("unplayable_level", "{fault}", fault=faults[0].message)
    if not (placed := grids.laid_out(level.bonus, alphabet, rng)):
        raise InputError("nothing_to_import", "It has neither words nor a grid.")
    note(Message("words_laid_out", "the words were laid out in a new grid"))
    if left := [word for word in level.bonus if word not in {each.word for each in placed}]:
        note(
            Message(
                "words_not_placed",
                "no place was found for {words}, now among the bonus words",
                words=left,
            )
        )
    return placed


def _wheel(
    foreign: ForeignLevel, words: Sequence[str], alphabet: Alphabet, note: Note, rng: Rng
) -> str:
    wheel = b"".join(alphabet.encode(write_tile(tile)) for tile in foreign.tiles)
    codes = [alphabet.encode(word) for word in words]
    if not wheel:
        wheel = bytes(reduce(or_, map(Counter, codes)).elements())
    if len(wheel) > MAX_WHEEL_TILES:
        raise InputError(
            "imported_wheel_too_large",
            "Its wheel would have {count} tiles; the limit is {most}.",
            count=len(wheel),
            most=MAX_WHEEL_TILES,
        )
    if not foreign.tiles:
        from litera.wheel.planning.planned_level import wheel_order

        note(
            Message(
                "wheel_derived",
                "no letters are given, so the wheel has just those that the words need",
            )
        )
        wheel = wheel_order(wheel, set(codes), set(), rng)
    return alphabet.spell(wheel)


def _bonus(level: Level, words: Sequence[str], alphabet: Alphabet, note: Note) -> tuple[str, ...]:
    wheel = Counter(alphabet.encode(level.letters))
    spelled = {word: code for word in words if (code := alphabet.scan(word))}
    if lost := [word for word, code in spelled.items() if not Counter(code) <= wheel]:
        note(
            Message(
                "bonus_left_out",
                "the wheel cannot spell {words}, left out of the bonus words",
                words=lost,
            )
        )
    kept = dict.fromkeys(alphabet.spell(code) for word, code in spelled.items() if word not in lost)
    return tuple(word for word in kept if word not in level.grid_words)


def _own_fields(foreign: ForeignLevel, alphabet: Alphabet, note: Note) -> Level:
    """A level with no grid yet. A game's field that Litera would misread gets another name."""
    empty, ours = {"letters": "", "rows": [], "words": []}, dict[str, Any]()
    for key in _OWN_FIELDS:
        # Another game's "settings" or "locked" mean something else.
        is_theirs = key in ("settings", "locked") and "format" not in foreign.extra
        if key in foreign.extra and key not in (*empty, "bonus", "id") and not is_theirs:
            with suppress(InputError):
                if not Level.from_json({**empty, key: foreign.extra[key]}).extra:
                    ours[key] = foreign.extra[key]
    theirs = {key: value for key, value in foreign.extra.items() if key not in ours}
    extra = _renamed(theirs, _OWN_FIELDS, note)
    return replace(Level.from_json(empty | ours), id=foreign.id, alphabet=alphabet, extra=extra)


def _renamed(fields: Mapping[str, Any], taken: Sequence[str], note: Note) -> dict[str, Any]:
    kept = {}
    for key, value in fields.items():
        if key in taken:
            note(Message("field_renamed", '"{key}" is kept as "source_{key}"', key=key))
        else:
            note(Message("field_kept", '"{key}" is kept, but not used', key=key))
        kept[f"source_{key}" if key in taken else key] = value
    return kept
