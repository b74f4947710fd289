"""The words that a user chose: a list, how to read it, and what to take out of it."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from litera.checks import Checked, check
from litera.errors import SettingsError
from litera.files import Source, Upload, read_source, source_name
from litera.files.source import held_source
from litera.messages import Message
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.words.alphabet import Alphabet, Yo
from litera.words.blocklists import bonus_only, never_used
from litera.words.builtin import BuiltinList, Role, builtin_list, default_list
from litera.words.language import DEFAULT_LANGS, languages
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.reader.entries import GIVEN_WORDS, Hints
from litera.words.reader.guessing import guess_language
from litera.words.reader.reading import Reading, Request, read_given, read_list
from litera.words.reader.sifting import Drop, respelled

WordList = Source | Lexicon | Iterable[str]
"""A path, `-`, an `Upload`, a built-in list such as `@ru-nouns`, a `Lexicon`, the words
themselves, or a mapping of words to their numbers."""

FILE_TYPES = (str, os.PathLike, Upload)
"""Words that are named, as a file or a built-in list is, rather than given."""


@dataclass(frozen=True, kw_only=True)
class WordChoice(Checked):
    """The word flags of every command. None leaves a field to the reader's guess or the job.

    `words` and `forbidden` are each a path, `-`, an `Upload`, a built-in list such as `@ru-nouns`,
    a list of strings or a `Lexicon`. `encoding`, `column`, `weight_kind`, `drop_names` and
    `expand` describe `words`. `block` applies the block lists to a list of the user's.
    """

    words: WordList | None = None
    forbidden: "Words" = None
    lang: str | None = None
    alphabet: str | Alphabet | None = None
    vowels: str | None = None
    yo: Yo | None = None
    encoding: str | None = None
    column: str | int | None = None
    weight_kind: WeightKind | None = None
    drop_names: bool = False
    expand: bool = False
    block: bool = False

    def __post_init__(self) -> None:
        for name in ("words", "forbidden"):
            object.__setattr__(self, name, _rereadable(name, getattr(self, name)))
        super().__post_init__()
        if self.lang is not None and self.alphabet is not None:
            raise SettingsError("lang_and_alphabet", "Give `lang` or `alphabet`, not both.")
        if self.words == self.forbidden == "-":
            raise SettingsError(
                "standard_input_twice", "Standard input can be `words` or `forbidden`, not both."
            )
        self.stated_alphabet()

    def stated_alphabet(self, yo: Yo = "keep") -> Alphabet | None:
        """That of `lang` or `alphabet`. `yo` is the job's default."""
        given = Alphabet.of(self.lang) if self.lang is not None else self.alphabet
        if given is None:
            return None
        alphabet = Alphabet.from_letters(given) if isinstance(given, str) else given
        # No language's rewrites apply to the user's own letters, unless they ask.
        folds = (self.yo or (yo if self.lang else "keep")) == "fold"
        return self._with_vowels(alphabet.with_yo_folded() if folds else alphabet)

    def load(
        self,
        role: Role = "accepted",
        *,
        lang: str = DEFAULT_LANGS["words"],
        yo: Yo = "keep",
        progress: Progress = no_progress,
        run: Run | None = None,
    ) -> Lexicon:
        """The playable words. `role` picks the built-in list where `words` is None, and `lang`
        and `yo` are the job's defaults."""
        return self.read(role, lang=lang, yo=yo, progress=progress, run=run).lexicon

    def read(
        self,
        role: Role = "accepted",
        *,
        lang: str = DEFAULT_LANGS["words"],
        yo: Yo = "keep",
        progress: Progress = no_progress,
        run: Run | None = None,
    ) -> Reading:
        """`load`, with the account of what was read and dropped."""
        check("role", role, Role)
        if listed := self.builtin(role, lang):
            alphabet = self.stated_alphabet(yo) or Alphabet.of(listed.lang, self.yo or yo)
            reading = listed.read(alphabet, reporter(run, progress))
        else:
            request = Request(self.hints(yo), self.yo or yo, self.weight_kind, self.drop_names)
            reading = self._read_own(request)
            reading = _without_blocked(reading, role) if self.block else reading
        lexicon = reading.lexicon
        if self.vowels is not None:
            lexicon = replace(lexicon, alphabet=self._with_vowels(lexicon.alphabet))
            reading = replace(reading, lexicon=lexicon)
        if self.forbidden is None:
            return reading
        forbidden = self.read_other(self.forbidden, lexicon.alphabet)
        return _without(reading, forbidden, forbidden_by(forbidden), forbidden.notes)

    def read_other(
        self, source: "Words", alphabet: Alphabet, *, count_repeats: bool = False
    ) -> Lexicon:
        """A list beside the main one, such as a previous round. It may be empty.

        With `count_repeats`, each word's weight is how often it comes.
        """
        if isinstance(source, WordChoice):
            stated = source.stated_alphabet() or source.words is None
            source = (source if stated else replace(source, alphabet=alphabet)).load()
        if listed := builtin_list(source):
            return listed.read(alphabet, no_progress).lexicon
        request = Request(Hints(alphabet), count_repeats=count_repeats, may_be_empty=True)
        return WordChoice(words=source)._read_own(request).lexicon

    def builtin(self, role: Role, lang: str) -> BuiltinList | None:
        """The built-in list that this choice means, if it means one."""
        if self.words is not None:
            return builtin_list(self.words)
        if self.alphabet is not None:
            raise SettingsError(
                "alphabet_has_no_list",
                "`alphabet` has no built-in list: give one with `words`.",
                field="words",
            )
        return default_list(self.lang or lang, role)

    def held(self) -> "WordChoice":
        """The same choice with standard input kept in memory, so that it can be read twice."""
        words = held_source("-") if self.words == "-" else self.words
        forbidden = held_source("-") if self.forbidden == "-" else self.forbidden
        return replace(self, words=words, forbidden=forbidden)

    def with_language_of(self, text: str) -> "WordChoice":
        """Where nothing names a language, the same choice in the text's, among those with lists."""
        if (self.words, self.lang, self.alphabet) != (None, None, None):
            return self
        guessed = guess_language([*text], [each.code for each in languages() if each.lists])
        return replace(self, lang=guessed or DEFAULT_LANGS["words"])

    def hints(self, yo: Yo) -> Hints:
        """What this choice tells the reader about `words`."""
        column = None if self.column is None else str(self.column)
        return Hints(self.stated_alphabet(yo), self.encoding, column, self.expand)

    def _read_own(self, request: Request) -> Reading:
        if isinstance(self.words, FILE_TYPES):
            return read_list(read_source(self.words), request)
        if not isinstance(self.words, Lexicon):
            return read_given(self.words or (), request)
        # A lexicon has its alphabet already, so the job's default for Ё does not apply.
        alphabet = request.hints.alphabet or self.words.alphabet
        alphabet = alphabet.with_yo_folded() if self.yo == "fold" else alphabet
        lexicon = respelled(self.words, alphabet, may_be_empty=request.may_be_empty)
        return Reading(lexicon, GIVEN_WORDS, len(self.words))

    def _with_vowels(self, alphabet: Alphabet) -> Alphabet:
        return alphabet if self.vowels is None else alphabet.with_vowels(self.vowels)


