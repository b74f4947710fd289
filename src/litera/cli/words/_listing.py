"""Words, one a line, as `list` and `find` print them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from litera.cli.console import write_lines
from litera.cli.options import gathered, option
from litera.errors import SettingsError
from litera.files import csv_text, json_line, write_whole
from litera.words import Lexicon
from litera.words.lexicon import MAX_WORD_TILES

_NOT_PLAIN_TEXT = (".xlsx", ".xls", ".ods", ".docx", ".pdf", ".html", ".gz", ".zip")


def _lengths(min_length: int = 1, max_length: int = MAX_WORD_TILES) -> range:
    if not 1 <= min_length <= max_length:
        raise SettingsError(
            "no_such_length",
            "No word has from {least} to {most} tiles.",
            least=min_length,
            most=max_length,
        )
    return range(min_length, max_length + 1)


length_options = gathered(
    "lengths",
    _lengths,
    option("--min-length", type=int, metavar="N", help="Leave out shorter words."),
    option("--max-length", type=int, metavar="N", help="Leave out longer words."),
)


def within(lexicon: Lexicon, lengths: range) -> Lexicon:
    is_all = lengths.start == 1 and MAX_WORD_TILES in lengths
    return lexicon if is_all else lexicon.with_lengths(lengths.start, lengths.stop - 1)


def show_words(lexicon: Lexicon, ids: Sequence[int], as_json: bool, output: Path | None) -> None:
    suffix = output.suffix.lower() if output else ""
    if suffix in _NOT_PLAIN_TEXT:
        raise SettingsError(
            "bad_list_suffix",
            "Cannot write {suffix}: end {name} in .txt, .csv, .tsv or .json.",
            suffix=suffix,
            name=output,
        )
    if output and suffix in (".csv", ".tsv"):
        records = list(_records(lexicon, ids))
        titles = list(dict.fromkeys(["word", *(key for record in records for key in record)]))
        rows = ([record.get(title, "") for title in titles] for record in records)
        write_whole(output, csv_text([titles, *rows], "," if suffix == ".csv" else "\t"))
    elif suffix == ".json":
        write_lines([json_line(list(_records(lexicon, ids)))], output)
    elif as_json or suffix == ".jsonl":
        write_lines(map(json_line, _records(lexicon, ids)), output)
    else:
        write_lines(["\n".join([lexicon.words[place] for place in ids])] if ids else [], output)


def _records(lexicon: Lexicon, ids: Sequence[int]) -> Iterator[dict[str, object]]:
    for place in ids:
        word = lexicon.words[place]
        record: dict[str, object] = {"word": word}
        if lexicon.weights is not None and lexicon.weight_kind:
            weight = lexicon.weights[place]
            record[lexicon.weight_kind] = int(weight) if weight.is_integer() else weight
        yield record | ({"clue": lexicon.clues[word]} if word in lexicon.clues else {})
