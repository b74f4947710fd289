"""Reading bags, frequency tables and saved games' bags."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from litera.bag.designing.methods import FrequencyTable
from litera.bag.formats.alphabets import alphabet_of, needs_own_tiles, own_tiles_note, with_language
from litera.bag.formats.cells import Column
from litera.bag.formats.layouts import letters_of_table
from litera.bag.formats.letter_rows import LetterRow, LetterTable, letters_of_json, numbers_of
from litera.bag.game_bags import STATE_FORMAT, FiniteBag, GameBag, InfiniteBag
from litera.bag.presets import PRESET_BAGS, means_preset, preset_bag
from litera.bag.tileset import FIGURE_NAMES, UNNAMED, Bag, Tile, counted_as, find_tile, merge_tiles
from litera.errors import InputError
from litera.files import Source, TextFile, check_format, decode, parse_json, read_source, table_of
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet, Yo, parse_rewrite
from litera.words.tiles import nfc, upper_partner, write_tile

_SAVED = caption("the saved bag")
_UNREAD = "\ufffd"


def load_bag(
    source: Source | Bag, alphabet: Alphabet | None = None, *, encoding: str | None = None
) -> Bag:
    """A preset by its name, or a bag file in any format that Litera knows.

    Without `alphabet`, the file's own is used, or guessed from its letters. With a language's
    alphabet, a bag with long tiles keeps its own and takes the language's rewrites. What was
    guessed or folded is in the bag's `notes`. Raises `InputError`, naming the line, for a bad file.

    >>> from litera.files import Upload
    >>> load_bag(Upload("mine.csv", b"letter,count,value\\nA,9,1\\nB,2,3\\n?,1,0"))
    <Bag mine.csv: 11 tiles, 1 blanks, 15 points>
    """
    if isinstance(source, str) and means_preset(source, PRESET_BAGS):
        source = preset_bag(source)
    if isinstance(source, Bag):
        if alphabet and needs_own_tiles([t.letter for t in source.tiles if t.count], alphabet):
            note = own_tiles_note(source.name, source.alphabet, alphabet)
            alphabet = with_language(source.alphabet, alphabet)
            source = replace(source, notes=(*source.notes, note))
        return source.for_alphabet(alphabet or source.alphabet)
    with _opened(source, encoding) as entries:
        return _bag_of(entries, alphabet)


def bag_from_json(fields: object, alphabet: Alphabet | None = None, *, name: str = UNNAMED) -> Bag:
    """The bag of `Bag.to_json` or `Design.to_json`.

    >>> bag_from_json({"blanks": 1, "tiles": [{"letter": "A", "count": 9, "value": 2}]}).points
    18
    """
    return _bag_of(letters_of_json(fields, name), alphabet)


def restore_bag(state: object) -> GameBag:
    """The bag of `GameBag.to_json`, which goes on with the very draws that it would have made.

    >>> game = FiniteBag(load_bag("erudit"), seed=1)
    >>> restore_bag(game.to_json()).draw(7) == game.draw(7)
    True
    """
    if not isinstance(state, dict) or not isinstance(state.get("infinite"), bool):
        raise InputError(
            "not_a_saved_bag",
            'A saved bag is an object with "infinite", "random", "left" and "bag".',
        )
    check_format(state, STATE_FORMAT, _SAVED)
    kind = InfiniteBag if state["infinite"] else FiniteBag
    bag = bag_from_json(state.get("bag"), name=_SAVED)
    cap = {"blank_cap": state.get("blank_cap")} if state["infinite"] else {}
    return kind._restored(bag, state.get("random"), state.get("left"), **cap)


def load_frequencies(
    source: Source,
    alphabet: Alphabet | None = None,
    *,
    encoding: str | None = None,
    yo: Yo = "keep",
    rewrite: Sequence[str] = (),
) -> FrequencyTable:
    """Letters with shares, per cents or counts, or a bag file.

    `yo` and `rewrite` are for a guessed alphabet.

    >>> from litera.files import Upload
    >>> load_frequencies(Upload("shares.txt", b"a 3\\nb 1")).frequencies
    (3.0, 1.0)
    """
    with _opened(source, encoding) as entries:
        entries, found = _with_alphabet(entries, alphabet)
        if alphabet is None:
            found = found.with_yo_folded() if yo == "fold" else found
            found = found.with_rewrites(map(parse_rewrite, rewrite))
        return _frequencies_of(entries, found)


def _with_alphabet(entries: LetterTable, wanted: Alphabet | None) -> tuple[LetterTable, Alphabet]:
    if wanted and not needs_own_tiles([entry.letter for entry in entries.letters], wanted):
        return entries, wanted
    own = entries.alphabet or alphabet_of(entries)
    if wanted is None:
        return entries, own
    notes = (*entries.notes, own_tiles_note(entries.name, own, wanted))
    return replace(entries, notes=notes), with_language(own, wanted)


def _frequencies_of(entries: LetterTable, alphabet: Alphabet) -> FrequencyTable:
    column: Column = "frequency" if entries.has("frequency") else "count"
    if not entries.has(column):
        raise InputError(
            "no_frequency_column",
            "{name} has no column headed frequency or count.",
            name=entries.name,
        )
    as_shares = [
        replace(entry, cells={"frequency": entry.cells.get(column)}) for entry in entries.letters
    ]
    numbers = _required(as_shares, "frequency")
    frequencies, notes = [0.0] * len(alphabet), list(entries.notes)
    unlisted = dict.fromkeys(map(write_tile, alphabet.tiles))
    for (letter, number), frequency in zip(_letters(entries, alphabet), numbers, strict=True):
        frequencies[number] += frequency
        unlisted.pop(written := write_tile(alphabet.tiles[number]), None)
        if letter != written:
            notes.append(counted_as(letter, written).at(entries.name))
    if unlisted:
        notes.append(
            Message(
                "letters_without_frequency",
                "{name} has no row for {letters: }: the frequency is 0.",
                name=entries.name,
                letters=unlisted,
            )
        )
    return FrequencyTable(alphabet, tuple(frequencies), entries.name, tuple(notes))


@contextmanager
def _opened(source: Source, encoding: str | None) -> Iterator[LetterTable]:
    """Single letters give a detector little to go on, so any fault may be its guess's."""
    blob = read_source(source)
    # The stated encoding may be meant for a word list that comes with the bag.
    is_utf8 = b"\0" not in blob.data and _UNREAD not in blob.data.decode(errors="replace")
    encoding = None if is_utf8 else encoding
    file = TextFile(blob.name, blob.suffix, "") if blob.is_workbook else decode(blob, encoding)
    start = "".join(file.text[:1000].split())
    try:
        if start.startswith(("{", "[{", "[]", '["', "[[")) or (start and blob.suffix == ".json"):
            entries = replace(letters_of_json(parse_json(file), blob.name), notes=file.notes)
        else:
            entries = letters_of_table(table_of(blob, encoding), file)
        for entry in entries.letters:
            if _UNREAD in entry.letter:
                raise InputError("letter_unreadable", "a letter cannot be read.", where=entry.where)
        yield _not_empty(entries)
    except InputError as error:
        if not (file.encoding_guessed or _UNREAD in file.text):
            raise
        raise InputError(
            "bag_encoding_in_doubt",
            "{fault} The file was read as {encoding}. If that is wrong, save it as UTF-8 or name "
            "its encoding, as in `encoding=cp1251`.",
            fault=error.message,
            encoding=file.encoding,
            field="encoding",
        ) from None