Words = WordChoice | WordList | None
"""What every call that takes words takes. None is the job's own built-in list."""


def choice_of(words: Words) -> WordChoice:
    """Any list stands for the choice of just that."""
    return words if isinstance(words, WordChoice) else WordChoice(words=words)


def load_words(words: Words = None, *, run: Run | None = None, **fields: Any) -> Lexicon:
    """The lexicon of a file, a built-in list or some strings. `fields` are those of `WordChoice`.

    >>> list(load_words(["stone", "Notes", "ice cream"]))
    ['NOTES', 'STONE']
    >>> "stone" in load_words("@en-common", forbidden=["stone"])
    False
    """
    return replace(choice_of(words), **fields).load(run=run)


def name_of(words: Words) -> str | None:
    """How messages and packs name a list, without reading it."""
    if isinstance(words, WordChoice):
        return name_of(words.words)
    if isinstance(words, FILE_TYPES):
        return source_name(words)
    return None if words is None else words.name if isinstance(words, Lexicon) else GIVEN_WORDS


def forbidden_by(forbidden: Lexicon) -> Message:
    return Message("forbidden", "is forbidden by {name}", name=forbidden.name)


def _rereadable(name: str, words: Any) -> Any:
    if words is None or isinstance(words, (*FILE_TYPES, Lexicon, WordChoice)):
        return words
    if isinstance(words, Mapping):
        return check(name, words, Mapping[str, float])
    if isinstance(words, Iterable):
        return check(name, tuple(words), tuple[str, ...])
    raise SettingsError(
        "not_words",
        "`{field}` takes a path, a built-in list, a list of strings or a Lexicon, not {value}.",
        field=name,
        value=f"{words!r:.40}",
    )


def _without_blocked(reading: Reading, role: Role) -> Reading:
    alphabet = reading.lexicon.alphabet
    if not (blocked := never_used(alphabet)):
        raise SettingsError(
            "no_block_list",
            "`block` has lists for {languages:and}, not {alphabet}.",
            languages=[each.name for each in languages() if each.file("labels.toml")],
            alphabet=alphabet.name,
        )
    blocked |= bonus_only(alphabet) if role == "familiar" else frozenset()
    reason = Message("blocked", "is on a block list")
    return _without(reading, Lexicon.from_words(blocked, alphabet), reason)


def _without(
    reading: Reading, unwanted: Lexicon, reason: Message, notes: tuple[str, ...] = ()
) -> Reading:
    lexicon = reading.lexicon
    name, ids = lexicon.name, lexicon.ids_like(unwanted)
    if not ids:
        return replace(reading, lexicon=replace(lexicon, notes=lexicon.notes + notes))
    if len(ids) == len(lexicon):
        raise SettingsError(
            "every_word_removed", "Every word of {name} {reason}.", name=name, reason=reason
        )
    examples = tuple((0, lexicon.alphabet.spell(lexicon.codes[word])) for word in ids[:5])
    removed = Message(
        "words_removed", "{count:,} removed, as each {reason}.", count=len(ids), reason=reason
    )
    kept = lexicon.select(set(range(len(lexicon))) - set(ids))
    kept = replace(kept, notes=(*lexicon.notes, *notes, removed.at(name)))
    return replace(reading, lexicon=kept, drops=(*reading.drops, Drop(reason, len(ids), examples)))
