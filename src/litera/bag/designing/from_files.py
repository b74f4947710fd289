"""A design straight from files, read in one alphabet: what `litera bag design` does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from litera.bag.designing.corpora import load_history, load_text
from litera.bag.designing.design import Design, design_bag
from litera.bag.formats.reading import load_bag, load_frequencies
from litera.bag.settings import DesignSettings
from litera.bag.tileset import Bag
from litera.checks import check
from litera.errors import SettingsError
from litera.files import Source
from litera.progress import Progress, no_progress
from litera.words import Lexicon, WordChoice
from litera.words.choice import choice_of

_USUAL_LANG = "ru"


@dataclass(frozen=True, kw_only=True)
class DesignSources:
    """The files beside the word list.

    `compare` is a bag, a preset or a file; `"classic"` for the language's own; or `"none"`.
    """

    text: Source | None = None
    history: Sequence[Source] = ()
    keep_openings: bool = False
    frequencies: Source | None = None
    compare: Source | Bag = "classic"

    def __post_init__(self) -> None:
        check("history", self.history, Sequence[object])


def design_from(
    choice: WordChoice | Source | None = None,
    settings: DesignSettings | None = None,
    *,
    sources: DesignSources | None = None,
    progress: Progress = no_progress,
) -> Design:
    """`design_bag` of the files. The design's notes begin with those on reading them.

    Unless `choice` states the alphabet, the first file decides it. A built-in list is loaded only
    if the method needs one. How to read a file (`encoding`, `column`) is said of the word list,
    or without one, of the other files.
    """
    choice, sources = choice_of(choice), sources or DesignSources()
    settings = settings or DesignSettings()
    choice = _with_standard_input_checked(choice, sources)
    others = choice if choice.words is None else WordChoice()
    encoding, yo = others.encoding, choice.yo or "keep"
    words = text = history = table = old = None
    alphabet = choice.stated_alphabet()
    if choice.words is not None:
        words = choice.load(progress=progress)
        alphabet = words.alphabet
    if sources.frequencies is not None:
        table = load_frequencies(sources.frequencies, alphabet, encoding=encoding, yo=yo)
        alphabet = table.alphabet
    if sources.text is not None:
        text = _allowed(load_text(sources.text, alphabet, encoding=encoding, yo=yo), choice)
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
        )
        history = _allowed(history, choice)
        alphabet = history.alphabet
    if sources.compare not in ("classic", "none"):
        old = load_bag(sources.compare, alphabet)
        alphabet = alphabet or old.alphabet
    needs_words = settings.method in ("short-words", "dictionary") or (
        settings.method is None and text is None and history is None and table is None
    )
    if words is None and needs_words:
        words = choice.load(lang=(alphabet and alphabet.lang) or _USUAL_LANG, progress=progress)

    design = design_bag(
        words,
        settings,
        text=text,
        history=history,
        frequencies=table,
        compare="classic" if sources.compare == "classic" else old,
    )
    notes = [note for read in (words, table, text, history) if read for note in read.notes]
    return replace(design, notes=(*notes, *design.notes))


def _with_standard_input_checked(choice: WordChoice, sources: DesignSources) -> WordChoice:
    files = (sources.text, *sources.history, sources.frequencies, sources.compare)
    if (choice.words, choice.forbidden, *files).count("-") > 1:
        raise SettingsError("Standard input can stand for only one file.")
    # Each input has its forbidden words taken out, and standard input can be read only once.
    return choice.held()


def _allowed(lexicon: Lexicon, choice: WordChoice) -> Lexicon:
    if choice.forbidden is None:
        return lexicon
    return lexicon.without(choice.read_other(choice.forbidden, lexicon.alphabet))