def _not_empty(entries: LetterTable) -> LetterTable:
    if not entries.letters:
        raise InputError("no_letters_listed", "{name} lists no letters.", name=entries.name)
    return entries


def _bag_of(entries: LetterTable, wanted: Alphabet | None) -> Bag:
    entries = _with_frequencies_as_counts(_not_empty(entries))
    if not entries.has("count"):
        raise InputError(
            "no_count_column",
            "{name} has no column headed count. To make a bag from letter frequencies, "
            "design one with `frequencies`.",
            name=entries.name,
        )
    entries, alphabet = _with_alphabet(entries, wanted)
    rows, notes = entries.letters, entries.notes
    counts = _required(rows, "count")
    values = _required(rows, "value", counts) if entries.has("value") else [1.0] * len(rows)
    frequencies = _required(rows, "frequency", counts) if entries.has("frequency") else None
    if not entries.has("value"):
        notes += (
            Message(
                "bag_without_values",
                "{name} has no values: each letter is worth 1.",
                name=entries.name,
            ),
        )
    if entries.blank is None:
        notes += (
            Message(
                "bag_without_blanks",
                "{name} does not mention blanks: it has none.",
                name=entries.name,
            ),
        )
    elif any(numbers_of([entries.blank], "value")):
        notes += (
            Message(
                "blank_value_ignored",
                "{name} gives blanks a value, but they are worth 0.",
                name=entries.name,
            ),
        )
    blanks = int(_required([entries.blank], "count")[0]) if entries.blank else 0
    tiles = tuple(
        Tile(letter, int(counts[n]), int(values[n]), frequencies[n] if frequencies else None)
        for n, (letter, _) in enumerate(_letters(entries, alphabet))
    )
    try:
        name = entries.name if isinstance(entries.name, Message) else Path(entries.name).name
        bag = merge_tiles(alphabet, tiles, blanks, name, notes)
        return replace(bag, engine_rows=entries.engine_rows)
    except InputError as error:
        raise error.at(entries.name) from None


