"""Flags that mean the same in every command. Each group of them arrives as one library object."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from itertools import combinations, product
from pathlib import Path
from typing import Any, get_args

import click

from litera.cli.console import note, progress_bar
from litera.errors import SettingsError
from litera.files.writing import check_not_input, check_writable, is_same_file, is_standard_output
from litera.rng import fresh_seed
from litera.runs import Run
from litera.words import Lexicon, Role, WordChoice
from litera.words.alphabet import Yo
from litera.words.language import language_codes
from litera.words.lexicon import WeightKind
from litera.words.merging import merged, parts_of

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_INPUTS = (
    *("words", "forbidden", "bonus_words", "text", "history", "frequencies"),
    *("vocabulary", "opponent_vocabulary"),
    *("rules_source", "board", "positions", "grammar", "stats", "previous", "pack", "other"),
    *("feature", "avoid", "curve", "clues", "extend", "bag", "bags", "source", "compare", "resume"),
)
# By command and output, the input of the same kind that it may replace.
_SAVED_IN_PLACE = {
    ("generate", "output"): "previous",
    ("stats", "output"): "stats",
    ("plan", "output"): "extend",
    ("repair", "output"): "pack",
    ("edit", "output"): "pack",
    ("clues", "output"): "pack",
    ("design", "output"): "compare",
    ("show", "output"): "source",
    ("tune", "output"): "bag",
    ("study", "save_bag"): "bags",
    ("draw", "save"): "resume",
}


def gathered(name: str, build: Callable[..., object], *options: click.Option) -> Decorator:
    """Adds the options, and passes `build(**their values)` to the command as `name`.

    A value of None is left out, so that each default is written once, in the library.
    """

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def gathering(**values: Any) -> Any:
            given = {str(option.name): values.pop(str(option.name)) for option in options}
            built = build(**{key: value for key, value in given.items() if value is not None})
            return command(**values, **{name: built})

        earlier = getattr(command, "__click_params__", [])
        gathering.__click_params__ = [*earlier, *reversed(options)]  # type: ignore[attr-defined]
        return gathering

    return decorate


def option(*names: str, **settings: Any) -> click.Option:
    """One of the options of `gathered`."""
    return click.Option(names, **settings)


def _choice(
    words: tuple[str, ...] = (), forbidden: tuple[str, ...] = (), **rest: Any
) -> WordChoice:
    return WordChoice(words=merged(words), forbidden=merged(forbidden), **rest)


word_options = gathered(
    "choice",
    _choice,
    option(
        "--words",
        metavar="FILE",
        multiple=True,
        help="A word list, - for standard input, or one such as @ru-nouns. Several are merged.",
    ),
    option(
        "--forbidden",
        metavar="FILE",
        multiple=True,
        help="Words to remove. Several lists are merged.",
    ),
    option("--forbid-forms", is_flag=True, help="Remove the inflections of forbidden words too."),
    option(
        "--lang",
        metavar="CODE",
        help=f"Alphabet and default lists: {' '.join(language_codes())}.",
    ),
    option("--alphabet", metavar="LETTERS", help="Any other alphabet, with long tiles as in [CH]."),
    option("--vowels", metavar="LETTERS", help="The vowels of --alphabet."),
    option("--yo", type=click.Choice(get_args(Yo)), help="Keep Russian Ё, or write it as Е."),
    option(
        "--rewrite", metavar="FROM=TO", multiple=True, help="Write a character as tiles, as in É=E."
    ),
    option("--encoding", metavar="NAME", help="The list's encoding, where the guess is wrong."),
    option("--column", metavar="NAME|N|all", help="The list's column of words."),
    option("--weight-column", metavar="NAME|N|none", help="Its column of numbers."),
    option("--clue-column", metavar="NAME|N|none", help="Its column of clues."),
    option("--strip", metavar="CHARS", help="Take these marks off the ends of its entries."),
    option(
        "--weight-kind",
        type=click.Choice(get_args(WeightKind)),
        help="What the list's numbers are.",
    ),
    option("--drop-names", is_flag=True, help="Drop capitalised entries."),
    option(
        "--expand",
        is_flag=True,
        help="Give a Hunspell .dic all its forms, from the .aff beside it.",
    ),
    option("--block", is_flag=True, help="Apply Litera's block lists to your list too."),
    option("--family-safe", is_flag=True, help="Accept no adult words, even as bonus words."),
)
"""Passes `choice`, a `WordChoice`."""


def load_words(choice: WordChoice, role: Role, *, lang: str, yo: Yo = "keep") -> Lexicon:
    """`WordChoice.load` with a progress bar, showing the reader's notes."""
    lexicon = choice.load(role, lang=lang, yo=yo, progress=progress_bar)
    note(*lexicon.notes)
    return lexicon


