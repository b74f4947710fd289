"""The words that a user chose: a list, how to read it, and what to take out of it."""

import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from litera.checks import Checked, check
from litera.errors import SettingsError
from litera.files import Source, Upload, read_source, source_name
from litera.files.source import held_source
from litera.messages import caption
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.words import forbidding
from litera.words.alphabet import Alphabet, Yo, parse_rewrite
from litera.words.builtin import BuiltinList, Role, builtin_list, default_list
from litera.words.language import DEFAULT_LANGS, languages
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.merging import Merged, merge_readings, parts_of
from litera.words.reader.account import Reading, Request, read_list
from litera.words.reader.entries import GIVEN_WORDS, Hints
from litera.words.reader.sifting import EXAMPLES, respelled

WordList = Source | Lexicon | Merged | Iterable[str]
"""A path, `-`, an `Upload`, a built-in list such as `@ru-nouns`, a `Lexicon`, the words
themselves, a mapping of words to their numbers, or several of these `Merged`."""

FILE_TYPES = (str, os.PathLike, Upload)
"""Words that are named, as a file or a built-in list is, rather than given."""

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 120


@dataclass(frozen=True, kw_only=True)
class WordChoice(Checked):
    """The word flags of every command. None leaves a field to the reader's guess or the job.

    `words` and `forbidden` are each a path, `-`, an `Upload`, a built-in list such as `@ru-nouns`,
    a list of strings, a `Lexicon`, or several of these `Merged`. The fields from `encoding` to
    `expand` say how `words` is read; a column is given by its title or from 1. `rewrite` holds
    texts such as "É=E", or maps characters to tiles. `block` applies the block lists to a list of
    the user's, and `forbid_forms` removes the inflections of forbidden words. `family_safe`
    removes slurs, obscenities and adult words from any list, built-in or not.
    """

    words: WordList | None = None
    forbidden: "Words" = None
    lang: str | None = None
    alphabet: str | Alphabet | None = None
    vowels: str | None = None
    yo: Yo | None = None
    rewrite: Sequence[str] = ()
    encoding: str | None = None
    column: str | int | None = None
    weight_column: str | int | None = None
    clue_column: str | int | None = None
    weight_kind: WeightKind | None = None
    strip: str | None = None
    drop_names: bool = False
    expand: bool = False
    block: bool = False
    forbid_forms: bool = False
    family_safe: bool = False

    def __post_init__(self) -> None:
        for name in ("words", "forbidden"):
            object.__setattr__(self, name, _rereadable(name, getattr(self, name)))
        if isinstance(self.rewrite, Mapping):
            object.__setattr__(self, "rewrite", [f"{a}={b}" for a, b in self.rewrite.items()])
        super().__post_init__()
        object.__setattr__(self, "rewrite", tuple(self.rewrite))
        if self.lang is not None and self.alphabet is not None:
            raise SettingsError("lang_and_alphabet", "Give `lang` or `alphabet`, not both.")
        if [*parts_of(self.words), *parts_of(self.forbidden)].count("-") > 1:
            raise SettingsError(
                "standard_input_twice",
                "Standard input can be only one list of `words` or `forbidden`.",
            )
        self.stated_alphabet()

    def __repr__(self) -> str:
        given = {
            name: value for name, value in vars(self).items() if value not in (None, False, ())
        }
        shown = (f"{name}={_BRIEF.repr(value)}" for name, value in given.items())
        return f"WordChoice({', '.join(shown)})"

    def stated_alphabet(self, yo: Yo = "keep") -> Alphabet | None:
        """That of `lang` or `alphabet`. `yo` is the job's default."""
        given = Alphabet.of(self.lang) if self.lang is not None else self.alphabet
        if given is None:
            return None
        alphabet = Alphabet.from_letters(given) if isinstance(given, str) else given
        # No language's rewrites apply to the user's own letters, unless they ask.
        folds = (self.yo or (yo if self.lang else "keep")) == "fold"
        return self._adjusted(alphabet.with_yo_folded() if folds else alphabet)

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
        lists = [*self.lists(check("role", role, Role), lang), *parts_of(self.forbidden)]
        if not (self.block or any(map(builtin_list, lists))):
            return self.read(role, lang=lang, yo=yo, progress=progress, run=run).lexicon
        choice = self.held()
        lexicon = choice.read(role, lang=lang, yo=yo, progress=progress, run=run).lexicon
        return replace(lexicon, reload=partial(choice.load, role, lang=lang, yo=yo))

    def read(
        self,
        role: Role = "accepted",
        *,
        lang: str = DEFAULT_LANGS["words"],
        yo: Yo = "keep",
        progress: Progress = no_progress,
        run: Run | None = None,
        examples: int | None = EXAMPLES,
    ) -> Reading:
        """`load`, with the account of what was read and dropped.

        Each reason for dropping lists so many `examples`, or with None all of its entries.
        """
        check("role", role, Role)
        progress, readings = reporter(run, progress), list[Reading]()
        lists = self.lists(role, lang)
        # A built-in list settles the alphabet; failing that, the first list does.
        alphabet = self.stated_alphabet(yo)
        if alphabet is None and (built_in := next(filter(None, map(builtin_list, lists)), None)):
            alphabet = self._adjusted(Alphabet.of(built_in.lang, self.yo or yo))
        for each in lists:
            hints = replace(self.hints(yo), alphabet=alphabet)
            request = Request(
                hints, self.yo or yo, self.weight_kind, self.drop_names, examples=examples
            )
            readings.append(self._read_one(each, request, progress))
            alphabet = readings[0].lexicon.alphabet
            if builtin_list(each) is None and self.block:
                readings[-1] = forbidding.without_blocked(
                    readings[-1], examples, for_grids=role == "familiar"
                )
            elif (
                builtin_list(each) is None and isinstance(each, FILE_TYPES) and not self.family_safe
            ):
                readings[-1] = readings[-1].noting(
                    forbidding.note_on_blocking(readings[-1].lexicon)
                )
        reading = merge_readings(readings)
        if self.family_safe:
            reading = forbidding.without_adult(reading, examples)
        lexicon = reading.lexicon
        if self.vowels is not None:
            lexicon = replace(lexicon, alphabet=lexicon.alphabet.with_vowels(self.vowels))
            reading = replace(reading, lexicon=lexicon)
        if (forbidden := self.forbidden_words(lexicon.alphabet)) is None:
            return reading
        reason = forbidding.forbidden_by(forbidden)
        reading = forbidding.without(reading.noting(*forbidden.notes), forbidden, reason, examples)
        if self.forbid_forms:
            return reading
        return reading.noting(*forbidding.note_on_forms(reading.lexicon, forbidden))

    def forbidden_words(self, alphabet: Alphabet) -> Lexicon | None:
        """Those of `forbidden`, with their forms if `forbid_forms` is set."""
        if self.forbidden is None:
            return None
        forbidden = self.read_other(self.forbidden, alphabet)
        return forbidding.with_forms(forbidden) if self.forbid_forms else forbidden

    def read_other(
        self, source: "Words", alphabet: Alphabet, *, count_repeats: bool = False
    ) -> Lexicon:
        """A list beside the main one, such as a previous round. It may be empty.

        With `count_repeats`, each word's weight is how often it comes.
        """
        hints = Hints(alphabet, strip=self.strip or "")
        request = Request(hints, count_repeats=count_repeats, may_be_empty=True)
        lists = parts_of(_rereadable("words", source)) or [()]
        return merge_readings(
            [WordChoice()._read_one(each, request, no_progress) for each in lists]
        ).lexicon

    def lists(self, role: Role, lang: str) -> "Sequence[Words]":
        """Each list that this choice means. `role` and `lang` pick one where it names none."""
        if parts := parts_of(self.words):
            return parts
        stated = self.stated_alphabet()
        if stated is not None and stated.lang is None:
            raise SettingsError(
                "alphabet_has_no_list",
                "`alphabet` has no built-in list: give one with `words`.",
                field="words",
            )
        return [default_list(str(stated.lang) if stated else lang, role).name]

    def builtin(self, role: Role, lang: str) -> BuiltinList | None:
        """The built-in list that this choice means, if it means just one."""
        first, *others = self.lists(role, lang)
        return None if others else builtin_list(first)

    def held(self) -> "WordChoice":
        """The same choice with standard input kept in memory, so that it can be read twice."""
        return replace(self, words=held(self.words), forbidden=held(self.forbidden))

    def with_language_of(self, text: str) -> "WordChoice":
        """Where nothing names a language, the same choice in the text's, among those with lists."""
        if (self.words, self.lang, self.alphabet) != (None, None, None):
            return self
        from litera.words.reader.guessing import guess_language

        guessed = guess_language([*text], [each.code for each in languages() if each.lists])
        return replace(self, lang=guessed or DEFAULT_LANGS["words"])

    def hints(self, yo: Yo) -> Hints:
        """What this choice tells the reader about `words`."""
        column, weight_column, clue_column = (
            None if name is None else str(name)
            for name in (self.column, self.weight_column, self.clue_column)
        )
        return Hints(
            self.stated_alphabet(yo),
            self.encoding,
            column,
            self.expand,
            weight_column,
            clue_column,
            self.strip or "",
            tuple(map(parse_rewrite, self.rewrite)),
        )

    def _read_one(self, words: "Words", request: Request, progress: Progress) -> Reading:
        alphabet = request.hints.alphabet
        if (listed := builtin_list(words)) and alphabet:
            return listed.read(alphabet, progress)
        if isinstance(words, FILE_TYPES):
            return read_list(read_source(words), request)
        if isinstance(words, WordChoice):
            is_settled = words.stated_alphabet() or words.words is None
            words = (words if is_settled else replace(words, alphabet=alphabet)).load(
                progress=progress
            )
        if not isinstance(words, Lexicon):
            from litera.words.reader.reading import read_given

            return read_given(cast(Iterable[str], words), request)
        # A lexicon has its alphabet already, so the job's default for Ё does not apply.
        own = words.alphabet.with_yo_folded() if self.yo == "fold" else words.alphabet
        lexicon = respelled(
            words, alphabet or self._adjusted(own), may_be_empty=request.may_be_empty
        )
        return Reading(lexicon, GIVEN_WORDS, len(words))

    def _adjusted(self, alphabet: Alphabet) -> Alphabet:
        alphabet = alphabet.with_rewrites(map(parse_rewrite, self.rewrite))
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
    if isinstance(words, Merged):
        return caption("{names: + }", names=map(name_of, words.lists))
    if isinstance(words, FILE_TYPES):
        return source_name(words)
    return None if words is None else words.name if isinstance(words, Lexicon) else GIVEN_WORDS


def names_of(words: Words) -> list[str]:
    """`name_of` each of the lists."""
    lists = parts_of(words.words if isinstance(words, WordChoice) else words)
    return list(filter(None, map(name_of, lists)))


def held(words: Any) -> Any:
    """The same words, with standard input kept in memory."""
    if isinstance(words, Merged):
        return Merged(*map(held, words.lists))
    return held_source("-") if words == "-" else words


def _rereadable(name: str, words: Any) -> Any:
    if words is None or isinstance(words, (*FILE_TYPES, Lexicon, WordChoice)):
        return words
    if isinstance(words, Merged):
        return Merged(*(_rereadable(name, each) for each in words.lists))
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
