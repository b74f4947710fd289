"""`litera bag simulate`."""

import re
from pathlib import Path

import click

from litera.bag import play
from litera.bag.formats.writing import format_of
from litera.bag.play import BOTS, Game, SimulateSettings, Simulation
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
from litera.cli.bag._report_lang import report_lang_option
from litera.cli.console import echo_json, note
from litera.cli.options import (
    gathered,
    json_option,
    long_run_options,
    option,
    output_option,
    seed_option,
    word_options,
)
from litera.errors import SettingsError, TimeLimitError
from litera.files import write_whole
from litera.files.writing import format_suffix
from litera.messages import Wording
from litera.runs import Run
from litera.words import WordChoice


def _vocabulary(given: str) -> int | str:
    return int(given) if re.fullmatch(r"-?[0-9]{1,18}", given) else given


@click.command()
@click.option(
    "--bag", "bags", metavar="BAG", multiple=True, help=f"{BAG_HELP} Repeat it to compare."
)
@gathered(
    "settings",
    SimulateSettings,
    whole_option(SimulateSettings, "--games", "Games for each bag."),
    BOT_OPTION,
    option(
        "--opponent",
        type=click.Choice(BOTS),
        help="Another bot to play each deal against, from both seats.",
    ),
    option(
        "--vocabulary",
        type=_vocabulary,
        metavar="N|FILE",
        help="The bot knows only the N commonest words, or those of this list.",
    ),
    option(
        "--opponent-vocabulary",
        type=_vocabulary,
        metavar="N|FILE",
        help="The same for its opponent.",
    ),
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
@report_lang_option
@output_option("Save the figures as .json, .csv or .tsv, the report as .html, or one game as .gcg.")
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
    reader: Wording,
    output: Path | None,
    as_json: bool,
) -> None:
    """Judge bags by games between two bots, all on the same seeds.

    With no flags: Erudit's classic bag and rules, on the Russian nouns.
    """
    as_gcg = (
        show_game is not None and output is not None and format_suffix(output, ".gcg") == ".gcg"
    )
    format = format_of(output, SIMULATION_FORMATS) if output and not as_gcg else "json"
    saves_game = as_gcg and len(bags) < 2 and not versus
    if show_game is not None and ((output and not saves_game) or report or save_words):
        raise SettingsError(
            "show_game_saves_nothing",
            "`show_game` only shows a game, or saves that of one bag as .gcg: leave out the other "
            "files to save.",
        )
    setups = rules.setups(choice, bags, versus)
    if show_game is not None:
        players = {name: value for name, value in vars(settings).items() if name != "games"}
        for setup in setups:
            game = play.bot_game(setup, seed=seed, number=show_game, run=run, **players)
            if output:
                write_whole(output, game.to_gcg())
                note(f"Wrote {output}.")
            _show_game(game, as_json)
        return
    simulation = play.simulate(setups, settings, seed=seed, run=run)
    note(*simulation.notes)
    for path, content in ((output, format), (report, "html")):
        if path:
            write_whole(path, play.export_simulation(simulation, content, lang=reader))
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

    show_blocks(
        [
            *tables.check_blocks(simulation),
            *tables.remarks(simulation),
            *tables.verdict_blocks(simulation),
        ]
    )
    if not brief:
        show_blocks([*map(tables.letters_table, simulation.results), tables.LETTERS_KEY])


def _show_game(game: Game, as_json: bool) -> None:
    if as_json:
        echo_json(game.to_json())
        return
    from litera.cli.bag._play_view import show_game

    show_game(game)
