"""The words that a user chose: a list, how to read it, and what to take out of it."""

from dataclasses import dataclass, replace
from typing import Any, get_args

from litera.errors import SettingsError, check_choice
from litera.files import Source, read_source
from litera.files.source import held_source
from litera.progress import Progress, no_progress
from litera.words.alphabet import Alphabet, Yo
from litera.words.blocklists import bonus_only, never_used
from litera.words.builtin import BuiltinList, Role, builtin_list, default_list
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.reader.entries import Hints
from litera.words.reader.language import guess_language
from litera.words.reader.reading import Reading, Request, read_list
from litera.words.reader.sifting import Drop


@dataclass(frozen=True, kw_only=True)
class WordChoice:
    """The word flags of every command. None leaves a field to the reader's guess or the job.

    `words` and `forbidden` are each a path, `-`, an `Upload` or a built-in list such as
    `@ru-nouns`. `encoding`, `column`, `weight_kind`, `drop_names` and `expand` describe `words`.
    `block` applies the block lists to a list of the user's.
    """

    words: Source | None = None
    forbidden: Source | None = None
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
        if self.lang is not None and self.alphabet is not None:
            raise SettingsError("Give --lang or --alphabet, not both.")
        if self.words == self.forbidden == "-":
            raise SettingsError("Standard input can be --words or --forbidden, not both.")
        check_choice("--yo", self.yo or "keep", get_args(Yo))
        check_choice("--weight-kind", self.weight_kind or "count", get_args(WeightKind))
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
        lang: str = "en",
        yo: Yo = "keep",
        progress: Progress = no_progress,
    ) -> Lexicon:
        """The playable words. `role` picks the built-in list where `words` is None, and `lang`
        and `yo` are the job's defaults."""
        return self.read(role, lang=lang, yo=yo, progress=progress).lexicon

    def read(
        self,
        role: Role = "accepted",
        *,
        lang: str = "en",
        yo: Yo = "keep",
        progress: Progress = no_progress,
    ) -> Reading:
        """`load`, with the account of what was read and dropped."""
        check_choice("role", role, get_args(Role))
        if listed := self.builtin(role, lang):
            alphabet = self.stated_alphabet(yo) or Alphabet.of(listed.lang, self.yo or yo)
            reading = listed.read(alphabet, progress)
        else:
            reading = self._read_file(role, yo)
        lexicon = reading.lexicon
        reading = replace(
            reading, lexicon=replace(lexicon, alphabet=self._with_vowels(lexicon.alphabet))
        )
        if self.forbidden is None:
            return reading
        forbidden = self.read_other(self.forbidden, lexicon.alphabet)
        return _without(reading, forbidden, f"is forbidden by {forbidden.name}", forbidden.notes)

    def read_other(
        self, source: Source, alphabet: Alphabet, *, count_repeats: bool = False
    ) -> Lexicon:
        """A list beside the main one, such as a previous round. It may be empty.

        With `count_repeats`, each word's weight is how often it comes.
        """
        if listed := builtin_list(source):
            return listed.read(alphabet, no_progress).lexicon
        request = Request(Hints(alphabet), count_repeats=count_repeats, may_be_empty=True)
        return read_list(read_source(source), request).lexicon

    def builtin(self, role: Role, lang: str) -> BuiltinList | None:
        """The built-in list that this choice means, if it means one."""
        if self.words is not None:
            return builtin_list(self.words)
        if self.alphabet is not None:
            raise SettingsError("--alphabet has no built-in list: give one with --words FILE.")
        return default_list(self.lang or lang, role)

    def held(self) -> "WordChoice":
        """The same choice with standard input kept in memory, so that it can be read twice."""
        words, forbidden = (each and held_source(each) for each in (self.words, self.forbidden))
        return replace(self, words=words, forbidden=forbidden)

    def with_language_of(self, text: str) -> "WordChoice":
        """Where nothing names a language, the same choice in that of the text."""
        if (self.words, self.lang, self.alphabet) != (None, None, None):
            return self
        return replace(self, lang="ru" if guess_language([text]) in ("ru", "uk") else "en")

    def hints(self, yo: Yo) -> Hints:
        """What this choice tells the reader about `words`."""
        column = None if self.column is None else str(self.column)
        return Hints(self.stated_alphabet(yo), self.encoding, column, self.expand)

    def _read_file(self, role: Role, yo: Yo) -> Reading:
        request = Request(self.hints(yo), self.yo or yo, self.weight_kind, self.drop_names)
        reading = read_list(read_source(self.words or ""), request)
        if not self.block:
            return reading
        alphabet = reading.lexicon.alphabet
        if not (blocked := never_used(alphabet)):
            raise SettingsError(f"--block has lists for English and Russian, not {alphabet.name}.")
        blocked |= bonus_only(alphabet) if role == "familiar" else frozenset()
        return _without(reading, Lexicon.from_words(blocked, alphabet), "is on a block list")

    def _with_vowels(self, alphabet: Alphabet) -> Alphabet:
        return alphabet if self.vowels is None else alphabet.with_vowels(self.vowels)


def choice_of(words: WordChoice | Source | None) -> WordChoice:
    """A file or a built-in list stands for the choice of just that."""
    return words if isinstance(words, WordChoice) else WordChoice(words=words)


def load_words(words: Source | None = None, **fields: Any) -> Lexicon:
    """The lexicon of a file or a built-in list. `fields` are those of `WordChoice`."""
    return WordChoice(words=words, **fields).load()


def _without(
    reading: Reading, unwanted: Lexicon, reason: str, notes: tuple[str, ...] = ()
) -> Reading:
    lexicon = reading.lexicon
    ids = lexicon.ids_like(unwanted)
    if not ids:
        return replace(reading, lexicon=replace(lexicon, notes=lexicon.notes + notes))
    if len(ids) == len(lexicon):
        raise SettingsError(f"Every word of {lexicon.name} {reason}.")
    examples = tuple((0, lexicon.alphabet.spell(lexicon.codes[word])) for word in ids[:5])
    notes += (f"{lexicon.name}: {len(ids):,} removed, as each {reason}.",)
    kept = replace(lexicon.select(set(range(len(lexicon))) - set(ids)), notes=lexicon.notes + notes)
    return replace(reading, lexicon=kept, drops=(*reading.drops, Drop(reason, len(ids), examples)))
