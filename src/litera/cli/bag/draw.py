"""`litera bag draw`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from litera.bag.formats.reading import restore_bag
from litera.bag.game_bags import MAX_DRAW, FiniteBag, GameBag, InfiniteBag
from litera.cli.bag._bag_files import BAG_HELP, bag_alphabet_options, load_chosen_bag
from litera.cli.console import line_writer, note, printable
from litera.cli.options import json_option, output_option
from litera.errors import SettingsError
from litera.files import json_line, parse_json, read_text, write_whole
from litera.files.writing import check_writable
from litera.rng import fresh_seed
from litera.words import WordChoice


@click.command()
@click.option("--bag", "source", metavar="BAG", help=f"{BAG_HELP}  [default: the language's]")
@click.option(
    "--draws",
    type=click.IntRange(1, MAX_DRAW),
    default=7,
    metavar="N",
    show_default=True,
    help="Tiles to draw in each game.",
)
@click.option(
    "--games",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    show_default=True,
    help="Games, each with a full bag.",
)
@click.option(
    "--infinite", is_flag=True, help="Draw at constant chances, with blanks capped a game."
)
@click.option(
    "--blank-cap",
    type=int,
    metavar="N",
    help="With --infinite, the most blanks a game; 0 for no cap.  [default: the bag's]",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same tiles.")
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the game's bag after the draw.",
)
@click.option("--resume", metavar="FILE", help="Go on drawing from a saved bag.")
@bag_alphabet_options
@output_option("Write the lines there: as JSON if it ends in .json or .jsonl.")
@json_option
def command(
    source: str | None,
    draws: int,
    games: int,
    infinite: bool,
    blank_cap: int | None,
    seed: int | None,
    save: Path | None,
    resume: str | None,
    choice: WordChoice,
    output: Path | None,
    as_json: bool,
) -> None:
    """Draw tiles from a finite or an infinite bag: a line a game, with ? for a blank."""
    if (save or resume) and games > 1:
        raise SettingsError(
            "save_needs_one_game", "`save` and `resume` are for one game: leave out `games`."
        )
    if resume and (source or infinite or seed is not None):
        raise SettingsError(
            "resume_with_new_game",
            "A saved bag has its own `bag`, `infinite` and `seed`: leave them out.",
        )
    if blank_cap is not None and not infinite:
        raise SettingsError("blank_cap_needs_infinite", "`blank_cap` goes with `infinite`.")
    if save:
        check_writable(save)
    as_json = as_json or (output is not None and output.suffix.lower() in (".json", ".jsonl"))
    if resume:
        bags = iter([restore_bag(parse_json(read_text(resume)))])
    else:
        bags = _fresh_bags(source, choice, infinite, blank_cap, seed, games)
    with line_writer(output) as write:
        for bag in bags:
            tiles = _draw(bag, draws)
            write(json_line({"tiles": tiles}) if as_json else printable(tiles))
            if save:
                write_whole(save, json_line(bag.to_json()) + "\n")


def _fresh_bags(
    source: str | None,
    choice: WordChoice,
    infinite: bool,
    blank_cap: int | None,
    seed: int | None,
    games: int,
) -> Iterator[GameBag]:
    bag = load_chosen_bag(source, choice)
    if seed is None:
        seed = fresh_seed()
        note(f"Seed: {seed}")
    kind = partial(InfiniteBag, blank_cap=blank_cap) if infinite else FiniteBag
    return (kind(bag, seed=seed, game=game) for game in range(games))


def _draw(bag: GameBag, count: int) -> str:
    if isinstance(bag, FiniteBag) and not bag.holds(count):
        raise SettingsError(
            "bag_runs_out",
            "Cannot draw {count:,}: the bag holds {left:# tile|# tiles}, blanks included. "
            "Only an `infinite` bag never runs out.",
            count=count,
            left=len(bag),
        )
    return bag.bag.spell(bag.draw(count))
