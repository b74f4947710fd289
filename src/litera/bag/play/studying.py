"""A whole study of a bag: rivals designed and tuned for its list, and the usual questions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain
from typing import Any

from litera.bag.play.selfplay.bots import Bot
from litera.bag.play.selfplay.results import Simulation
from litera.bag.play.selfplay.settings import SimulateSettings, StudySettings, TuneSettings
from litera.bag.play.selfplay.simulation import simulate_on
from litera.bag.play.setups import Setup
from litera.bag.play.study_result import Study
from litera.bag.play.tuning.constraints import recounted
from litera.bag.play.tuning.tuner import can_play, tune_on
from litera.bag.settings import several
from litera.bag.tileset import BLANK
from litera.checks import check
from litera.errors import SettingsError, TimeLimitError
from litera.messages import Message, caption
from litera.rng import fresh_seed
from litera.runs import Run, Runner

# The minimum that players who are tired of two-letter words ask for.
_LONGER_WORDS = 4


def study(
    setups: Setup | Sequence[Setup],
    settings: StudySettings | None = None,
    *,
    seed: int | None = None,
    run: Run | None = None,
) -> Study:
    """Judge the first setup's bag against a recounted one, a tuned one, itself with a few changes,
    and the other setups' bags. At the time limit it holds the parts that were done.

    >>> from litera.bag.play import load_setups
    >>> quick = StudySettings(games=10, tuning_games=50, bot="greedy")
    >>> study(load_setups("@en-common"), quick, seed=1).bags.results[-1].setup.name
    'Tuned'
    """
    setups = [setups] if isinstance(setups, Setup) else several("setups", setups)
    if not check("setups", setups, Sequence[Setup]):
        raise SettingsError("no_bag_to_study", "There is no bag to study.")
    settings = StudySettings.or_default(settings)
    seed = fresh_seed() if seed is None else seed
    setups = [setup.for_run(run) for setup in setups]
    bags = {str(number): setup.identity() for number, setup in enumerate(setups)}
    runner = Runner(run, {"command": "bag study", "seed": seed, **asdict(settings), "bags": bags})
    parts: dict[str, Any] = {}
    try:
        for name, part in _parts(runner, setups, settings, seed):
            parts[name] = part
    except TimeLimitError:
        if not parts:
            raise
        return Study(**parts, complete=False)
    return Study(**parts, complete=all(part.complete for part in parts.values()))


def _parts(
    runner: Runner, setups: Sequence[Setup], settings: StudySettings, seed: int
) -> Iterator[tuple[str, Any]]:
    """The fields of a `Study`. The first is a short comparison, to have if time runs out."""

    def played(
        stage: str, bags: list[Setup], bases: Sequence[int] = (), **players: Any
    ) -> Simulation:
        games = SimulateSettings(**{"games": settings.games, "bot": settings.bot, **players})
        return simulate_on(runner, stage, bags, games, seed, bases or [0] * len(bags))

    present = replace(setups[0], name=Message("study_present", "Present"))
    designed = replace(
        present, bag=recounted(present), name=Message("study_recounted", "Recounted")
    )
    judging = Message("stage_judging_bags", "Judging the bags")
    first = played(judging, [present, designed], bot="greedy")
    yield "bags", first

    # Players are fond of their rare letters: one that has words may go only if it surely hurts.
    spelled = {x for n, x in enumerate(present.bag.letters) if n in present.lexicon.packed}
    minimums = {
        each.letter: int(each.effect.side >= 0 and each.letter in spelled)
        for each in first.results[0].letters
        if each.letter != BLANK and not designed.bag[each.letter].count
    }
    values = [tile.value for tile in present.bag.tiles if tile.count]
    whole = TuneSettings(
        games=settings.tuning_games,
        valuation="ordered",
        min_value=min([*values, TuneSettings.min_value]),
        max_value=max([*values, TuneSettings.max_value]),
        minimums=minimums,
    )
    few = replace(whole, changes=settings.changes, keep_values=True)
    changed = tune_on(runner, present, few, seed, checked=False)
    yield "few", changed
    tuned = tune_on(runner, designed, whole, seed, checked=False)
    few_name = Message("study_few_changes", "{count:# change|# changes}", count=len(changed.steps))
    bags = [
        present,
        *[replace(present, bag=changed.bag, name=few_name)] * bool(changed.steps),
        designed,
        *setups[1:],
        replace(present, bag=tuned.bag, name=Message("study_tuned", "Tuned")),
    ]
    asked = {"infinite": [(each, _with_other_supply(each)) for each in _ending_in_time(first)]}
    with suppress(SettingsError):  # The board or the opening word may be too short.
        longer = [(each, _with_longer_words(each)) for each in (present, designed)]
        if can_play(runner, longer[0][1], settings.bot):
            asked["longer_words"] = longer
    judged, bases = [*bags], [0] * len(bags)
    for base, variant in chain(*asked.values()):
        if base not in judged:
            judged, bases = [*judged, base], [*bases, 0]
        judged, bases = [*judged, variant], [*bases, judged.index(base)]
    found = played(judging, judged, bases)
    yield "bags", replace(found, results=found.results[: len(bags)])
    for question, pairs in asked.items():
        results = tuple(found.results[judged.index(setup)] for setup in chain(*pairs))
        yield question, replace(found, results=results)

    amateur: Bot = "casual" if can_play(runner, present, "casual") else "greedy"
    if amateur != settings.bot:
        yield "amateur", played(Message("stage_amateur", "Asking an amateur"), bags, bot=amateur)
        stage = Message("stage_skill", "Playing the judge against the amateur")
        yield "skill", played(stage, bags, opponent=amateur)


def _ending_in_time(played: Simulation) -> list[Setup]:
    """Its setups, stopped before a finite bag runs out if their games last so long.

    With an infinite bag such a game would go on until the board is choked, which is no fair test.
    """
    setups = [result.setup for result in played.results]
    bag, rules = setups[0].bag, setups[0].rules
    tiles_a_turn = max(result.figures["tiles_per_turn"].mean for result in played.results)
    supply = bag.size + bag.blanks - 2 * rules.rack
    if not 0 < supply < tiles_a_turn * played.results[0].figures["turns"].mean:
        return setups
    rules = replace(rules, max_turns=max(1, int(supply / tiles_a_turn / 2)))
    return [replace(setup, rules=rules) for setup in setups]


def _with_other_supply(setup: Setup) -> Setup:
    """An infinite bag for a finite one, and the other way round."""
    rules = replace(setup.rules, infinite_bag=not setup.rules.infinite_bag)
    if rules.infinite_bag:
        return replace(setup, rules=rules, name=caption("{bag}, infinite", bag=setup.name))
    return replace(setup, rules=rules, name=caption("{bag}, finite", bag=setup.name))


def _with_longer_words(setup: Setup) -> Setup:
    length = max(_LONGER_WORDS, setup.rules.min_word_length + 1)
    name = caption("{bag}, from {length} letters", bag=setup.name, length=length)
    return replace(setup, rules=replace(setup.rules, min_word_length=length), name=name)
