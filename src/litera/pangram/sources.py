"""The words for a search, which depend on its letters: isograms, or every form that fits."""

from dataclasses import replace

from litera.pangram.dictionary import Dictionary, ranked
from litera.pangram.settings import Constraints, Ranking
from litera.pangram.tiles import Tiles, foreign_letters
from litera.runs import Runner
from litera.words.alphabet import Alphabet
from litera.words.blocklists import labelled
from litera.words.builtin import default_list
from litera.words.choice import WordChoice, Words, choice_of
from litera.words.language import DEFAULT_LANGS, language, languages
from litera.words.lexicon import Lexicon

_LANG = DEFAULT_LANGS["pangram"]


def choice_for(choice: WordChoice, constraints: Constraints) -> WordChoice:
    """Where no list is named, letters of one's own get their language's forms, none coarse."""
    if choice.words is not None or (constraints.letters is None and not constraints.repeats):
        return choice
    if constraints.letters is not None and choice.stated_alphabet() is None:
        choice = replace(choice, lang=language_of(constraints.letters))
    alphabet = choice.stated_alphabet() or replace(choice, lang=_LANG).stated_alphabet()
    if alphabet is None or (lang := alphabet.lang) is None:
        return choice
    if Tiles.of(constraints, alphabet).is_pangram:
        return choice
    if any(each.name == f"@{lang}-forms" for each in language(lang).lists):
        return replace(choice, words=f"@{lang}-forms")
    is_safe = choice.family_safe or bool(labelled(lang, "adult"))
    return replace(choice, words=default_list(lang, "accepted").name, family_safe=is_safe)


def language_of(letters: str) -> str:
    """A name or a heap of tiles tells little, so it is a job's own language if that has all the
    letters. Otherwise it is the likeliest of those with lists that lack the fewest."""
    lacking = {
        str(each.code): len(foreign_letters(letters, Alphabet.of(str(each.code))))
        for each in languages()
        if each.file("__init__.py")
    }
    best = [code for code in lacking if lacking[code] == min(lacking.values())]
    if best[0] in DEFAULT_LANGS.values():
        return best[0]
    from litera.words.reader.guessing import guess_language

    return guess_language(letters.split(), best) or best[0]


def dictionary_for(
    words: Dictionary | Words,
    constraints: Constraints,
    runner: Runner,
    ranking: Ranking | None = None,
) -> Dictionary:
    """A dictionary that was ranked for other letters is ranked again, in the same way."""
    if isinstance(words, Dictionary):
        lexicon, ranking = words.source or words.isograms.lexicon, words.ranking
    elif isinstance(words, Lexicon):
        lexicon = words
    else:
        choice = choice_for(choice_of(words), constraints)
        lexicon = choice.load("isograms", lang=_LANG, progress=runner.report)
    tiles = Tiles.of(constraints, lexicon.alphabet)
    wanted = None if tiles.is_pangram else tiles
    if isinstance(words, Dictionary) and words.tiles == wanted:
        return words
    return ranked(lexicon, ranking or Ranking(), runner, wanted)
