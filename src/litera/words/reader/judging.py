"""Whether a reading can be believed. Only what was guessed is doubted: the user is obeyed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from litera.errors import InputError
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet
from litera.words.language import language, language_codes
from litera.words.reader.cells import MARKS, WordCells, sorted_share, variety
from litera.words.reader.entries import Entries, Hints, place_of
from litera.words.reader.guessing import (
    fitting_alphabet,
    guess_language,
    known_share,
    playable_share,
    ranks,
)
from litera.words.reader.samples import sample, share
from litera.words.reader.sifting import fault_of

# A corpus list counts numbers and punctuation among its words; a block list, phrases and spellings
# such as a$$.
_MOST_UNEXPLAINED, _MOST_UNEXPLAINED_BESIDE = 1 / 3, 2 / 3
_MOST_MARKED = _MOST_JOINED = 0.1
# Of real words of four letters or more, about 1 in 200 has its letters in order.
_MOST_ALPHAGRAMS = 0.25
# Words that a guessed alphabet cannot spell. More are forgiven where the language knows the rest.
_USUAL_FOREIGN, _MOST_FOREIGN = 0.03, 0.2
_WELL_KNOWN = 0.6
# A few borrowed words, one in so many, say nothing of a file's encoding.
_RARE_LETTERS = 10
_DECODED_SHARE = 0.8
_COMMONEST = 200
_SHOWN_ROWS = 4
# An alphabet that spells less of a list spells only its borrowed words.
_LEAST_NEAR = 0.1

_NAME_COLUMN = caption("Name its column of words with `column`, by title or from 1.")
_SAVE_PLAIN = caption("Save its words alone, one a line.")


class UnclearListError(InputError):
    """The reader's best guess is not credible. `details["preview"]` shows what was understood."""


def judge_layout(name: str, entries: Entries, hints: Hints, *, is_main: bool) -> None:
    """Raises `UnclearListError`. A list beside the main one has no settings of its own."""
    if entries.encoding_guessed and _is_garbled(entries, hints.alphabet):
        raise _refusal(
            name,
            entries,
            Message(
                "garbled",
                "it is not UTF-8, and makes no sense as {encoding}",
                encoding=entries.encoding,
            ),
            caption("Save it as UTF-8, or name its `encoding`."),
            "encoding",
        )
    if hints.column is not None or not entries.texts:
        return
    texts = sample(entries.texts)
    marks = marks_in(texts, hints.cells)
    if is_main and share([text[-1:] in {*marks} for text in texts]) > _MOST_MARKED:
        fault = Message("marked_entries", "many entries end in a mark")
        advice = caption(
            "`strip={marks}` takes the marks off; `column={column}` drops those entries.",
            marks=marks_in(entries.texts, hints.cells),
            column=(entries.first_rows().word_column or 0) + 1,
        )
        raise _refusal(name, entries, fault, advice, "strip")
    several = [text for text in texts if _is_several_words(text, hints.cells)]
    if entries.place == "line" and not entries.preview and len(several) > _MOST_JOINED * len(texts):
        fault = Message(
            "joined_entries", "many lines hold several words, as {text!r}", text=several[0][:40]
        )
        advice = caption("`column=all` takes every word; `column=1` does not.")
        raise _refusal(name, entries, fault, advice if is_main else _SAVE_PLAIN, "column")
    if objection := _objection(entries, hints.cells, is_main=is_main):
        raise _refusal(name, entries, objection, _NAME_COLUMN if is_main else _SAVE_PLAIN, "column")


