from pathlib import Path
from typing import get_args

import click

from litera.cli import options
from litera.cli.console import echo, echo_json, note
from litera.cli.wheel import _flags
from litera.errors import SettingsError, TimeLimitError
from litera.runs import Run
from litera.wheel.settings import GenerateSettings
from litera.wheel.simulation import GAMES, Counted, simulate_stats
from litera.words import WordChoice
from litera.words.choice import Words

_OTHER_FORMATS = (".csv", ".gz", ".html", ".json", ".jsonl", ".tsv", ".xlsx", ".zip")


@click.command("stats")
@click.option("--games", type=int, default=GAMES, metavar="N", help=f"Games to play ({GAMES:,}).")
@click.option(
    "--counted",
    type=click.Choice(get_args(Counted)),
    default="buildable",
    help="Which of a level's words count (buildable).",
)
@options.word_options
@_flags.bonus_option
@_flags.stats_option
@_flags.previous_option
@_flags.solution_005_options
@_flags.trace_option
@options.seed_option
@options.run_options
@options.json_option
@options.output_option("Write the 005.stat.txt there.")
def command(
    games: int,
    counted: Counted,
    choice: WordChoice,
    bonus_words: Words,
    stats: str | None,
    previous: str | None,
    settings: GenerateSettings,
    trace: Path | None,
    seed: int,
    run: Run,
    as_json: bool,
    output: Path | None,
) -> None:
    """Count how often each word comes up in simulated games, for `generate --stats`."""
    if output is not None and output.suffix.lower() in _OTHER_FORMATS:
        raise SettingsError(
            "bad_stats_suffix",
            "Statistics are saved as text, such as 005.stat.txt, not as {suffix}; `json` prints "
            "them as JSON.",
            suffix=output.suffix,
        )
    _flags.check_one_stdin(choice, bonus_words, stats, previous)
    words = _flags.wheel_words(choice, bonus_words)
    with _flags.tracing(trace) as traced:
        result = simulate_stats(
            words,
            settings,
            games=games,
            counted=counted,
            stats=stats,
            previous=_flags.previous_round(previous, words),
            seed=seed,
            trace=traced,
            run=run,
        )
    if output is not None:
        result.write(output)
        note(
            f"Wrote {output}: {len(result.counts):,} words from {result.games:,} games; "
            f"{result.failed_games:,} more failed."
        )
    if as_json:
        for word, count in result.ranked():
            echo_json({"word": word, "count": count})
    elif output is None:
        echo(result.text().rstrip())
    if not result.complete:
        raise TimeLimitError(
            "stats_incomplete",
            "Stopped at the time limit. Incomplete: {played:,} of {games:,} games.",
            played=result.games,
            games=games,
        )
