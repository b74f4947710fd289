"""Flags that the commands which make levels share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import click

from litera.cli.console import as_flag, line_writer, note, progress_bar
from litera.cli.options import gathered, option
from litera.errors import NoResultError, SettingsError, TimeLimitError
from litera.files import json_line
from litera.wheel.pack import check_pack_name
from litera.wheel.previous import read_previous
from litera.wheel.settings import (
    ATTEMPTS,
    ATTEMPTS_AGAINST_SIMULATED_TOP,
    EFFORT,
    SHAPE,
    GenerateSettings,
    LetterWeights,
)
from litera.wheel.shape import Shape
from litera.wheel.trace import Trace
from litera.wheel.words import WheelWords
from litera.words import Merged, WordChoice
from litera.words.choice import Words
from litera.words.merging import merged

_SHAPE_HELP = {
    "min_letters": "Fewest tiles in a wheel",
    "max_letters": "Most tiles in a wheel",
    "min_word_length": "Shortest word, bonus words included",
    "min_words": "Fewest grid words",
    "max_words": "Most grid words",
    "max_rows": "Most rows in a grid",
    "max_cols": "Most columns in a grid",
}


def shape_options(defaults: Shape | None) -> list[click.Option]:
    def help_text(name: str) -> str:
        shown = defaults and name != "max_words"
        return _SHAPE_HELP[name] + (f" ({getattr(defaults, name)})." if shown else ".")

    return [
        option(as_flag(name, None), type=int, metavar="N", help=help_text(name))
        for name in _SHAPE_HELP
    ]


def _vowel_weights(text: str) -> tuple[tuple[int, float], ...]:
    try:
        pairs = (pair.split(":") for pair in text.replace(",", " ").split())
        return tuple((int(vowels), float(weight)) for vowels, weight in pairs)
    except ValueError:
        raise click.BadParameter(f"expected pairs such as 2:3,3:5,4:2, not {text!r}.") from None


_DEFAULT = GenerateSettings()

solution_005_options = gathered(
    "settings",
    GenerateSettings,
    *shape_options(SHAPE),
    option(
        "--max-repeat-share",
        type=float,
        metavar="SHARE",
        help=f"Most repeats among a seed's words ({_DEFAULT.max_repeat_share}).",
    ),
    option(
        "--top-share",
        type=float,
        metavar="SHARE",
        help=f"The most frequent words, which a first level avoids ({_DEFAULT.top_share}).",
    ),
    option(
        "--attempts",
        type=int,
        metavar="N",
        help=f"Seeds to try for a level ({ATTEMPTS}; "
        f"{ATTEMPTS_AGAINST_SIMULATED_TOP:,} for a first level with no --stats).",
    ),
    option(
        "--swap-cycles",
        type=int,
        metavar="N",
        help=f"Cycles in an attempt ({_DEFAULT.swap_cycles}).",
    ),
    option(
        "--vowel-weights",
        type=_vowel_weights,
        metavar="N:WEIGHT,...",
        help="How many vowels a seed has, and how often (2:3,3:5,4:2).",
    ),
    option(
        "--letter-weights",
        type=click.Choice(get_args(LetterWeights)),
        help="How letters are drawn (uniform in English, else dictionary).",
    ),
    option(
        "--effort",
        type=int,
        metavar="N",
        help=f"Rounds spent on making a grid denser ({EFFORT}; 0 for stats).",
    ),
)
"""Passes `settings`, a `GenerateSettings`."""

bonus_option = click.option(
    "--bonus-words",
    metavar="FILE",
    multiple=True,
    callback=lambda context, parameter, lists: merged(lists),
    help="More words that are accepted as bonus words. Several lists are merged.",
)
stats_option = click.option(
    "--stats", metavar="FILE", help="A 005.stat.txt, which gives the most frequent words."
)
previous_option = click.option(
    "--previous", metavar="FILE", help="The last round: a word list, or a pack's last level."
)
trace_option = click.option(
    "--trace",
    type=click.Path(path_type=Path, dir_okay=False, readable=False, allow_dash=True),
    metavar="FILE",
    help="Write every decision there, as JSON lines; - is standard error.",
)


def check_pack_output(output: Path | None) -> None:
    if output is not None:
        check_pack_name(output)


def check_one_stdin(choice: WordChoice, *inputs: Words) -> None:
    """The second reader would find it empty, and an empty list is no error."""
    if Merged(choice.words, choice.forbidden, *inputs).lists.count("-") > 1:
        raise SettingsError(
            "two_standard_inputs",
            "Only one input can be -, standard input: give the others as files.",
        )


def wheel_words(choice: WordChoice, bonus_words: Words) -> WheelWords:
    words = WheelWords.of(choice, bonus_words, progress_bar)
    note(*words.notes)
    return words


def previous_round(source: str | None, words: WheelWords) -> tuple[str, ...]:
    if source is None:
        return ()
    last_round, notes = read_previous(source, words.alphabet)
    note(*notes)
    return last_round


@contextmanager
def tracing(path: Path | None) -> Iterator[Trace | None]:
    """The trace of a run that found nothing is kept, since it shows why."""
    if path is None:
        yield None
    elif str(path) == "-":
        yield lambda step: note(json_line(step.to_json()))
    else:
        ending = None
        with line_writer(path) as write:
            try:
                yield lambda step: write(json_line(step.to_json()))
            except (NoResultError, TimeLimitError) as error:
                ending = error
        if ending:
            raise ending