def guessed_language(name: str, entries: Entries, hints: Hints) -> str:
    """Raises `UnclearListError` where no built-in alphabet spells enough of the words."""
    rewritten = {ord(case): to for char, to in hints.rewrites for case in {*char, *char.swapcase()}}
    texts = [text.translate(rewritten) for text in sample(entries.texts)]
    # Any list loses its hyphens and apostrophes; only letters speak against an alphabet.
    words = [text for text in texts if WordCells().is_entry(text) and _has_only_letters(text)]
    lang = guess_language(words)
    foreign = 1 - playable_share(words, Alphabet.of(lang)) if lang else 1
    if lang and foreign <= _MOST_UNEXPLAINED:
        # Every language borrows words in plain A to Z.
        native = [word for word in words if not word.isascii()]
        strange = len(native) * (1 - playable_share(native, Alphabet.of(lang)))
        if strange <= max(2, _USUAL_FOREIGN * len(words)) or (
            strange <= _MOST_FOREIGN * len(words) and known_share(words, lang) > _WELL_KNOWN
        ):
            return lang
    if not words:
        raise no_word_error(name, entries, Alphabet.of(language_codes()[0]), is_guess=True)
    lang = lang if 1 - foreign >= _LEAST_NEAR else None
    fault = Message("unknown_alphabet", "no built-in alphabet spells its words")
    if lang:
        fault = Message(
            "foreign_words",
            "the nearest built-in alphabet, {language}, cannot spell {share:.0%} of its words",
            language=language(lang).name,
            share=foreign,
        )
    advice = caption("Give its letters with `alphabet`, and any others with `rewrite`.")
    if fitting := fitting_alphabet([text for text in entries.texts if WordCells().is_entry(text)]):
        advice = caption("Its letters fit `alphabet={letters}`.", letters=fitting.letters)
    if lang:
        keeping = caption("`lang={lang}` drops those words.", lang=lang)
        advice = caption("{sentences: }", sentences=[advice, keeping])
    raise _refusal(name, entries, fault, advice, "alphabet")


def no_word_error(
    name: str, entries: Entries, alphabet: Alphabet, *, is_guess: bool = False
) -> InputError:
    texts, advice = entries.texts, ""
    if not texts:
        seen = caption("it is empty, or holds only comments")
        if entries.skipped:
            seen = caption("it has only the heading {text!r}", text=entries.skipped[-1][1][:40])
        return InputError("no_entries", "{name} has no word: {seen}.", name=name, seen=seen)
    if is_guess and not entries.is_titled:
        advice = _NAME_COLUMN if entries.preview else _SAVE_PLAIN
    if lang := None if is_guess else other_language(texts, alphabet):
        advice = caption(
            "It looks like {language}: try `lang={lang}`.", language=language(lang).name, lang=lang
        )
    fault = Message(
        "no_playable_word",
        "it has no playable word in {alphabet}; {text!r} {fault}",
        alphabet=alphabet.name,
        text=texts[0][:40],
        fault=fault_of(texts[0], alphabet) or Message("capitalised", "is capitalised"),
    )
    return _refusal(name, entries, fault, advice, "lang" if lang else "words")


def other_language(texts: Sequence[str], alphabet: Alphabet) -> str | None:
    """A language that spells most of the texts, where this alphabet spells few."""
    if alphabet.lang is None or playable_share(texts, alphabet) > _MOST_FOREIGN:
        return None
    lang = guess_language(texts)
    return lang if lang and playable_share(texts, Alphabet.of(lang)) > 0.5 else None


def marks_in(texts: Sequence[str], kinds: WordCells) -> str:
    """The marks that end entries which are words without them, the commonest first."""
    marks = {mark for mark in MARKS if not kinds.is_playable(mark)}

    def endings(texts: Sequence[str]) -> Iterator[str]:
        marked = (text for text in texts if text[-1:] in marks and kinds.is_entry(text))
        return (text[-1] for text in marked if not kinds.is_playable(text))

    # A sample shows that there are marks, but may miss the rarer ones.
    found = Counter(endings(texts) if any(endings(sample(texts))) else ())
    return "".join(mark for mark, _ in found.most_common())


