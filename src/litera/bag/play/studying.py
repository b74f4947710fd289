"""A whole study of a bag: rivals designed and tuned for its list, and the usual questions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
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
    yield "bags", played(judging, [present, designed], bot="greedy")

    needless = {tile.letter: 0 for tile in designed.bag.tiles if not tile.count}
    values = [tile.value for tile in present.bag.tiles if tile.count]
    whole = TuneSettings(
        games=settings.tuning_games,
        valuation="ordered",
        min_value=min([*values, TuneSettings.min_value]),
        max_value=max([*values, TuneSettings.max_value]),
    )
    few = replace(whole, changes=settings.changes, keep_values=True, minimums=needless)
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
    bases = [0, bags.index(designed, 1 + bool(changed.steps))]
    asked = {"infinite": [_with_other_supply(bags[n]) for n in bases]}
    with suppress(SettingsError):  # The board or the opening word may be too short.
        longer = [_with_longer_words(bags[n]) for n in bases]
        if can_play(runner, longer[0], settings.bot):
            asked["longer_words"] = longer
    variants = [setup for each in asked.values() for setup in each]
    judged = played(judging, [*bags, *variants], [0] * len(bags) + bases * len(asked))
    yield "bags", replace(judged, results=judged.results[: len(bags)])
    varied = iter(judged.results[len(bags) :])
    for question in asked:
        pairs = tuple(result for n in bases for result in (judged.results[n], next(varied)))
        yield question, replace(judged, results=pairs)

    amateur: Bot = "casual" if can_play(runner, present, "casual") else "greedy"
    if amateur != settings.bot:
        yield "amateur", played(Message("stage_amateur", "Asking an amateur"), bags, bot=amateur)
        stage = Message("stage_skill", "Playing the judge against the amateur")
        yield "skill", played(stage, bags, opponent=amateur)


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
