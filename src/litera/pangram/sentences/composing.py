"""`compose`: the cheapest sentences that are unlike each other."""

from litera._native import Control
from litera._native.sentences import Covers, Effort, Round, find_sentences
from litera.errors import TimeLimitError
from litera.pangram.dictionary import Dictionary
from litera.pangram.problem import Problem
from litera.pangram.sentences.casting import Cast
from litera.pangram.sentences.deepening import MOST_WORK, Deepening
from litera.pangram.sentences.grammar_file import load_grammar
from litera.pangram.sentences.plain import add_plain_orderings
from litera.pangram.sentences.results import Composition
from litera.pangram.sentences.settings import Composing
from litera.pangram.sentences.variety import Variety
from litera.pangram.sentences.vocabulary import vocabulary_of
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner


def compose(
    dictionary: Dictionary,
    constraints: Constraints | None = None,
    settings: Composing | None = None,
    run: Run | None = None,
) -> Composition:
    """The best perfect pangrams that are sentences, cheapest first.

    A language with no grammar, and words that make no sentence, get the cheapest sets in a plain
    ordering, and a note that says so. Raises `NoResultError` if there is no set either, and
    `InputError` if the given words repeat a letter. At the time limit it returns what it has.
    """
    settings, runner = settings or Composing(), Runner(run)
    problem = Problem.of(dictionary, constraints)
    problem.check_obstacle()
    variety = Variety(problem, settings.limit, settings.max_share)
    notes: list[str] = []
    try:
        if dictionary.alphabet.lang == "ru":
            notes += _add_sentences(problem, settings, variety, runner)
        else:
            notes.append("Only Russian has a grammar: these are word sets in a plain ordering.")
        if not variety.sentences:
            add_plain_orderings(problem, variety, runner)
    except TimeLimitError:
        return Composition(tuple(variety.final()), tuple(notes), complete=False)
    sentences = tuple(variety.final())
    if len(sentences) < settings.limit and (
        variety.has_refused or len(sentences) < len(variety.sentences)
    ):
        notes.append("Others repeat the words of these; --max-share 1 shows them too.")
    return Composition(sentences, tuple(notes))


def _add_sentences(
    problem: Problem, settings: Composing, variety: Variety, runner: Runner
) -> list[str]:
    """Returns notes on how it went."""
    vocabulary = vocabulary_of(problem.dictionary, load_grammar(settings.grammar), runner)
    cast = Cast(problem, vocabulary)
    instead = "these are the best word sets, in a plain ordering."
    if cast.misfits:
        return [f"No sentence parses, as the grammar has no place for {cast.misfits[0]}: {instead}"]
    finished = _search(problem, cast, variety, runner)
    if not variety.sentences:
        return [f"No sentence parses{'' if finished else ' among the sets tried'}: {instead}"]
    return [] if finished else ["Gave up: any further sentence is of very rare words or strained."]


def _search(problem: Problem, cast: Cast, variety: Variety, runner: Runner) -> bool:
    """Offers sentences to the variety, cheapest first. Returns False if it gave up."""
    search = Deepening(problem, cast.masks, cast.costs, runner)
    roles = cast.roles[search.words]
    spelled = problem.dictionary.spell(cast.ranks[search.words])
    numbers = {word: number for number, word in enumerate(spelled)}

    def walk(covers: Covers, effort: Effort, control: Control) -> Round:
        words = cast.language, cast.given_roles, roles, covers
        return find_sentences(*words, search.floor, effort, search.machine.threads, control)

    def stage() -> str:
        return f"Composing: {len(variety.sentences)} found"

    for result in search.rounds(stage, walk, MOST_WORK):
        for found in result.take_sentences():
            words = [spelled[number] for number in found.words]
            if variety.admits(words) and (sentence := cast.sentence(found, words, search.price)):
                variety.offer(sentence)
            if variety.is_full:
                return True
        search.ban(numbers[word] for word in variety.spent)
    return not search.gave_up
