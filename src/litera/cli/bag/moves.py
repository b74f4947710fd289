"""`litera bag moves`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

import click

from litera.bag.formats.writing import format_of
from litera.bag.play import (
    Board,
    Move,
    MoveCount,
    Position,
    Setup,
    Turn,
    best_moves,
    best_turns,
    count_moves,
    load_position,
    load_positions,
)
from litera.bag.play.board import square_name
from litera.bag.play.moves import read_rack
from litera.bag.play.referee import judge_turn
from litera.bag.presets import CLASSIC_BAGS
from litera.bag.word_lists import check_standard_input
from litera.cli.bag._bag_files import BAG_HELP
from litera.cli.bag._play_options import RulesChoice, rules_options
from litera.cli.console import line_writer, write_lines
from litera.cli.options import json_option, output_option, run_options, word_options
from litera.errors import NoResultError, SettingsError, TimeLimitError
from litera.files import json_line
from litera.render import Paragraph, Table
from litera.runs import Run
from litera.words import WordChoice
from litera.words.reader.guessing import guess_language


@click.command()
@click.option(
    "--board",
    metavar="FILE",
    help="A row a line: . is empty, lower case a blank.  [default: empty]",
)
@click.option("--rack", metavar="TILES", help="The tiles to play, with ? for a blank.")
@click.option(
    "--limit", type=int, default=10, metavar="N", show_default=True, help="Moves to list."
)
@click.option(
    "--turns/--lines",
    default=None,
    help="Whole turns, or single lines of play.  [default: turns where the rules allow several "
    "lines, but lines as JSON]",
)
@click.option(
    "--positions", metavar="FILE", help="Count the moves of each JSON line's board and rack."
)
@click.option(
    "--unlisted-words", is_flag=True, help="Let the board hold words that the list lacks."
)
@click.option("--bag", metavar="BAG", help=f"For the letters' values. {BAG_HELP}")
@rules_options
@word_options
@run_options
@output_option("Write JSON lines there.")
@json_option
def command(
    board: str | None,
    rack: str | None,
    limit: int,
    turns: bool | None,
    positions: str | None,
    unlisted_words: bool,
    bag: str | None,
    rules: RulesChoice,
    choice: WordChoice,
    run: Run,
    output: Path | None,
    as_json: bool,
) -> None:
    """List the best moves of a position, or count the moves of many."""
    if (positions is None) == (board is None and rack is None):
        raise SettingsError(
            "no_position_given",
            "Give `rack`, with `board` unless it is empty, or else `positions`.",
        )
    check_standard_input(choice, board, positions, bag, rules.source)
    if output and output.suffix:
        format_of(output, ["json"])
    if positions is not None:
        given = load_positions(positions)
    else:
        given = [Position((), rack or "") if board is None else load_position(board, rack=rack)]
    letters = [*filter(str.isalpha, "".join([given[0].rack, *given[0].board]))]
    if not (bag or rules.source or choice.words or choice.lang or choice.alphabet):
        bag = CLASSIC_BAGS.get(guess_language(letters, CLASSIC_BAGS))
    (setup,) = rules.setups(choice, [bag] if bag else [])
    if positions is not None:
        counts = count_moves(setup, given, unlisted_words=unlisted_words, run=run)
        _write_counts(counts, len(given), output, as_json or output is not None)
        return
    if turns is None:
        turns = setup.rules.multi_word and not (as_json or output)
    find = best_turns if turns else best_moves
    found = find(setup, given[0], limit=limit, unlisted_words=unlisted_words, run=run)
    if not found:
        raise NoResultError("no_legal_move", "There is no legal move.")
    if output:
        write_lines((json_line(each.to_json()) for each in found), output)
    if as_json:
        write_lines(json_line(each.to_json()) for each in found)
    elif not output and turns:
        _show_turns(setup, cast(list[Turn], found))
    elif not output:
        _show_moves(setup, given[0], cast(list[Move], found))


def _show_turns(setup: Setup, turns: Sequence[Turn]) -> None:
    from litera.cli.bag._play_view import show_blocks, show_board

    def lines(turn: Turn) -> Iterator[str]:
        if turn.take_back:
            yield f"blank from {square_name(turn.take_back)}"
        for move in turn.moves:
            line = move.squares(len(setup.alphabet.encode(move.word)))
            yield f"{move.place} {''.join(map(turn.board.face, line))}"

    rows = [[f"{turn.score:,}", str(len(turn.laid)), ", ".join(lines(turn))] for turn in turns]
    show_board(turns[0].board, setup.rules, turns[0].laid)
    key = "The best turn found is starred. 8H runs across and H8 down; lower case is a blank."
    show_blocks([Table(["Score", "Tiles", "Lines, in order"], rows, align="rrl"), Paragraph(key)])


def _write_counts(
    counts: Iterator[MoveCount], positions: int, output: Path | None, as_json: bool
) -> None:
    done = 0
    with line_writer(output) as write, suppress(TimeLimitError):
        for done, count in enumerate(counts, 1):
            best = f"; the best scores {count.best:,}" if count.moves else ""
            text = f"Position {done}: {count.moves:,} move{'s' * (count.moves != 1)}{best}"
            write(json_line(vars(count)) if as_json else text)
    if done < positions:
        raise TimeLimitError(
            "counting_moves_cut_short",
            "Stopped at the time limit, after {done:,} of {positions:,} positions.",
            done=done,
            positions=positions,
        )


def _show_moves(setup: Setup, position: Position, moves: Sequence[Move]) -> None:
    from litera.cli.bag._play_view import show_blocks, show_board

    board = Board.from_rows(position.board, setup.alphabet, setup.rules)
    rack = read_rack(position.rack, setup.alphabet)
    plays = [judge_turn(setup, board, rack, set(), [move]) for move in moves]
    rows = []
    for move, scored in zip(moves, plays, strict=True):
        line = move.squares(len(setup.alphabet.encode(move.word)))
        others = [
            scored.board.spell(c) for c in scored.board.words_through(scored.laid) if c != line
        ]
        word = "".join(map(scored.board.face, line))
        rows.append(
            [f"{move.score:,}", move.place, word, setup.bag.spell(scored.kept), " ".join(others)]
        )
    show_board(plays[0].board, setup.rules, plays[0].laid)
    key = "The best move is starred. 8H runs across and H8 down; lower case is a blank."
    show_blocks(
        [
            Table(["Score", "Place", "Word", "Keeps", "Also makes"], rows, align="rllll"),
            Paragraph(key),
        ]
    )
