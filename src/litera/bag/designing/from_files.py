"""Designing from words in any form, all read in one alphabet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from litera.bag.designing.corpora import load_history, load_text
from litera.bag.designing.design import Design, design_of
from litera.bag.designing.methods import FrequencyTable
from litera.bag.designing.statistics import LetterStatistics
from litera.bag.formats.reading import load_bag, load_frequencies
from litera.bag.settings import DesignSettings, several
from litera.bag.tileset import Bag
from litera.bag.word_lists import check_standard_input, words_in_tiles
from litera.checks import Checked
from litera.files import Source
from litera.messages import Message
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.words import Lexicon, WordChoice
from litera.words.alphabet import Alphabet
from litera.words.builtin import builtin_list
from litera.words.choice import FILE_TYPES, Words, choice_of, held
from litera.words.language import DEFAULT_LANGS
from litera.words.merging import Merged, merge_lexicons
from litera.words.reader.sifting import respelled

_LANG = DEFAULT_LANGS["bag"]


@dataclass(frozen=True, kw_only=True)
class DesignSources(Checked):
    """The files beside the word list.

    `compare` is a bag, a preset or a file; `"classic"` for the language's own; or `"none"`.
    """

    text: Source | None = None
    history: Sequence[Source] = ()
    keep_openings: bool = False
    frequencies: Source | None = None
    compare: Source | Bag = "classic"

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", several("history", self.history))
        super().__post_init__()


def design_bag(
    words: Words | LetterStatistics = None,
    settings: DesignSettings | None = None,
    *,
    text: Words | LetterStatistics = None,
    history: Words | LetterStatistics = None,
    frequencies: FrequencyTable | None = None,
    compare: Bag | str | None = "classic",
    run: Run | None = None,
) -> Design:
    """A bag for a word list, a text, a history of games or a frequency table.

    Pass `LetterStatistics.of(words)` to design many bags from one count. In `text` and `history`,
    a word counts as often as it comes. `compare` is a bag, a preset's name, `"classic"` for the
    language's own, or None or `"none"`.

    >>> design_bag(["stone", "notes", "tees"], DesignSettings(tiles=10)).bag["E"].count
    3
    """
    settings = DesignSettings.or_default(settings)
    run = _with_one_clock(run, no_progress)
    alphabet = frequencies.alphabet if frequencies else None
    notes: list[str] = []
    counted: dict[str, LetterStatistics] = {}
    inputs = {"words": words, "text": text, "history": history}
    given = {kind: each for kind, each in inputs.items() if each is not None}
    for kind, source in (given if given or frequencies else {"words": None}).items():
        if isinstance(source, Lexicon | LetterStatistics):
            each = source
        else:
            each = _read(kind, source, alphabet, run)
            notes += each.notes
        if isinstance(each, Lexicon) and isinstance(compare, Bag) and not alphabet:
            compare = load_bag(compare, each.alphabet)
            each = respelled(each, compare.alphabet)
        elif isinstance(each, Lexicon) and alphabet and each.alphabet.lang and not alphabet.lang:
            each = respelled(each, alphabet)
        count = LetterStatistics.of if kind == "words" else LetterStatistics.of_uses
        counted[kind] = count(each) if isinstance(each, Lexicon) else each
        alphabet = each.alphabet
        run.progress(Message("stage_counting_letters", "Counting letters"), 1, 1)
    design = design_of(
        settings,
        counted.get("words"),
        counted.get("text"),
        counted.get("history"),
        frequencies,
        compare,
    )
    return replace(design, notes=tuple(dict.fromkeys([*notes, *design.notes])))


def design_from(
    choice: Words = None,
    settings: DesignSettings | None = None,
    *,
    sources: DesignSources | None = None,
    progress: Progress = no_progress,
    run: Run | None = None,
) -> Design:
    """`design_bag` of the files. The design's notes begin with those on reading them.

    Unless `choice` states the alphabet, the first file decides it. A built-in list is loaded only
    if the method needs one. The settings for reading a list are said of the word list, or without
    one, of the other files. So is `encoding`, which also serves a compared bag that is not UTF-8.

    >>> design_from("@en-common", sources=DesignSources(compare="none")).bag["E"].count > 10
    True
    """
    run = _with_one_clock(run, progress)
    choice, sources = choice_of(choice), sources or DesignSources()
    settings = DesignSettings.or_default(settings)
    check_standard_input(
        choice, sources.text, *sources.history, sources.frequencies, sources.compare
    )
    # A file may be read again in a bag's own tiles, and standard input can be read only once.
    choice = choice.held()
    sources = replace(sources, text=held(sources.text), history=[*map(held, sources.history)])
    words = table = old = None
    spoken = choice.stated_alphabet()
    if choice.words is not None and spoken is None:
        words = choice.load(run=run)
        spoken = words.alphabet
    alphabet, compares = spoken, sources.compare not in ("classic", "none")
    if sources.frequencies is not None:
        table = load_frequencies(sources.frequencies, alphabet, **_reading_of(choice))
        alphabet = table.alphabet
    if compares and alphabet:
        old = load_bag(sources.compare, alphabet, encoding=choice.encoding)
        alphabet = old.alphabet
    text, history = _corpora(choice, sources, alphabet, run)
    alphabet = alphabet or next((each.alphabet for each in (text, history) if each), None)
    if compares and old is None:
        old = load_bag(sources.compare, alphabet, encoding=choice.encoding)
        if alphabet and alphabet != old.alphabet:
            text, history = _corpora(choice, sources, old.alphabet, run)
        spoken, alphabet = alphabet, old.alphabet
    needs_words = settings.method in ("short-words", "dictionary") or (
        settings.method is None and text is None and history is None and table is None
    )
    if (choice.words is not None or needs_words) and (words is None or words.alphabet != alphabet):
        if spoken and alphabet and spoken != alphabet:
            words = words_in_tiles(choice, alphabet, spoken, run.progress)
        else:
            words = choice.load(lang=(alphabet and alphabet.lang) or _LANG, run=run)

    design = design_bag(
        words,
        settings,
        text=text,
        history=history,
        frequencies=table,
        compare="classic" if sources.compare == "classic" else old,
        run=run,
    )
    notes = [note for read in (words, table, text, history) if read for note in read.notes]
    return replace(design, notes=(*notes, *design.notes))


def _corpora(
    choice: WordChoice, sources: DesignSources, alphabet: Alphabet | None, run: Run
) -> tuple[Lexicon | None, Lexicon | None]:
    """The text and the history, less the forbidden words."""
    text = history = None
    if sources.text is not None:
        text = _allowed(load_text(sources.text, alphabet, run=run, **_reading_of(choice)), choice)
        alphabet = text.alphabet
    if sources.history:
        others = choice if choice.words is None else WordChoice()
        hints = others.hints("keep")
        history = load_history(
            sources.history,
            alphabet,
            keep_openings=sources.keep_openings,
            column=hints.column,
            weight_column=hints.weight_column,
            strip=hints.strip,
            drop_names=others.drop_names,
            run=run,
            **_reading_of(choice),
        )
        history = _allowed(history, choice)
    return text, history


def _reading_of(choice: WordChoice) -> dict[str, Any]:
    """What the choice says of every file beside the word list."""
    encoding = choice.encoding if choice.words is None else None
    return {"encoding": encoding, "yo": choice.yo or "keep", "rewrite": choice.rewrite}


def _with_one_clock(run: Run | None, progress: Progress) -> Run:
    """For calls in a row, each of which would otherwise start the time limit anew."""
    return Run(progress=reporter(run, progress))


def _read(kind: str, words: Words, alphabet: Alphabet | None, run: Run) -> Lexicon:
    """In the alphabet of the inputs before it, unless it has its own."""
    if kind != "words" and isinstance(words, Merged):
        first = _read(kind, words.lists[0], alphabet, run)
        rest = (_read(kind, each, first.alphabet, run) for each in words.lists[1:])
        return merge_lexicons([first, *rest])
    if kind != "words" and isinstance(words, FILE_TYPES) and not builtin_list(words):
        if kind == "text":
            return load_text(words, alphabet, run=run)
        return load_history([words], alphabet, run=run)
    choice = choice_of(words)
    if kind != "words" and isinstance(choice.words, tuple | Mapping):
        choice = replace(choice, words=Counter(choice.words), weight_kind="count")
    return choice.read_other(choice, alphabet) if alphabet else choice.load(lang=_LANG, run=run)


def _allowed(lexicon: Lexicon, choice: WordChoice) -> Lexicon:
    return lexicon.without(choice.forbidden_words(lexicon.alphabet) or ())
