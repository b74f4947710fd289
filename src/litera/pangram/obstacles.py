"""Why a problem has no solution, and what to try instead."""

from collections.abc import Mapping

import numpy as np

from litera.errors import NoResultError
from litera.messages import Message, caption
from litera.pangram.isograms import Masks, tiles_of
from litera.pangram.problem import Problem


def check_obstacle(problem: Problem) -> None:
    if obstacle_of(problem):
        raise no_solution(problem)


def no_solution(problem: Problem) -> NoResultError:
    """For a problem that is known to have none. It names the cause where that is plain."""
    cause = obstacle_of(problem) or _searched_in_vain(problem)
    return NoResultError("no_pangram", "No pangram exists. {cause}", cause=cause)


def obstacle_of(problem: Problem) -> Message | None:
    """Why there can be no solution, where that is plain without a search."""
    dictionary, needed = problem.dictionary, problem.letters.bit_count() - problem.spare
    if needed and not len(dictionary):
        passing = caption(" that passes `filter={level}`", level=dictionary.ranking.filter)
        return Message(
            "pangram_no_isogram",
            "No word of {name} is an isogram (a word with no repeated letter){passing}.",
            name=dictionary.isograms.lexicon.name,
            passing=passing if len(dictionary.isogram_zipfs) else "",
        )
    lacking = problem.letters & ~int(np.bitwise_or.reduce(problem.masks))
    if lacking.bit_count() > problem.spare:
        return _why_lacking(problem, lacking)
    longest = int(np.bitwise_count(problem.masks).max(initial=0))
    if longest * problem.words_left >= needed:
        return None
    left = caption("left for {count:# more word|# more words}", count=problem.words_left)
    return Message(
        "pangram_too_few_words",
        "`max_words={most}` is too few: {count:# letter|# letters} of {alphabet} are {task}, "
        "and the longest word that fits has {longest}.",
        most=problem.constraints.max_words,
        count=needed,
        alphabet=dictionary.alphabet.name,
        task=left if problem.given else caption("to be used"),
        longest=longest,
    )


def _why_lacking(problem: Problem, lacking: int) -> Message:
    """Blames each letter on the first step that left no word with it."""
    dictionary, ranking = problem.dictionary, problem.dictionary.ranking
    shortest = problem.constraints.min_word_length
    ranked = {
        caption("passes `filter={level}`", level=ranking.filter): True,
        caption("is among the top {count:,}", count=ranking.top_words or 0): ranking.top_words,
    }
    allowed = {
        caption("fits beside {given: }", given=problem.given): problem.given,
        caption("is {count} letters or longer", count=shortest): shortest > 1,
        caption("is not banned"): problem.constraints.without,
    }
    steps: tuple[tuple[Masks, Mapping[Message, object]], ...] = (
        (dictionary.isograms.masks(), {}),
        (dictionary.masks, ranked),
        (problem.masks, allowed),
    )
    reasons = []
    for masks, conditions in steps:
        if absent := lacking & ~int(np.bitwise_or.reduce(masks)):
            lacking -= absent
            letters = [dictionary.alphabet.spell([tile]) for tile in tiles_of(absent)]
            name, met = dictionary.isograms.lexicon.name, filter(conditions.get, conditions)
            reasons.append(
                caption(
                    "No word that {conditions:and} has {letters}.", conditions=met, letters=letters
                )
                if conditions
                else caption("No isogram in {name} has {letters}.", name=name, letters=letters)
            )
    return Message("pangram_lacking_letters", "{reasons: }", reasons=reasons)


def _searched_in_vain(problem: Problem) -> Message:
    constraints = problem.constraints
    remedies = {
        Message("try_more_words", "a larger `max_words`"): constraints.max_words,
        caption("a larger `top_words`"): problem.dictionary.ranking.top_words,
        Message("try_shorter", "a smaller `min_word_length`"): constraints.min_word_length > 1,
        caption("other given words"): problem.given,
    }
    return Message(
        "pangram_searched_in_vain",
        "The search was complete: the words that fit{beside}, {count:,} in all, make none. "
        "Try {remedies}, or `spare={spare}`.",
        beside=caption(" beside {given: }", given=problem.given) if problem.given else "",
        count=len(problem.ranks),
        remedies=[*filter(remedies.get, remedies)] or [Message("try_longer_list", "a longer list")],
        spare=problem.spare + 1,
    )
