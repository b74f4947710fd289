"""The built-in lists: derived from the dependencies on first use, then cached."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from litera.errors import SettingsError
from litera.files.cache import cached, code_digest, package_stamp
from litera.messages import Message, caption
from litera.progress import Progress
from litera.words.alphabet import Alphabet
from litera.words.blocklists import bonus_only, never_used
from litera.words.frequency import corpus_zipfs
from litera.words.language import language, language_codes, languages
from litera.words.lexicon import Lexicon
from litera.words.reader.account import Reading
from litera.words.reader.sifting import respelled, sift_words

Role = Literal["accepted", "familiar", "isograms"]
"""What a job wants a list for: any word that a player may try, grid words, or pangrams."""


@dataclass(frozen=True, kw_only=True)
class BuiltinList:
    """The same rules build a list and answer `words why`. They see words in lower case.

    `objection(word, zipf)` says why a candidate is left out, or is None. `absence(word)` says why
    a word is no candidate. A list of grid words takes its candidates from its `parent`, and leaves
    out bonus-only words. `may_hold(word)` is a quick first test, which spares the work of an
    objection that nobody reads.
    """

    name: str
    summary: Message
    roles: tuple[Role, ...]
    parent: "BuiltinList | None" = None
    candidates: Callable[[str, Progress], Iterable[str]] = lambda stage, progress: ()
    objection: Callable[[str, float], Message | None] = lambda word, zipf: None
    may_hold: Callable[[str], bool] = lambda word: True
    absence: Callable[[str], Message] = lambda word: caption("is not in the dictionary")

    @property
    def lang(self) -> str:
        return _lang_in(self.name)

    @property
    def credit(self) -> str:
        """The line that its sources' licences ask a game to show."""
        return language(self.lang).credit

    def read(self, alphabet: Alphabet, progress: Progress) -> Reading:
        if alphabet.lang not in (None, self.lang):
            raise SettingsError(
                "list_in_other_language",
                "{name} is {language}, not words of {alphabet}.",
                name=self.name,
                language=language(self.lang).name,
                alphabet=alphabet.name,
                field="words",
            )
        own = Alphabet.of(self.lang)

        def build() -> Reading:
            if alphabet == own:
                lexicon = replace(self._derive(own, progress), name=self.name)
            else:
                lexicon = respelled(self.read(own, progress).lexicon, alphabet)
            return Reading(lexicon, self.summary, len(lexicon))

        code = language(self.lang).stamp, code_digest("words/reader/*.py")
        return cached(self.name[1:], [*code, package_stamp("wordfreq"), alphabet.to_json()], build)

    def _derive(self, alphabet: Alphabet, progress: Progress) -> Lexicon:
        stage = Message("making_list", "Making {name} (once)", name=self.name)
        if self.parent is None:
            lexicon = sift_words(sorted(set(self.candidates(stage, progress))), alphabet)
            lexicon = replace(lexicon, weights=corpus_zipfs(lexicon), weight_kind="zipf")
        else:
            lexicon = self.parent.read(alphabet, progress).lexicon
        blocked = never_used(alphabet) | (bonus_only(alphabet) if self.parent else frozenset())
        lowers = alphabet.spell_packed(lexicon.packed, lower=True)
        kept = []
        for place, (word, zipf) in enumerate(zip(lowers, lexicon.weights or (), strict=True)):
            if place % 2000 == 0:
                progress(stage, place, len(lowers))
            is_free = self.may_hold(word) and lexicon.words[place] not in blocked
            if is_free and not self.objection(word, zipf):
                kept.append(place)
        progress(stage, len(lowers), len(lowers))
        return lexicon.select(kept)


# Most candidates are too rare, and they share a few hundred values.
@lru_cache(1024)
def too_rare(zipf: float, least: float) -> Message:
    return caption("is too rare for a grid: Zipf {zipf:.2f}, below {least}", zipf=zipf, least=least)


def form_of(lemma: str) -> Message:
    return caption("is a form of {lemma}", lemma=lemma)


def builtin_lists() -> dict[str, BuiltinList]:
    return {listed.name: listed for each in languages() for listed in each.lists}


def builtin_list(source: object) -> BuiltinList | None:
    """The list that `@name` stands for; None for any other source of words."""
    if not isinstance(source, str) or not source.startswith("@"):
        return None
    name, lang = source.lower(), _lang_in(source.lower())
    for listed in language(lang).lists if lang in language_codes() else ():
        if listed.name == name:
            return listed
    if Path(source).exists():
        return None
    raise SettingsError(
        "unknown_list",
        "There is no list {name}: use one of {known}.",
        name=source,
        known=builtin_lists(),
    )


def default_list(lang: str, role: Role) -> BuiltinList:
    for listed in language(lang).lists:
        if role in listed.roles:
            return listed
    raise SettingsError(
        "language_has_no_list",
        "{language} has no built-in list: give one with `words`.",
        language=language(lang).name,
    )


def _lang_in(name: str) -> str:
    return name[1:].partition("-")[0]
