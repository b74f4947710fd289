"""The lists and the morphology of a language that has a table of forms and lemmas."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from litera.files.cache import cached, package_stamp
from litera.languages.families import (
    NOT_WORDS,
    Dictionary,
    Flaw,
    Source,
    sort_families,
    spell,
    spellings,
)
from litera.messages import Message, caption
from litera.progress import Progress
from litera.words.alphabet import Alphabet
from litera.words.blocklists import labelled
from litera.words.builtin import BuiltinList, form_of, too_rare
from litera.words.language import Morphology, language

_SHORTEST, _LONGEST = 3, 10
_REASONS = {
    Flaw.NAME: caption("is in the dictionary only with a capital, as a name or an abbreviation"),
    Flaw.FRAGMENT: caption("is an abbreviation or a fragment"),
    Flaw.ENGLISH: caption("is an English word"),
    Flaw.MOSTLY_NAME: caption("is mostly a name or a foreign word"),
    Flaw.FUNCTION_WORD: caption("is a function word, or is never inflected"),
    Flaw.HOMOGRAPH: caption("is mostly another word or a name, spelled the same"),
}


class Lemmatized:
    """`lists` are `@CODE-all` and `@CODE-common`. Nothing is read until a word is asked for."""

    def __init__(self, lang: str, source: Source, *, familiar_zipf: float) -> None:
        self._lang, self._source, self._familiar_zipf = lang, source, familiar_zipf
        name = language(lang).name
        accepted = BuiltinList(
            name=f"@{lang}-all",
            summary=caption("accepted words: {language}", language=name),
            roles=("accepted", "isograms"),
            candidates=self._candidates,
            objection=self._not_a_word,
            absence=self._absence,
        )
        common = BuiltinList(
            name=f"@{lang}-common",
            summary=caption("familiar base forms: {language}", language=name),
            roles=("familiar",),
            parent=accepted,
            objection=self._unfamiliar,
            may_hold=self._is_lemma,
        )
        self.lists = (accepted, common)
        self.morphology = Morphology(lemmas=self._lemmas, forms=self._forms, inflect=self._inflect)

    @cached_property
    def _dictionary(self) -> Dictionary:
        key = [language(self._lang).unlabelled_stamp, package_stamp("wordfreq")]
        return cached(f"{self._lang}-lemmas", key, lambda: sort_families(self._lang, self._source))

    @cached_property
    def _lemmas_by_form(self) -> Mapping[str, tuple[str, ...]]:
        """The lemmas keep their accents."""
        lemmas: dict[str, tuple[str, ...]] = {}
        for lemma, forms in self._dictionary.forms.items():
            alone = (lemma,)
            for form in set(forms.split()):
                lemmas[form] = lemmas.get(form, ()) + alone
        return lemmas

    @cached_property
    def _accented(self) -> Mapping[str, list[str]]:
        """By their spelling in tiles: the lemmas."""
        lemmas = defaultdict(list)
        for lemma, spelled in spellings(self._alphabet, self._dictionary.forms).items():
            lemmas[spelled].append(lemma)
        return lemmas

    @cached_property
    def _alphabet(self) -> Alphabet:
        return Alphabet.of(self._lang)

    @cached_property
    def _labels(self) -> Mapping[str, frozenset[str]]:
        labels = {key: labelled(self._lang, key) for key in ("words", "familiar", "unfamiliar")}
        junk = labelled(self._lang, "junk")
        lemmas = self._labelled_lemmas(junk)
        # Unlike a slur, a name takes no form from a real word: BOT goes, and BOTES stays.
        labels["junk"] = junk | (
            self._forms_of(lemmas) - self._forms_of(self._dictionary.forms.keys() - lemmas)
        )
        return {key: frozenset(spell(self._alphabet, words)) for key, words in labels.items()}

    def _lemmas(self, word: str) -> set[str]:
        """A grid word stands for itself: PORTA is not taken for a form of PORTARE."""
        verdict = self._dictionary.verdicts.get(word)
        if (verdict and not verdict.flaw) or word in self._labels["familiar"]:
            return {word}
        return set(spell(self._alphabet, self._lemmas_by_form.get(word, ()))) or {word}

    def _forms(self, lemma: str) -> set[str]:
        return self._forms_of(self._accented.get(lemma, ()))

    def _forms_of(self, lemmas: Iterable[str]) -> set[str]:
        return {form for lemma in lemmas for form in self._dictionary.forms[lemma].split()}

    def _labelled_lemmas(self, words: frozenset[str]) -> set[str]:
        """A label may leave out a lemma's accents."""
        lemmas = {word for word in words if word in self._dictionary.forms}
        for word in spell(self._alphabet, words - lemmas):
            lemmas.update(self._accented.get(word, ()))
        return lemmas

    def _inflect(self, words: frozenset[str]) -> set[str]:
        """With their forms, except those that are innocent lemmas too."""
        lemmas = self._labelled_lemmas(words)
        forms = self._forms_of(lemmas)
        own = {form for form in forms if lemmas.issuperset(self._accented.get(form, ()))}
        return own.union(spell(self._alphabet, words))

    def _candidates(self, stage: str, progress: Progress) -> set[str]:
        progress(stage, 0, 1)
        return (
            self._forms_of(self._dictionary.forms)
            | self._labels["words"]
            | self._labels["familiar"]
        )

    def _not_a_word(self, word: str, zipf: float) -> Message | None:
        is_junk = word in self._labels["junk"] and word not in self._labels["words"]
        return caption("is an abbreviation, a name or a fragment") if is_junk else None

    def _absence(self, word: str) -> Message:
        verdict = self._dictionary.verdicts.get(word)
        if verdict and verdict.flaw in NOT_WORDS:
            return _REASONS[verdict.flaw]
        return caption("is not in the dictionary, or texts do not use it")

    def _is_lemma(self, word: str) -> bool:
        return word in self._dictionary.verdicts or word in self._labels["familiar"]

    def _unfamiliar(self, word: str, zipf: float) -> Message | None:
        if word in self._labels["familiar"]:
            return None
        verdict = self._dictionary.verdicts.get(word)
        if verdict is None or verdict.flaw in NOT_WORDS:
            lemmas = self._lemmas_by_form.get(word)
            return form_of(min(lemmas)) if lemmas else _REASONS[Flaw.FUNCTION_WORD]
        if verdict.flaw:
            return _REASONS[verdict.flaw]
        if verdict.zipf < self._familiar_zipf:
            return too_rare(math.floor(verdict.zipf * 100) / 100, self._familiar_zipf)
        if word in self._labels["unfamiliar"]:
            return caption("is mostly a name, or is obscure or foreign")
        if not _SHORTEST <= len(word) <= _LONGEST:
            return caption(
                "does not have {least} to {most} letters", least=_SHORTEST, most=_LONGEST
            )
        return None
