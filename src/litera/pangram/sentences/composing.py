"""`compose`: the cheapest sentences that are unlike each other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product, takewhile

from litera.errors import InputError, NoResultError, TimeLimitError
from litera.messages import Message, caption
from litera.pangram.anagrams.composing import compose_anagrams, phrase_problem
from litera.pangram.dictionary import Dictionary
from litera.pangram.grammar.loading import only_some_have_grammars
from litera.pangram.grammar.model import Grammar
from litera.pangram.obstacles import check_obstacle
from litera.pangram.problem import Problem, banned_forms_as_typed, phrase_words
from litera.pangram.sentences.picking import Picking
from litera.pangram.sentences.plain_ordering import add_plain_orderings
from litera.pangram.sentences.results import Composition, Sentence
from litera.pangram.sentences.sentence_search import NO_STORY, grammars_to_try
from litera.pangram.sentences.variety import Variety
from litera.pangram.settings import Composing, Constraints
from litera.runs import Run, Runner
from litera.words.choice import Words

_OTHERS_ALIKE = Message(
    "pangram_others_alike", "Others repeat the words of these; `max_share=1` shows them too."
)
_FEW_STORIES = Message("pangram_few_stories", "Stories are few here; `style=any` may give more.")
_GAVE_UP = Message(
    "pangram_gave_up", "Gave up: any further sentence is of very rare words or strained."
)


def compose(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    settings: Composing | None = None,
    *,
    run: Run | None = None,
    on_sentence: Callable[[Sentence], None] | None = None,
    on_best: Callable[[Sequence[Sentence]], None] | None = None,
) -> Composition:
    """The best perfect pangrams that are sentences, cheapest first.

    Words that make no story get sentences of any style. A language with no grammar, and words that
    make no sentence, get the cheapest sets in a plain ordering. A note says so in each case. Raises
    `NoResultError` if there is no set either, and `InputError` if the given words repeat a letter.
    At the time limit it returns what it has. `on_sentence` gets each sentence of the result, in
    order, as soon as its place is certain. `on_best` gets the whole list so far, again and again,
    with sentences that better ones may still replace.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> compose(words).sentences[0].text
    'Cab fed.'
    """
    settings, runner = Composing.or_default(settings), Runner(run)
    problem = phrase_problem(dictionary, constraints, runner)
    if not isinstance(problem, Problem):
        return compose_anagrams(problem, settings, runner, on_sentence)
    check_obstacle(problem)
    composer = _Composer(settings, runner, on_sentence or _ignore, on_best or _ignore)
    try:
        if settings.finish:
            composer.add_endings(problem)
        else:
            composer.add_best(problem)
    except TimeLimitError:
        return composer.composition(complete=False)
    return composer.composition(complete=True)


def _ignore(_: object) -> None:
    pass


class _Composer:
    def __init__(
        self,
        settings: Composing,
        runner: Runner,
        on_sentence: Callable[[Sentence], None],
        on_best: Callable[[Sequence[Sentence]], None],
    ) -> None:
        self._settings, self._runner = settings, runner
        self._on_sentence, self._on_best = on_sentence, on_best
        self.sentences: list[Sentence] = []
        self.notes: list[str] = []
        self._last_grammar: Grammar | None = None

    def composition(self, *, complete: bool) -> Composition:
        grammar = self._last_grammar
        has_fallen_back = self.sentences and grammar and grammar.style != self._settings.style
        notes = [NO_STORY, *self.notes] if has_fallen_back else self.notes
        return Composition(tuple(self.sentences), tuple(notes), complete)

    def add_best(self, problem: Problem) -> None:
        failure = _no_grammar()
        for grammar in grammars_to_try(problem, self._settings):
            failure = self._add(problem, grammar)
            if self.sentences:
                return
        self.notes.append(failure)
        self._add(problem, None)

    def add_endings(self, problem: Problem) -> None:
        """Sentences that start as `finish` does, those that keep most of its words first."""
        grammars = [*grammars_to_try(problem, self._settings)]
        # A shorter beginning with known words makes a better ending than guessed words do.
        for grammar, guesses in product(grammars, (False, True)) if grammars else [(None, True)]:
            for shorter in _beginnings(problem, self._settings.finish, self._runner):
                if len(self.sentences) < self._settings.limit:
                    with suppress(NoResultError):
                        check_obstacle(shorter)
                        self._add(shorter, grammar, guesses=guesses)
                    self.notes.clear()  # They speak of one beginning, not of the list.
            if self.sentences:
                if not grammar:
                    self.notes.append(_no_grammar())
                return
        raise NoResultError(
            "pangram_no_other_ending",
            "No other sentence has even the first word of this one.",
            field="finish",
        )

    def _add(self, problem: Problem, grammar: Grammar | None, *, guesses: bool = True) -> Message:
        """With no grammar, plain orderings. Returns the note for having found nothing."""
        settings, runner, before = self._settings, self._runner, len(self.sentences)
        variety = Variety(problem, settings.limit - before, settings.max_share)
        self._last_grammar = grammar

        def show(sentences: Sequence[Sentence]) -> None:
            for sentence in sentences[len(self.sentences) - before :]:
                self.sentences.append(sentence)
                self._on_sentence(sentence)

        def show_round() -> None:
            show(variety.settled())
            self._on_best([*self.sentences[:before], *variety.sentences, *picking.likely])

        cause = ""
        try:
            if grammar:
                picking = Picking(problem, grammar, variety, runner)
                picking.fill(show_round, guesses=guesses)
                if misfits := picking.search.misfits:
                    cause = caption(", as the grammar has no place for {word}", word=misfits[0])
                elif picking.search.gave_up or not picking.search.tried_every_word:
                    cause = caption(" among the sets tried")
                if picking.search.gave_up and variety.sentences:
                    self.notes.append(_GAVE_UP)
            else:
                add_plain_orderings(problem, variety, runner)
        except TimeLimitError:
            # These begin a longer list, so the share is of that list and not of them.
            show(variety.sentences)
            raise
        show(final := variety.final())
        if len(final) < variety.limit and (variety.has_refused or final != variety.sentences):
            self.notes.append(_OTHERS_ALIKE)
        is_story = grammar and grammar.style == "story"
        if 0 < len(final) < variety.limit and is_story and problem.letters:
            self.notes.append(_FEW_STORIES)
        return Message(
            "pangram_nothing_parses",
            "No sentence parses{detail}: these are the best word sets, in a plain ordering.",
            detail=cause,
        )


def _no_grammar() -> Message:
    return Message(
        "pangram_plain_ordering",
        "{reason}: these are word sets in a plain ordering.",
        reason=only_some_have_grammars(),
    )


def _beginnings(problem: Problem, text: str, runner: Runner) -> Iterator[Problem]:
    """With ever fewer of the text's first words given, and the word after them banned, so that no
    set comes twice. The longest beginning ends where the text repeats a letter or breaks a rule."""
    constraints, alphabet = problem.constraints, problem.dictionary.alphabet
    given = [*map(alphabet.encode, problem.given)]
    brought = phrase_words([text], alphabet)
    if not brought:
        raise InputError("pangram_finish_no_words", "`finish` has no words.", field="finish")
    words = [code for code in brought if code not in given]
    banned = [
        *phrase_words(constraints.without, alphabet),
        *banned_forms_as_typed(constraints, alphabet),
    ]

    def is_possible(count: int) -> bool:
        tiles = b"".join([*given, *words[:count]])
        is_short = count <= problem.words_left and len(tiles) < len(alphabet)
        return is_short and len(set(tiles)) == len(tiles) and words[count - 1] not in banned

    spelled = [*map(alphabet.spell, words)]
    counts = [*takewhile(is_possible, range(1, len(words) + 1))]
    if brought[0] in given:
        counts.insert(0, 0)
    elif not counts:
        raise InputError(
            "pangram_first_word_unfit",
            "Other endings keep the first word, but {word} repeats a letter or is ruled out.",
            word=spelled[0],
            field="finish",
        )
    for count in reversed(counts):
        following = [word for word in spelled[count : count + 1] if word not in spelled[:count]]
        narrowed = replace(
            constraints,
            with_words=[*problem.given, *spelled[:count]],
            without=[*constraints.without, *following],
        )
        yield Problem.of(problem.dictionary, narrowed, runner)
