"""The built-in lists: derived from the dependencies on first use, then cached."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from litera.errors import SettingsError
from litera.files import Source, cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.progress import Progress
from litera.words import english, russian
from litera.words.alphabet import Alphabet, language_name
from litera.words.blocklists import bonus_only, never_used
from litera.words.derivation import Derivation
from litera.words.frequency import corpus_zipfs
from litera.words.lexicon import Lexicon
from litera.words.reader.entries import Entries
from litera.words.reader.reading import Reading
from litera.words.reader.sifting import sift

Role = Literal["accepted", "familiar", "isograms"]
"""What a job wants a list for: any word that a player may try, grid words, or pangrams."""

_SOURCES = {"en": ("spylls", "lemminflect", "wordfreq"), "ru": ("pymorphy3_dicts_ru", "wordfreq")}


@dataclass(frozen=True)
class BuiltinList:
    """A list of grid words narrows its `parent`, and leaves out bonus-only words."""

    name: str
    lang: str
    summary: str
    roles: tuple[Role, ...]
    derivation: Derivation
    parent: "BuiltinList | None" = None

    def read(self, alphabet: Alphabet, progress: Progress) -> Reading:
        if alphabet.lang not in (None, self.lang):
            raise SettingsError(
                f"{self.name} is {language_name(self.lang)}, not words of {alphabet.name}."
            )
        own = Alphabet.of(self.lang)
        code = code_digest("words/*.py", "words/*.toml", "words/labels/*.toml", "words/reader/*.py")
        key = [code, *map(package_stamp, _SOURCES[self.lang]), str(alphabet.to_json())]

        def build() -> bytes:
            lexicon = (
                self._derive(own, progress)
                if alphabet == own
                else self._respell(alphabet, progress)
            )
            return Reading(replace(lexicon, name=self.name), self.summary, len(lexicon)).to_bytes()

        return Reading.from_bytes(cached_bytes(self.name[1:], key, build))

    def _derive(self, alphabet: Alphabet, progress: Progress) -> Lexicon:
        stage = f"Making {self.name} (once)"
        if self.parent is None:
            words = sorted(set(self.derivation.candidates(stage, progress)))
            entries = Entries(words, range(len(words)), self.summary)
            lexicon = sift(entries, alphabet, None, drop_names=False).lexicon
            lexicon = replace(lexicon, weights=corpus_zipfs(lexicon), weight_kind="zipf")
        else:
            lexicon = self.parent.read(alphabet, progress).lexicon
        blocked = never_used(alphabet) | (bonus_only(alphabet) if self.parent else frozenset())
        lowers = alphabet.spell_packed(lexicon.packed, lower=True)
        kept = []
        for place, (word, zipf) in enumerate(zip(lowers, lexicon.weights or (), strict=True)):
            if place % 2000 == 0:
                progress(stage, place, len(lowers))
            if lexicon.words[place] not in blocked and not self.derivation.objection(word, zipf):
                kept.append(place)
        progress(stage, len(lowers), len(lowers))
        return lexicon.select(kept)

    def _respell(self, alphabet: Alphabet, progress: Progress) -> Lexicon:
        own = self.read(Alphabet.of(self.lang), progress).lexicon
        entries = Entries(own.words, range(len(own)), self.summary, own.weights)
        lexicon = sift(entries, alphabet, "zipf", drop_names=False).lexicon
        if not len(lexicon):
            raise SettingsError(f"No word of {self.name} can be spelled in {alphabet.name}.")
        return lexicon


_EN_ALL = BuiltinList(
    "@en-all", "en", "accepted English words", ("accepted", "isograms"), english.ACCEPTED
)
_RU_NOUNS = BuiltinList(
    "@ru-nouns", "ru", "Russian common nouns in their base form", ("accepted",), russian.NOUNS
)

BUILTIN_LISTS: Mapping[str, BuiltinList] = {
    listed.name: listed
    for listed in (
        _EN_ALL,
        BuiltinList(
            "@en-common",
            "en",
            "familiar English base forms",
            ("familiar",),
            english.FAMILIAR,
            _EN_ALL,
        ),
        _RU_NOUNS,
        BuiltinList(
            "@ru-common", "ru", "familiar Russian nouns", ("familiar",), russian.FAMILIAR, _RU_NOUNS
        ),
        BuiltinList(
            "@ru-isograms",
            "ru",
            "Russian word forms with no repeated letter",
            ("isograms",),
            russian.ISOGRAMS,
        ),
    )
}


def builtin_list(source: Source) -> BuiltinList | None:
    """The list that `@name` stands for; None for a file."""
    if not isinstance(source, str) or not source.startswith("@"):
        return None
    listed = BUILTIN_LISTS.get(source.lower())
    if listed is None and not Path(source).exists():
        raise SettingsError(f"There is no list {source}: use one of {', '.join(BUILTIN_LISTS)}.")
    return listed


def default_list(lang: str, role: Role) -> BuiltinList:
    for listed in BUILTIN_LISTS.values():
        if listed.lang == lang and role in listed.roles:
            return listed
    raise SettingsError(f"{language_name(lang)} has no built-in list: give one with --words FILE.")
