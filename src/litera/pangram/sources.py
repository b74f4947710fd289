"""The words for a search, which depend on its letters: isograms, or every form that fits."""

from dataclasses import replace

from litera.pangram.dictionary import Dictionary, ranked
from litera.pangram.settings import Constraints, Ranking
from litera.pangram.tiles import Tiles
from litera.runs import Runner
from litera.words.blocklists import labelled
from litera.words.builtin import default_list
from litera.words.choice import WordChoice, Words, choice_of
from litera.words.language import DEFAULT_LANGS, language
from litera.words.lexicon import Lexicon

_LANG = DEFAULT_LANGS["pangram"]


def choice_for(choice: WordChoice, constraints: Constraints) -> WordChoice:
    """Where no list is named, letters of one's own get their language's forms, none coarse."""
    if choice.words is not None or (constraints.letters is None and not constraints.repeats):
        return choice
    if constraints.letters is not None:
        choice = choice.with_language_of(constraints.letters)
    alphabet = choice.stated_alphabet() or replace(choice, lang=_LANG).stated_alphabet()
    if alphabet is None or (lang := alphabet.lang) is None:
        return choice
    if Tiles.of(constraints, alphabet).is_pangram:
        return choice
    if any(each.name == f"@{lang}-forms" for each in language(lang).lists):
        return replace(choice, words=f"@{lang}-forms")
    is_safe = choice.family_safe or bool(labelled(lang, "adult"))
    return replace(choice, words=default_list(lang, "accepted").name, family_safe=is_safe)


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
