"""Designing from words in any form, all read in one alphabet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from litera.bag.designing.corpora import load_history, load_text
from litera.bag.designing.design import Design, design_of
from litera.bag.designing.methods import FrequencyTable
from litera.bag.designing.statistics import LetterStatistics
from litera.bag.formats.reading import load_bag, load_frequencies
from litera.bag.settings import DesignSettings, several
from litera.bag.tileset import Bag
from litera.checks import Checked, check
from litera.errors import SettingsError
from litera.files import Source
from litera.messages import Message
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.words import Lexicon, WordChoice
from litera.words.alphabet import Alphabet
from litera.words.builtin import builtin_list
from litera.words.choice import FILE_TYPES, Words, choice_of
from litera.words.language import DEFAULT_LANGS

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
    settings = check("settings", settings, DesignSettings | None) or DesignSettings()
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
    return replace(design, notes=(*notes, *design.notes))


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
    if the method needs one. `column` and `drop_names` are said of the word list, or without one,
    of the other files. So is `encoding`, which also serves a compared bag that is not UTF-8.

    >>> design_from("@en-common", sources=DesignSources(compare="none")).bag["E"].count > 10
    True
    """
    run = _with_one_clock(run, progress)
    choice, sources = choice_of(choice), sources or DesignSources()
    settings = settings or DesignSettings()
    choice = _with_standard_input_checked(choice, sources)
    others = choice if choice.words is None else WordChoice()
    encoding, yo = others.encoding, choice.yo or "keep"
    words = text = history = table = old = None
    alphabet = choice.stated_alphabet()
    if choice.words is not None:
        words = choice.load(run=run)
        alphabet = words.alphabet
    if sources.frequencies is not None:
        table = load_frequencies(sources.frequencies, alphabet, encoding=encoding, yo=yo)
        alphabet = table.alphabet
    if sources.text is not None:
        text = _allowed(
            load_text(sources.text, alphabet, encoding=encoding, yo=yo, run=run), choice
        )
        alphabet = text.alphabet
    if sources.history:
        history = load_history(
            sources.history,
            alphabet,
            encoding=encoding,
            yo=yo,
            keep_openings=sources.keep_openings,
            column=others.hints(yo).column,
            drop_names=others.drop_names,
            run=run,
        )
        history = _allowed(history, choice)
        alphabet = history.alphabet
    if sources.compare not in ("classic", "none"):
        old = load_bag(sources.compare, alphabet, encoding=choice.encoding)
        alphabet = alphabet or old.alphabet
    needs_words = settings.method in ("short-words", "dictionary") or (
        settings.method is None and text is None and history is None and table is None
    )
    if words is None and needs_words:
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


def _with_one_clock(run: Run | None, progress: Progress) -> Run:
    """For calls in a row, each of which would otherwise start the time limit anew."""
    return Run(progress=reporter(run, progress))


def _read(kind: str, words: Words, alphabet: Alphabet | None, run: Run) -> Lexicon:
    """In the alphabet of the inputs before it, unless it has its own."""
    if kind != "words" and isinstance(words, FILE_TYPES) and not builtin_list(words):
        if kind == "text":
            return load_text(words, alphabet, run=run)
        return load_history([words], alphabet, run=run)
    choice = choice_of(words)
    if kind != "words" and isinstance(choice.words, tuple | Mapping):
        choice = replace(choice, words=Counter(choice.words), weight_kind="count")
    return choice.read_other(choice, alphabet) if alphabet else choice.load(lang=_LANG, run=run)


def _with_standard_input_checked(choice: WordChoice, sources: DesignSources) -> WordChoice:
    files = (sources.text, *sources.history, sources.frequencies, sources.compare)
    if (choice.words, choice.forbidden, *files).count("-") > 1:
        raise SettingsError(
            "standard_input_for_several_files", "Standard input can stand for only one file."
        )
    # Each input has its forbidden words taken out, and standard input can be read only once.
    return choice.held()


def _allowed(lexicon: Lexicon, choice: WordChoice) -> Lexicon:
    if choice.forbidden is None:
        return lexicon
    return lexicon.without(choice.read_other(choice.forbidden, lexicon.alphabet))
