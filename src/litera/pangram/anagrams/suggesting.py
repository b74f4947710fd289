"""`suggest` for letters of one's own: the words of the best phrases."""

from collections import defaultdict

from litera.messages import Message
from litera.pangram.anagrams.phrases import phrases_of
from litera.pangram.anagrams.problem import Anagram
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.readings import PART_LETTERS
from litera.pangram.sentences.results import Sentence
from litera.pangram.sentences.suggesting import Suggestion, Suggestions
from litera.pangram.settings import Composing
from litera.runs import Runner
from litera.words.language import language

# A phrase has a few words, in a few groups, and the best phrases share most of theirs.
_PHRASES_A_SUGGESTION = 2
_ALL_USED = Message("anagram_all_used", "Every letter is used.")


def suggest_for_anagram(problem: Anagram, settings: Composing, runner: Runner) -> Suggestions:
    alphabet = problem.dictionary.alphabet
    if not (left := alphabet.spell(problem.tiles.code)):
        return Suggestions(problem.given, left, {}, (_ALL_USED,))
    phrases = phrases_of(problem, settings, _PHRASES_A_SUGGESTION * settings.limit, runner)
    grammar = load_grammar(language(alphabet.lang), settings.grammar, settings.style, phrases=True)
    parts = grammar.parts_of_speech if grammar else {}
    names = {tag: name for name, tags in parts.items() for tag in tags}
    groups, seen = defaultdict[str, list[Suggestion]](list), set[str]()
    for draft in next(filter(None, phrases.by_repeats), ()):
        if seen.issuperset(draft.words) or not (sentence := draft.write()):
            continue
        # The longest word of a phrase says most about it.
        for word in sorted(set(draft.words) - seen, key=lambda word: (-len(word), word)):
            seen.add(word)
            group = groups[_part_of(word, sentence, names)]
            if len(group) < settings.limit:
                finish = [*draft.words]
                finish.remove(word)
                text = sentence.text if phrases.are_ordered else None
                group.append(Suggestion(word, sentence.cost, tuple(finish), text))
    # The phrases come cheapest first, so the groups are in the order of their best.
    ordered = {name: tuple(group) for name, group in groups.items()}
    return Suggestions(problem.given, left, ordered, tuple(phrases.notes), phrases.complete)


def _part_of(word: str, sentence: Sentence, names: dict[str, str]) -> str:
    tags = (each.reading[:PART_LETTERS] for each in sentence.parse if each.word == word)
    return next((names.get(tag, "other") for tag in tags), "word")
