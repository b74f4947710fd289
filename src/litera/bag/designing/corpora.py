"""Running text and played games, each read as a lexicon whose weights count the words' uses."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from litera.bag.formats.gcg import played_words, record_of, written_words
from litera.bag.settings import several
from litera.errors import InputError
from litera.files import Blob, Source, TextFile, Upload, read_source, read_text, source_name
from litera.files.limits import check_entries
from litera.messages import Message, caption
from litera.runs import Run, Runner
from litera.words.alphabet import FOREIGN, Alphabet, Code, Yo, parse_rewrite
from litera.words.language import language
from litera.words.lexicon import MAX_WORD_TILES, Lexicon, pack
from litera.words.reader.account import Request, read_list
from litera.words.reader.entries import Hints
from litera.words.reader.guessing import guess_language

# Text is split a part at a time, so that memory follows its vocabulary and not its length.
_PART = re.compile(r".{1,1000000}\S*", re.DOTALL)
_LETTERS = re.compile(r"[^\W\d_]+")
_RUN_OF_TILES = re.compile(b"[^%c]{1,%d}" % (FOREIGN, MAX_WORD_TILES))
_SHOWN = 5
_READING = Message("stage_counting_uses", "Counting words")


def load_text(
    source: Source,
    alphabet: Alphabet | None = None,
    *,
    encoding: str | None = None,
    yo: Yo = "keep",
    rewrite: Sequence[str] = (),
    run: Run | None = None,
) -> Lexicon:
    """Every letter of the alphabet in a text. Any other character ends a word.

    `yo` and `rewrite` are for a guessed alphabet. Raises `InputError` if most letters are of
    another alphabet.

    >>> text = load_text(Upload("tale.txt", b"The cat saw the dog."))
    >>> dict(zip(text, text.weights))
    {'CAT': 1.0, 'DOG': 1.0, 'SAW': 1.0, 'THE': 2.0}
    """
    runner, file = Runner(run), read_text(source, encoding)
    tokens: Counter[str] = Counter()
    for part in _PART.finditer(file.text):
        runner.report(_READING, part.start(), len(file.text))
        tokens.update(part[0].split())
        check_entries(file.name, len(tokens))
    runner.report(_READING, len(file.text), len(file.text))
    notes = list(file.notes)
    if alphabet is None:
        words = _LETTERS.findall(" ".join(tokens))
        alphabet = _guessed_alphabet(file.name, words, yo, notes)
        alphabet = alphabet.with_rewrites(map(parse_rewrite, rewrite))
    uses: Counter[Code] = Counter()
    for code, times in zip(alphabet.scan_all(list(tokens)), tokens.values(), strict=True):
        for word in _RUN_OF_TILES.findall(code):
            uses[word] += times
    notes += _account_of_strangers(file.name, tokens, uses, alphabet)
    return _lexicon(alphabet, uses, file.name, notes)


def load_history(
    sources: Sequence[Source],
    alphabet: Alphabet | None = None,
    *,
    encoding: str | None = None,
    yo: Yo = "keep",
    keep_openings: bool = False,
    column: str | None = None,
    weight_column: str | None = None,
    strip: str = "",
    drop_names: bool = False,
    rewrite: Sequence[str] = (),
    run: Run | None = None,
) -> Lexicon:
    """The words played in GCG files, in folders of those, or in lists with counts or repeats.

    A GCG game counts without its first word unless `keep_openings`. A list counts as it is;
    `column`, `weight_column`, `strip` and `drop_names` are for reading it. `yo` and `rewrite` are
    for a guessed alphabet.

    >>> game = b">ann: ACT 8G CAT +10 10\\n>bob: AE I7 A.E +5 5"
    >>> list(load_history([Upload("game.gcg", game)]))
    ['ATE']
    """
    runner, sources = Runner(run), several("sources", sources)
    name = (
        source_name(sources[0])
        if len(sources) == 1
        else caption("{count} histories", count=len(sources))
    )
    records, lists = _records_and_lists(sources, encoding, runner)
    notes = [note for record in records for note in record.notes]
    uses: defaultdict[Code, float] = defaultdict(float)
    rewrites = tuple(map(parse_rewrite, rewrite))
    for blob in lists:
        runner.check()
        hints = Hints(
            alphabet, encoding, column, weight_column=weight_column, strip=strip, rewrites=rewrites
        )
        request = Request(hints, yo, "count", drop_names, count_repeats=True)
        listed = read_list(blob, request).lexicon
        alphabet = listed.alphabet
        notes += listed.notes
        for code, times in zip(listed.codes, listed.weights or (), strict=True):
            if times < 0:
                raise InputError(
                    "history_count_negative",
                    "{name}: the count of {word} is negative.",
                    name=blob.name,
                    word=alphabet.spell(code),
                )
            uses[code] += times
    if alphabet is None:
        words = [word for record in records for word in written_words(record)]
        alphabet = _guessed_alphabet(name, words, yo, notes).with_rewrites(rewrites)
    games: list[list[Code]] = []
    for done, record in enumerate(records, 1):
        games += played_words(record, alphabet)
        runner.report(_READING, done, len(records))
    for game in games:
        for code in game if keep_openings else game[1:]:
            uses[code] += 1
    if records and not keep_openings:
        notes.append(
            Message(
                "openings_left_out",
                "{name}: left out the opening word of each game, {count:,} in all.",
                name=name,
                count=len(games),
            )
        )
    if not any(uses.values()):
        if games:
            raise InputError(
                "only_opening_words", "{name} has no played words but opening ones.", name=name
            )
        raise InputError("no_played_words", "{name} has no played words.", name=name)
    return _lexicon(alphabet, uses, name, notes)


def _records_and_lists(
    sources: Sequence[Source], encoding: str | None, runner: Runner
) -> tuple[list[TextFile], list[Blob]]:
    records, lists = [], []
    for blob in map(read_source, _files_of(sources)):
        runner.check()
        if file := record_of(blob, encoding):
            records.append(file)
        else:
            lists.append(blob)
    return records, lists


def _files_of(sources: Sequence[Source]) -> Iterator[Source]:
    for source in sources:
        if isinstance(source, Upload) or not source or not Path(source).is_dir():
            yield source
        elif records := sorted(Path(source).rglob("[!.]*.[gG][cC][gG]")):
            yield from records
        else:
            raise InputError(
                "no_gcg_files", "The folder {name} has no .gcg file.", name=source_name(source)
            )


def _guessed_alphabet(name: str, words: Sequence[str], yo: Yo, notes: list[str]) -> Alphabet:
    lang = guess_language(words)
    if lang is None:
        raise InputError(
            "corpus_language_unknown",
            "{name} has no words of a built-in language. Give other letters with `alphabet`.",
            name=name,
        )
    notes.append(
        Message(
            "corpus_language_guessed",
            "{name}: taken as {language} (`lang`).",
            name=name,
            language=language(lang).name,
        )
    )
    return Alphabet.of(lang, yo)


def _account_of_strangers(
    name: str, tokens: Mapping[str, int], uses: Mapping[Code, int], alphabet: Alphabet
) -> list[str]:
    """A note on the letters that the alphabet lacks; an error if they are most of the text."""
    foreign = set(filter(str.isalpha, alphabet.foreign_characters(" ".join(tokens))))
    strangers: Counter[str] = Counter()
    for token, times in tokens.items():
        for char in foreign.intersection(token):
            strangers[char] += times * token.count(char)
    counted = sum(len(code) * times for code, times in uses.items())
    shown = " ".join(sorted(strangers, key=lambda char: (-strangers[char], char))[:_SHOWN])
    if strangers.total() > counted:
        raise InputError(
            "text_in_other_alphabet",
            "Most letters of {name}, such as {shown}, are not in {alphabet}. Choose another "
            "with `lang` or `alphabet`.",
            name=name,
            shown=shown,
            alphabet=alphabet.name,
        )
    if not counted:
        raise InputError(
            "text_has_no_letters",
            "{name} has no letters of {alphabet}.",
            name=name,
            alphabet=alphabet.name,
        )
    note = Message(
        "text_letters_skipped",
        "{name}: skipped letters outside {alphabet}, such as {shown}: {count:,} in all.",
        name=name,
        alphabet=alphabet.name,
        shown=shown,
        count=strangers.total(),
    )
    return [note] if strangers else []


def _lexicon(
    alphabet: Alphabet, uses: Mapping[Code, float], name: str, notes: Sequence[str]
) -> Lexicon:
    codes = sorted(code for code in uses if uses[code])
    weights = array("d", [uses[code] for code in codes])
    return Lexicon(alphabet, pack(codes), name, weights, "count", notes=tuple(notes))
