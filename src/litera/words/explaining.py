"""Why a word is in a list or out of it."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from litera.files import read_source
from litera.messages import Message, caption
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.words.alphabet import FOREIGN, Alphabet, Code, Yo
from litera.words.blocklists import adult, bonus_only, never_used
from litera.words.builtin import BuiltinList, Role, builtin_list
from litera.words.choice import FILE_TYPES, WordChoice, Words, choice_of, name_of
from litera.words.forbidding import NOT_FOR_FAMILIES, forbidden_by
from litera.words.language import DEFAULT_LANGS
from litera.words.lexicon import Lexicon
from litera.words.reader.entries import place_of, shortened
from litera.words.reader.sifting import fault_of, is_capitalised

_LATIN, _CYRILLIC = "ABCEHIKMOPTXY", "АВСЕНІКМОРТХУ"
_LOOK_ALIKES = str.maketrans(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN)
_WEIGHT_NAMES = {
    "count": Message("word_count", "count"),
    "zipf": caption("Zipf"),
    "score": Message("word_score", "score"),
}


@dataclass(frozen=True)
class WordStatus:
    """`reason` is a sentence that names the word and the list."""

    word: str
    list: str
    playable: bool
    reason: str

    def to_json(self) -> dict[str, Any]:
        """What `words why --json` prints."""
        return dict(vars(self))


def explain_word(
    word: str,
    choice: Words = None,
    *,
    role: Role = "accepted",
    lang: str = DEFAULT_LANGS["words"],
    yo: Yo = "keep",
    progress: Progress = no_progress,
    run: Run | None = None,
) -> WordStatus:
    """Why the word is in or out. The arguments after `choice` are those of `WordChoice.load`.

    >>> print(explain_word("mice", "@en-common").reason)
    MICE is not in @en-common: it is a form of mouse.
    """
    choice = choice_of(choice).held()
    lexicon = choice.load(role, lang=lang, yo=yo, progress=progress, run=run)
    alphabet, word = lexicon.alphabet, word.strip()
    if fault := fault_of(word, alphabet):
        return _absent(word, repr(word), lexicon, _it(fault))
    word = alphabet.normalize(word)
    if (place := lexicon.find(word)) is not None:
        return WordStatus(word, lexicon.name, True, _presence(lexicon, place))
    if forbidding := _forbidding(word, choice, alphabet):
        return _absent(word, word, lexicon, forbidding)
    causes = {
        name_of(each): _absence_from_builtin(word, listed, alphabet, progress)
        if (listed := builtin_list(each))
        else _absence_from_own(word, each, choice, lexicon, yo)
        for each in choice.lists(role, lang)
    }
    each_cause = (caption("in {name}, {cause}", name=name, cause=c) for name, c in causes.items())
    cause = caption("{causes:; }", causes=each_cause if len(causes) > 1 else causes.values())
    return _absent(word, word, lexicon, cause)


def _absent(word: str, shown: str, lexicon: Lexicon, cause: Message) -> WordStatus:
    reason = Message(
        "word_absent",
        "{word} is not in {name}: {cause}.",
        word=shown,
        name=lexicon.name,
        cause=cause,
    )
    return WordStatus(word, lexicon.name, False, reason)


def _it(fault: Message) -> Message:
    return caption("it {fault}", fault=fault)


def _presence(lexicon: Lexicon, place: int) -> Message:
    word, name, facts = lexicon.alphabet.spell(lexicon.codes[place]), lexicon.name, []
    if lexicon.weights is not None and lexicon.weight_kind:
        kind, weight = _WEIGHT_NAMES[lexicon.weight_kind], lexicon.weights[place]
        facts.append(caption("{kind} {weight:,.12g}", kind=kind, weight=weight))
    if word in lexicon.clues:
        facts.append(caption("clue {clue!r}", clue=lexicon.clues[word]))
    more = caption(", with {facts:and}", facts=facts) if facts else ""
    return Message("word_present", "{word} is in {name}{more}.", word=word, name=name, more=more)


def _forbidding(word: str, choice: WordChoice, alphabet: Alphabet) -> Message | None:
    if choice.family_safe and word in adult(alphabet):
        return _it(NOT_FOR_FAMILIES)
    forbidden = choice.forbidden_words(alphabet)
    return _it(forbidden_by(forbidden)) if forbidden and forbidden.ids_like([word]) else None


def _blocking(word: str, alphabet: Alphabet, *, for_grids: bool) -> Message | None:
    if word in never_used(alphabet):
        return caption("it is on the list of words that are never used")
    if for_grids and word in bonus_only(alphabet):
        return caption("it is accepted as a bonus word, but never put in a grid")
    return None


def _absence_from_builtin(
    word: str, listed: BuiltinList, alphabet: Alphabet, progress: Progress
) -> Message:
    lower = alphabet.lowercase(word)
    if blocking := _blocking(word, alphabet, for_grids=listed.parent is not None):
        return blocking
    if listed.parent is None:
        return _it(listed.objection(lower, 0) or listed.absence(lower))
    parent = listed.parent.read(alphabet, progress).lexicon
    place = parent.find(word)
    if place is None or parent.weights is None:
        return _absence_from_builtin(word, listed.parent, alphabet, progress)
    return _it(listed.objection(lower, parent.weights[place]) or caption("is left out"))


def _absence_from_own(
    word: str, source: Words, choice: WordChoice, lexicon: Lexicon, yo: Yo
) -> Message:
    from litera.words.reader.formats import entries_of, given_entries

    alphabet, code = lexicon.alphabet, lexicon.alphabet.encode(word)
    if isinstance(source, FILE_TYPES):
        entries = entries_of(read_source(source), choice.hints(yo))
    else:
        entries = given_entries(
            source.load() if isinstance(source, WordChoice) else cast(Iterable[str], source)
        )
    for line, text in entries.skipped:
        if alphabet.scan(text) == code:
            return caption(
                "{place} is taken as a title or a header", place=place_of(entries.place, line)
            )
    for line, text, scanned in zip(
        entries.lines, entries.texts, alphabet.scan_all(entries.texts), strict=True
    ):
        if scanned == code and choice.drop_names and is_capitalised(text):
            fault = caption("is capitalised, and `drop_names` is given")
        elif scanned == code and (blocking := _blocking(word, alphabet, for_grids=True)):
            return blocking
        elif (
            abs(len(scanned) - len(code)) <= 2
            and FOREIGN in scanned
            and _resembles(text, code, alphabet)
        ):
            fault = fault_of(text, alphabet) or caption("is left out")
        else:
            continue
        place = place_of(entries.place, line)
        return caption("{place}, {text!r}, {fault}", place=place, text=shortened(text), fault=fault)
    if others := lexicon.ids_like([word]):
        return caption("it is spelled {word} there", word=lexicon.words[others[0]])
    return caption("no entry spells it")


def _resembles(text: str, code: Code, alphabet: Alphabet) -> bool:
    """Whether an entry is the word but for signs, accents, or look-alikes from another script."""
    letters = ""
    for char in unicodedata.normalize("NFC", text):
        guises = (char, unicodedata.normalize("NFD", char)[0], char.upper().translate(_LOOK_ALIKES))
        kept = next((guise for guise in guises if FOREIGN not in alphabet.scan(guise)), None)
        letters += kept or char * char.isalnum()
    return alphabet.scan(letters) == code
