"""`litera bag simulate`."""

from pathlib import Path

import click

from litera.bag import play
from litera.bag.formats.writing import format_of
from litera.bag.play import Game, SimulateSettings, Simulation
from litera.bag.play.reports import tables
from litera.bag.play.reports.exporting import SIMULATION_FORMATS, WORDS_FORMATS
from litera.cli.bag._bag_files import BAG_HELP
from litera.cli.bag._number_flags import whole_option
from litera.cli.bag._play_options import (
    BOT_OPTION,
    RulesChoice,
    file_option,
    report_option,
    rules_options,
)
from litera.cli.console import echo_json, note, say
from litera.cli.options import (
    gathered,
    json_option,
    long_run_options,
    output_option,
    seed_option,
    word_options,
)
from litera.errors import SettingsError, TimeLimitError
from litera.files import write_whole
from litera.runs import Run
from litera.words import WordChoice


@click.command()
@click.option(
    "--bag", "bags", metavar="BAG", multiple=True, help=f"{BAG_HELP} Repeat it to compare."
)
@gathered(
    "settings",
    SimulateSettings,
    whole_option(SimulateSettings, "--games", "Games for each bag."),
    BOT_OPTION,
)
@rules_options
@click.option(
    "--versus",
    metavar="KEY=VALUE",
    multiple=True,
    help="Play each bag again with this rule changed; repeatable.",
)
@word_options
@seed_option
@long_run_options
@click.option(
    "--show-game",
    type=int,
    is_flag=False,
    flag_value=1,
    metavar="[N]",
    help="Show only game N, turn by turn; the first if N is left out.",
)
@click.option("--brief", is_flag=True, help="Leave out the tables of letters.")
@file_option("--save-words", "Save the words played, for bag design --method history.")
@report_option
@output_option("Save the figures as .json, .csv or .tsv, or the report as .html.")
@json_option
def command(
    bags: tuple[str, ...],
    settings: SimulateSettings,
    rules: RulesChoice,
    versus: tuple[str, ...],
    choice: WordChoice,
    seed: int,
    run: Run,
    show_game: int | None,
    brief: bool,
    save_words: Path | None,
    report: Path | None,
    output: Path | None,
    as_json: bool,
) -> None:
    """Judge bags by games between two bots, all on the same seeds.

    With no flags: Erudit's classic bag and rules, on the Russian nouns.
    """
    format = format_of(output, SIMULATION_FORMATS) if output else "json"
    if show_game is not None and (output or report or save_words):
        raise SettingsError(
            "show_game_saves_nothing", "`show_game` only shows a game: leave out the files to save."
        )
    setups = rules.setups(choice, bags, versus)
    if show_game is not None:
        for setup in setups:
            _show_game(
                play.bot_game(setup, seed=seed, number=show_game, bot=settings.bot, run=run),
                as_json,
            )
        return
    simulation = play.simulate(setups, settings, seed=seed, run=run)
    for path, content in ((output, format), (report, "html")):
        if path:
            write_whole(path, play.export_simulation(simulation, content, lang=say))
            note(f"Wrote {path}.")
    if save_words:
        suffix = save_words.suffix.lower().removeprefix(".")
        content = suffix if suffix in WORDS_FORMATS else "tsv"
        write_whole(save_words, play.export_words(simulation, content))
        note(f"Wrote {save_words}{', with the words of all the bags' * (len(setups) > 1)}.")
    _show_simulation(simulation, as_json, brief)
    if not simulation.complete:
        raise TimeLimitError(
            "simulation_cut_short",
            "Stopped at the time limit: the figures are from {done:,} of {games:,} games.",
            done=simulation.results[0].games,
            games=settings.games,
        )


def _show_simulation(simulation: Simulation, as_json: bool, brief: bool) -> None:
    if as_json:
        for record in simulation.to_json():
            echo_json(record)
        return
    from litera.cli.bag._play_view import show_blocks

    show_blocks([*tables.check_blocks(simulation), *tables.remarks(simulation)])
    if not brief:
        show_blocks([*map(tables.letters_table, simulation.results), tables.LETTERS_KEY])


def _show_game(game: Game, as_json: bool) -> None:
    if as_json:
        echo_json(game.to_json())
        return
    from litera.cli.bag._play_view import show_game

    show_game(game)
