"""`litera bag study`."""

from functools import partial
from pathlib import Path

import click

from litera.bag import export_bag, play
from litera.bag.formats.writing import BAG_FORMATS, REPORT_FORMAT, format_of
from litera.bag.play import BOTS, Study, StudySettings
from litera.bag.play.reports.exporting import STUDY_FORMATS
from litera.bag.play.reports.study_page import study_report
from litera.cli.bag._bag_files import BAG_HELP
from litera.cli.bag._number_flags import whole_option
from litera.cli.bag._play_options import RulesChoice, file_option, report_option, rules_options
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
from litera.errors import TimeLimitError
from litera.files import write_whole
from litera.messages import Wording
from litera.render import Heading, Paragraph
from litera.runs import Run
from litera.words import WordChoice

_whole = partial(whole_option, StudySettings)


@click.command()
@click.option(
    "--bag",
    "bags",
    metavar="BAG",
    multiple=True,
    help=f"The present bag, then any rivals of your own. {BAG_HELP}",
)
@gathered(
    "settings",
    StudySettings,
    _whole("--games", "Games for each bag and rule."),
    option("--bot", type=click.Choice(BOTS), help=f"The judge.  [default: {StudySettings.bot}]"),
    _whole("--tuning-games", "The budget of each of the two tunings."),
    _whole("--changes", "Tiles that the modest proposal may change."),
)
@rules_options
@word_options
@seed_option
@long_run_options
@file_option("--save-bag", "Save the best bag, in the format that the suffix names.", *BAG_FORMATS)
@report_option
@report_lang_option
@output_option("Save the page as .html, or the figures as .json.")
@json_option
def command(
    bags: tuple[str, ...],
    settings: StudySettings,
    rules: RulesChoice,
    choice: WordChoice,
    seed: int,
    run: Run,
    save_bag: Path | None,
    report: Path | None,
    reader: Wording,
    output: Path | None,
    as_json: bool,
) -> None:
    """Design, tune and judge bags, and write one page for a game's players.

    With no flags: Erudit's classic bag under the rules of its app, on the Russian nouns.
    """
    format = format_of(output, STUDY_FORMATS) if output else REPORT_FORMAT
    bag_format = format_of(save_bag, BAG_FORMATS) if save_bag else ""
    study = play.study(rules.setups(choice, bags, as_played=True), settings, seed=seed, run=run)
    try:
        for path, content in ((output, format), (report, REPORT_FORMAT)):
            if path:
                write_whole(path, play.export_study(study, content, lang=reader))
                note(f"Wrote {path}.")
        if save_bag:
            write_whole(save_bag, export_bag(study.best.setup.bag, bag_format))
            note(f"Wrote {save_bag}.")
    finally:
        # Minutes of work are shown even if they could not be saved.
        echo_json(study.to_json()) if as_json else _show(
            study, reader, whole=not (output or report)
        )
    if not study.complete:
        raise TimeLimitError(
            "study_cut_short", "Stopped at the time limit: the study is not whole."
        )


def _show(study: Study, reader: Wording, *, whole: bool) -> None:
    from litera.cli.bag._play_view import show_blocks

    page = study_report(study)
    shown = page.blocks if whole else [*map(Paragraph, study.verdict)]
    show_blocks(reader([Heading(page.title), *shown]))
    if whole:
        note("-o study.html saves this as a page, with charts and each bag's tiles.")