def _with_frequencies_as_counts(entries: LetterTable) -> LetterTable:
    """Scrabble's tables often head the counts "Frequency". Then they are whole, beside values."""
    if entries.has("count") or not (entries.has("frequency") and entries.has("value")):
        return entries
    if any(number and number % 1 for number in numbers_of(entries.letters, "frequency")):
        return entries

    def renamed(entry: LetterRow) -> LetterRow:
        cells = entry.cells
        return replace(entry, cells={"count": cells.get("frequency"), "value": cells.get("value")})

    return replace(
        entries,
        letters=[*map(renamed, entries.letters)],
        blank=entries.blank and renamed(entries.blank),
        notes=(
            *entries.notes,
            Message(
                "frequencies_as_counts",
                "{name}: the frequencies are taken as counts of tiles.",
                name=entries.name,
            ),
        ),
    )


def _required(
    entries: Sequence[LetterRow], column: Column, counts: Sequence[float] | None = None
) -> list[float]:
    """A column's numbers. Only a letter whose count is 0 may leave its cell empty."""
    numbers = numbers_of(entries, column)
    for place, (entry, number) in enumerate(zip(entries, numbers, strict=True)):
        if number is None and (counts is None or counts[place]):
            raise InputError(
                "bag_cell_empty",
                "{letter} has no {figure}.",
                letter=entry.letter,
                figure=FIGURE_NAMES[column],
                where=entry.where,
            )
    return [number or 0.0 for number in numbers]


def _letters(entries: LetterTable, alphabet: Alphabet) -> Iterator[tuple[str, int]]:
    """Each entry's letter in upper case, and the number of the tile that it is written as."""
    seen: dict[str, str] = {}
    for entry in entries.letters:
        number = find_tile(alphabet, entry.letter)
        if number is None:
            raise InputError(
                "bag_letter_unknown",
                "unknown letter {letter!r:.40}, which {alphabet} lacks. Mend it, or choose "
                "another alphabet with `lang` or `alphabet`.",
                letter=entry.letter,
                alphabet=alphabet.name,
                where=entry.where,
            )
        bare = nfc(entry.letter).strip("[]")
        own = bare == alphabet.lower_tiles[number]
        letter = write_tile(alphabet.tiles[number] if own else upper_partner(bare))
        if letter in seen:
            raise InputError(
                "bag_letter_repeated",
                "{letter} is listed again, after {first}.",
                letter=letter,
                first=seen[letter],
                where=entry.where,
            )
        seen[letter] = entry.where
        yield letter, number