def _is_several_words(text: str, kinds: WordCells) -> bool:
    """`ran, runs` is, but a phrase is one entry."""
    items = [item.strip() for item in re.split("[,;\t]", text[:200].rstrip(",;"))]
    return len(items) > 1 and all(map(kinds.is_entry, items))


def _objection(entries: Entries, kinds: WordCells, *, is_main: bool) -> Message | None:
    texts = sample(entries.texts)
    words = [text for text in texts if kinds.is_entry(text)]
    odd = share([not all(map(kinds.is_entry, text[:200].split() or [""])) for text in texts])
    if is_main:
        # A list may hold phrases, but one of little else is prose or a column of clues.
        odd = max(odd, 1 - len(words) / len(texts) - _MOST_UNEXPLAINED)
    if words and odd > (_MOST_UNEXPLAINED if is_main else _MOST_UNEXPLAINED_BESIDE):
        return Message(
            "unexplained",
            "{share:.0%} of its entries are not words",
            share=1 - len(words) / len(texts),
        )
    if not words and not is_main:
        return Message("unexplained", "{share:.0%} of its entries are not words", share=1.0)
    if entries.is_titled:
        return None
    long = [word for word in words if len(word) > 3]
    # Made-up alphabets and their words know no such rule.
    if (
        len(long) > 3
        and sorted_share(long) > _MOST_ALPHAGRAMS
        and not (kinds.alphabet and not kinds.alphabet.lang)
    ):
        return Message(
            "alphagrams", "its entries have their letters in order, as alphagrams and hooks do"
        )
    if entries.preview is None or entries.preview.word_column is None:
        return None
    if len(texts) > 4 and len(set(texts)) ** 2 <= len(texts):
        return Message("labels", "its entries are a few keys or labels, over and over")
    if entries.is_spaced and _starts_sentences(texts):
        return Message("running_text", "it looks like running text")
    return None


def _starts_sentences(heads: Sequence[str]) -> bool:
    """Whether the commonest words keep coming back. A dictionary has a word's lines together."""
    heads = [head for head, _ in groupby(map(str.casefold, heads))]
    if variety(heads) > 0.95 or not (lang := guess_language(heads)):
        return False
    return share([rank < _COMMONEST for rank in ranks(heads, lang)]) > 0.25


def _is_garbled(entries: Entries, stated: Alphabet | None) -> bool:
    """A detector expects prose, and a wrong guess turns letters into those of no alphabet."""
    alphabets = [stated] if stated else map(Alphabet.of, language_codes())
    letters = [char for text in sample(entries.texts) for char in text[:100] if not char.isascii()]
    return len(letters) * _RARE_LETTERS >= len(sample(entries.texts)) > 0 and all(
        playable_share(letters, alphabet) < _DECODED_SHARE for alphabet in alphabets
    )


def _has_only_letters(text: str) -> bool:
    return text.isalpha() or all(
        char.isalpha() or unicodedata.category(char)[0] == "M" for char in text
    )


def _refusal(name: str, entries: Entries, fault: Message, advice: str, field: str) -> InputError:
    preview, shown = entries.first_rows(), []
    for line, cells in preview.rows[:_SHOWN_ROWS]:
        place, column = place_of(entries.place, line), preview.word_column
        if column is None or (column, len(cells)) == (0, 1):
            shown.append(caption("  {place}: {words!r}", place=place, words=cells[:8]))
        else:
            word = cells[column] if column < len(cells) else ""
            shown.append(
                caption(
                    "  {place}: {word!r}, from {cells: · }", place=place, word=word, cells=cells[:8]
                )
            )
    error = UnclearListError(
        "unclear_list",
        "{name} cannot be taken as a word list: {fault}.\nIt was read as {layout}:\n{lines:\n}",
        name=name,
        fault=fault,
        layout=entries.layout,
        lines=filter(None, [*shown, advice]),
        field=field,
    )
    error.details = {**error.details, "preview": preview.to_json()}
    return error
