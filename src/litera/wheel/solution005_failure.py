"""Why no attempt of Solution 005 gave a level, and which settings would help."""

from collections.abc import Mapping

from litera.errors import NoResultError
from litera.messages import Message, caption
from litera.wheel.settings import GenerateSettings


class AttemptsSpentError(NoResultError):
    """No attempt gave a level."""


def attempts_spent(endings: Mapping[str, int], settings: GenerateSettings) -> AttemptsSpentError:
    """`endings` counts the attempts by their last action."""
    ranked = sorted(endings, key=lambda action: -endings[action])
    return AttemptsSpentError(
        "attempts_spent",
        "No level in {attempts:# attempt|# attempts} (`attempts`): {causes:; }.",
        attempts=sum(endings.values()),
        causes=[_cause(action, endings[action], settings) for action in ranked],
    )


def _cause(action: str, count: int, settings: GenerateSettings) -> Message:
    shape = settings.shape
    if action == "too_few_words":
        return caption(
            "in {count:,}, the letters spelled fewer than {words} words (lower `min_words` or "
            "`min_word_length`, raise `max_letters`, or use a longer word list)",
            count=count,
            words=shape.min_words,
        )
    if action == "layout_failed":
        return caption(
            "in {count:,}, {words} words would not go into a grid of {rows} by {cols} (raise "
            "`max_rows` and `max_cols`, or lower `min_words`)",
            count=count,
            words=shape.min_words,
            rows=shape.max_rows,
            cols=shape.max_cols,
        )
    if action == "swap":
        return caption(
            "in {count:,}, over {share:.0%} of the words were repeats in every cycle (raise "
            "`max_repeat_share` or `swap_cycles`)",
            count=count,
            share=settings.max_repeat_share,
        )
    return caption(
        "in {count:,}, over {share:.0%} of the words were repeats and no letter was left to add "
        "(raise `max_repeat_share`, or lower `max_letters`)",
        count=count,
        share=settings.max_repeat_share,
    )