def _run(**values: Any) -> Run:
    return Run(progress=progress_bar, **values)


_RUN_OPTIONS = (
    option(
        "--jobs",
        type=int,
        metavar="N",
        help="Cores to use; all by default. Never changes the result.",
    ),
    option(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="Stop then, keep what was found, and exit 3.",
    ),
)

run_options = gathered("run", _run, *_RUN_OPTIONS)
"""Passes `run`, a `Run` with a progress bar."""

long_run_options = gathered(
    "run",
    _run,
    *_RUN_OPTIONS,
    option(
        "--checkpoint",
        metavar="FILE",
        help="Save progress there; the same command goes on from it.",
    ),
    option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler."),
)
"""`run_options` with `--checkpoint` and `--cluster`."""


def _seed(seed: int | None = None) -> int:
    if seed is None:
        saved = None
        if checkpoint := click.get_current_context().params.get("checkpoint"):
            from litera.runs.checkpoint import saved_identity

            saved = (saved_identity(checkpoint) or {}).get("seed")
        seed = saved if isinstance(saved, int) else fresh_seed()
        note(f"Seed: {seed}")
    return seed


seed_option = gathered(
    "seed",
    _seed,
    option("--seed", type=int, metavar="N", help="The same seed gives the same result."),
)
"""Passes `seed`: the given one, else the checkpoint's, else a fresh one, which it reports."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")


def output_option(help_text: str, *, required: bool = False, folder: bool = False) -> Decorator:
    """Passes `output`, a path that is known to be writable before the work starts."""

    def checked(context: click.Context, parameter: click.Parameter, path: Path | None) -> object:
        if path is not None and not folder:
            check_writable(path)
        return path

    add_option = click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path, dir_okay=folder, readable=False),
        metavar="PATH" if folder else "FILE",
        required=required,
        callback=checked,
        help=help_text,
    )
    return lambda command: add_option(_sparing_inputs(command))


def _sparing_inputs(command: Callable[..., Any]) -> Callable[..., Any]:
    """Refuses any output, which arrives as a `Path`, that would replace an input or an output."""

    @wraps(command)
    def sparing(**values: Any) -> Any:
        context = click.get_current_context()
        flags = context.params
        outputs = {flag: path for flag, path in flags.items() if isinstance(path, Path)}
        if checkpoint := flags.get("checkpoint"):
            outputs["checkpoint"] = Path(checkpoint)
        _check_apart(outputs)
        for flag, name in product(outputs, _INPUTS):
            if name != _SAVED_IN_PLACE.get((str(context.info_name), flag)):
                given = flags.get(name)
                check_not_input(
                    outputs[flag], *(given if isinstance(given, tuple) else parts_of(given))
                )
        # A file that is sent to standard output has it to itself.
        is_taken = any(map(is_standard_output, outputs.values()))
        with redirect_stdout(sys.stderr if is_taken else sys.stdout):
            return command(**values)

    return sparing


def _check_apart(outputs: dict[str, Path]) -> None:
    for first, second in combinations(sorted(outputs, reverse=True), 2):
        if is_same_file(outputs[first], outputs[second]):
            raise SettingsError(
                "outputs_share_a_file",
                "`{first}` and `{second}` name the same file, so one would replace the other.",
                first=first,
                second=second,
            )
