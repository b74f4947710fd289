"""Why a word is in a list or out of it."""

from dataclasses import dataclass
from typing import Any

from litera.files import Source, read_source
from litera.progress import Progress, no_progress
from litera.words.alphabet import Alphabet, Yo
from litera.words.blocklists import bonus_only, never_used
from litera.words.builtin import BUILTIN_LISTS, BuiltinList, Role
from litera.words.choice import WordChoice, choice_of
from litera.words.lexicon import Lexicon
from litera.words.reader.formats import entries_of
from litera.words.reader.sifting import fault_of, is_capitalised, shortened

_WEIGHT_NAMES = {"count": "count", "zipf": "Zipf", "score": "score"}


@dataclass(frozen=True)
class Verdict:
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
    choice: WordChoice | Source | None = None,
    *,
    role: Role = "accepted",
    lang: str = "en",
    yo: Yo = "keep",
    progress: Progress = no_progress,
) -> Verdict:
    """Why the word is in or out. The arguments after `choice` are those of `WordChoice.load`."""
    choice = choice_of(choice).held()
    lexicon = choice.load(role, lang=lang, yo=yo, progress=progress)
    alphabet, word = lexicon.alphabet, word.strip()
    if fault := fault_of(word, alphabet):
        return Verdict(word, lexicon.name, False, f"{word!r} is not in {lexicon.name}: it {fault}.")
    word = alphabet.normalize(word)
    if (place := lexicon.find(word)) is not None:
        return Verdict(word, lexicon.name, True, _presence(lexicon, place))
    listed = choice.builtin(role, lang)
    cause = _forbidding(word, choice, alphabet) or (
        _absence_from_builtin(word, listed, alphabet, progress)
        if listed
        else _absence_from_file(word, choice, lexicon, yo)
    )
    return Verdict(word, lexicon.name, False, f"{word} is not in {lexicon.name}: {cause}.")


def builtin_names(lang: str) -> list[str]:
    return [name for name, listed in BUILTIN_LISTS.items() if listed.lang == lang]


def _presence(lexicon: Lexicon, place: int) -> str:
    word = lexicon.alphabet.spell(lexicon.codes[place])
    facts = []
    if lexicon.weights is not None and lexicon.weight_kind:
        facts.append(f"{_WEIGHT_NAMES[lexicon.weight_kind]} {lexicon.weights[place]:,.12g}")
    if word in lexicon.clues:
        facts.append(f"clue {lexicon.clues[word]!r}")
    return f"{word} is in {lexicon.name}" + (f", with {' and '.join(facts)}." if facts else ".")


def _forbidding(word: str, choice: WordChoice, alphabet: Alphabet) -> str | None:
    if choice.forbidden is None:
        return None
    forbidden = choice.read_other(choice.forbidden, alphabet)
    return f"it is forbidden by {forbidden.name}" if forbidden.ids_like([word]) else None


def _blocking(word: str, alphabet: Alphabet, *, for_grids: bool) -> str | None:
    if word in never_used(alphabet):
        return "it is on the list of words that are never used"
    if for_grids and word in bonus_only(alphabet):
        return "it is accepted as a bonus word, but never put in a grid"
    return None


def _absence_from_builtin(
    word: str, listed: BuiltinList, alphabet: Alphabet, progress: Progress
) -> str:
    lower = alphabet.lowercase(word)
    if blocking := _blocking(word, alphabet, for_grids=listed.parent is not None):
        return blocking
    if listed.parent is None:
        return "it " + (listed.derivation.objection(lower, 0) or listed.derivation.absence(lower))
    parent = listed.parent.read(alphabet, progress).lexicon
    place = parent.find(word)
    if place is None or parent.weights is None:
        return _absence_from_builtin(word, listed.parent, alphabet, progress)
    return "it " + (listed.derivation.objection(lower, parent.weights[place]) or "is left out")


def _absence_from_file(word: str, choice: WordChoice, lexicon: Lexicon, yo: Yo) -> str:
    alphabet = lexicon.alphabet
    entries = entries_of(read_source(choice.words or ""), choice.hints(yo))
    code = alphabet.encode(word)
    for line, text in entries.skipped:
        if alphabet.scan(text) == code:
            return f"{entries.place} {line} is taken as a title or a header"
    for place, scanned in enumerate(alphabet.scan_all(entries.texts)):
        text = entries.texts[place]
        where = f"{entries.place} {entries.lines[place]}, {shortened(text)!r},"
        if scanned == code and choice.drop_names and is_capitalised(text):
            return f"{where} is capitalised, and --drop-names is given"
        if scanned == code and (blocking := _blocking(word, alphabet, for_grids=True)):
            return blocking
        if abs(len(scanned) - len(code)) <= 2 and _resembles(scanned, code, len(alphabet)):
            return f"{where} {fault_of(text, alphabet)}"
    others = [lexicon.words[place] for place in lexicon.ids_like([word])]
    return f"it is spelled {others[0]} there" if others else "no entry spells it"


def _resembles(scanned: bytes, code: bytes, tiles: int) -> bool:
    """Whether an entry is the word but for a foreign character or two."""
    known = bytes(tile for tile in scanned if tile < tiles)
    if len(known) == len(scanned) or len(known) < len(code) - 1:
        return False
    replaced = len(scanned) == len(code) and all(
        ours == theirs or ours >= tiles for ours, theirs in zip(scanned, code, strict=True)
    )
    return known == code or replaced
