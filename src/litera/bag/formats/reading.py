"""Reading bags, frequency tables and saved games' bags."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from litera.bag.designing.methods import FrequencyTable
from litera.bag.formats.alphabets import alphabet_of
from litera.bag.formats.headings import Column
from litera.bag.formats.layouts import letters_of_table
from litera.bag.formats.letter_rows import LetterRow, LetterTable, letters_of_json, numbers_of
from litera.bag.game_bags import STATE_FORMAT, FiniteBag, GameBag, InfiniteBag
from litera.bag.presets import PRESET_BAGS, preset_bag
from litera.bag.tileset import Bag, Tile, find_tile, merge_tiles
from litera.errors import InputError
from litera.files import Source, check_format, decode, parse_json, read_source, table_of
from litera.words.alphabet import Alphabet, Yo
from litera.words.tiles import nfc, upper_partner, write_tile


def load_bag(
    source: Source | Bag, alphabet: Alphabet | None = None, *, encoding: str | None = None
) -> Bag:
    """A preset by its name, or a bag file in any format that Litera knows.

    Without `alphabet`, the file's own is used, or guessed from its letters. What was guessed or
    folded is in the bag's `notes`. Raises `InputError`, naming the line, for a bad file.
    """
    if isinstance(source, str) and _looks_like_preset(source):
        source = preset_bag(source)
    if isinstance(source, Bag):
        return source.for_alphabet(alphabet or source.alphabet)
    return _bag_of(_read_entries(source, alphabet, encoding), alphabet)


def bag_from_json(
    fields: object, alphabet: Alphabet | None = None, *, name: str = "the bag"
) -> Bag:
    """The bag of `Bag.to_json` or `Design.to_json`."""
    return _bag_of(letters_of_json(fields, name), alphabet)


def restore_bag(state: object) -> GameBag:
    """The bag of `GameBag.to_json`, which goes on with the very draws that it would have made."""
    if not isinstance(state, dict) or not isinstance(state.get("infinite"), bool):
        raise InputError('A saved bag is an object with "infinite", "random", "left" and "bag".')
    check_format(state, STATE_FORMAT, "The saved bag")
    kind = InfiniteBag if state["infinite"] else FiniteBag
    bag = bag_from_json(state.get("bag"), name="the saved bag")
    return kind._restored(bag, state.get("random"), state.get("left"))


def load_frequencies(
    source: Source,
    alphabet: Alphabet | None = None,
    *,
    encoding: str | None = None,
    yo: Yo = "keep",
) -> FrequencyTable:
    """Letters with shares, per cents or counts, or a bag file. `yo` is for a guessed alphabet."""
    entries = _read_entries(source, alphabet, encoding)
    if alphabet is None:
        alphabet = entries.alphabet or alphabet_of(entries)
        alphabet = alphabet.with_yo_folded() if yo == "fold" else alphabet
    column: Column = "frequency" if entries.has("frequency") else "count"
    if not entries.has(column):
        raise InputError(f"{entries.name} has no column headed frequency or count.")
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
            notes.append(f"{entries.name}: {letter} is counted as {written}.")
    if unlisted:
        notes.append(f"{entries.name} has no row for {' '.join(unlisted)}: the frequency is 0.")
    return FrequencyTable(alphabet, tuple(frequencies), entries.name, tuple(notes))


def _looks_like_preset(source: str) -> bool:
    """A bare name that is no file is a slip in a preset's name, and should be told so."""
    bare = source.replace("-", "").isalnum() and len(source) < 40
    return source in PRESET_BAGS or (bare and not Path(source).exists())


def _read_entries(source: Source, alphabet: Alphabet | None, encoding: str | None) -> LetterTable:
    blob = read_source(source)
    if not blob.is_workbook:
        file = decode(blob, encoding)
        start = "".join(file.text[:1000].split())
        if start.startswith(("{", "[{", "[]", '["', "[[")) or blob.suffix == ".json":
            entries = letters_of_json(parse_json(file), blob.name)
            guessed = (f"Read {file.name} as {file.encoding}.",) if file.encoding_guessed else ()
            return _not_empty(replace(entries, notes=guessed))
    return _not_empty(letters_of_table(table_of(blob, encoding), blob.suffix))


def _not_empty(entries: LetterTable) -> LetterTable:
    if not entries.letters:
        raise InputError(f"{entries.name} lists no letters.")
    return entries


def _bag_of(entries: LetterTable, wanted: Alphabet | None) -> Bag:
    entries = _with_frequencies_as_counts(_not_empty(entries))
    if not entries.has("count"):
        raise InputError(
            f"{entries.name} has no column headed count. To make a bag from letter frequencies, "
            "use litera bag design --frequencies."
        )
    alphabet = wanted or entries.alphabet or alphabet_of(entries)
    rows, notes = entries.letters, entries.notes
    counts = _required(rows, "count")
    values = _required(rows, "value", counts) if entries.has("value") else [1.0] * len(rows)
    frequencies = _required(rows, "frequency", counts) if entries.has("frequency") else None
    if not entries.has("value"):
        notes += (f"{entries.name} has no values: each letter is worth 1.",)
    if entries.blank is None:
        notes += (f"{entries.name} does not mention blanks: it has none.",)
    elif any(numbers_of([entries.blank], "value")):
        notes += (f"{entries.name} gives blanks a value, but they are worth 0.",)
    blanks = int(_required([entries.blank], "count")[0]) if entries.blank else 0
    tiles = tuple(
        Tile(letter, int(counts[n]), int(values[n]), frequencies[n] if frequencies else None)
        for n, (letter, _) in enumerate(_letters(entries, alphabet))
    )
    try:
        return merge_tiles(alphabet, tiles, blanks, Path(entries.name).name, notes)
    except InputError as error:
        raise type(error)(f"{entries.name}: {error}") from None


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
        notes=(*entries.notes, f"{entries.name}: the frequencies are taken as counts of tiles."),
    )


def _required(
    entries: Sequence[LetterRow], column: Column, counts: Sequence[float] | None = None
) -> list[float]:
    """A column's numbers. Only a letter whose count is 0 may leave its cell empty."""
    numbers = numbers_of(entries, column)
    for place, (entry, number) in enumerate(zip(entries, numbers, strict=True)):
        if number is None and (counts is None or counts[place]):
            raise InputError(f"{entry.where}: {entry.letter} has no {column}.")
    return [number or 0.0 for number in numbers]


def _letters(entries: LetterTable, alphabet: Alphabet) -> Iterator[tuple[str, int]]:
    """Each entry's letter in upper case, and the number of the tile that it is written as."""
    seen: dict[str, str] = {}
    for entry in entries.letters:
        number = find_tile(alphabet, entry.letter)
        if number is None:
            raise InputError(
                f"{entry.where}: unknown letter {entry.letter!r:.40}, which {alphabet.name} lacks. "
                "Mend it, or choose another alphabet with --lang or --alphabet."
            )
        bare = nfc(entry.letter).strip("[]")
        own = bare == alphabet.lower_tiles[number]
        letter = write_tile(alphabet.tiles[number] if own else upper_partner(bare))
        if letter in seen:
            raise InputError(f"{entry.where}: {letter} is listed again, after {seen[letter]}.")
        seen[letter] = entry.where.removeprefix(f"{entries.name}, ")
        yield letter, number
