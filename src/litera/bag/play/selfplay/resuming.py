"""A checkpoint goes on as it began, although a default or a preset has changed since."""

from dataclasses import replace
from typing import Any

from litera.bag.play.rules import preset_rules
from litera.bag.play.setups import Setup
from litera.checks import check
from litera.messages import Message
from litera.runs import Run
from litera.runs.checkpoint import saved_identity


def begun_with(run: Run | None) -> dict[str, Any]:
    """What the run's checkpoint says of itself, if there is one."""
    run = check("run", run, Run | None)
    return (saved_identity(run.checkpoint) or {}) if run and run.checkpoint else {}


def as_begun(setup: Setup, saved: object) -> tuple[Setup, list[str]]:
    """Scrabble's presets once had no settlement. `saved` may be a `Setup.identity` from then."""
    rules = setup.rules
    unsettled = replace(rules, deduct_leftovers=False)
    was_unsettled = isinstance(saved, dict) and saved.get("rules") == unsettled.to_json()
    shared = [
        sum(value == getattr(preset_rules(preset), rule) for rule, value in vars(rules).items())
        for preset in ("scrabble-en", "erudit")
    ]
    if not (was_unsettled and rules.deduct_leftovers and shared[0] > shared[1]):
        return setup, []
    note = Message(
        "checkpoint_without_settlement",
        "The checkpoint began with the rule deduct_leftovers=false, and goes on with it.",
    )
    return replace(setup, rules=unsettled), [note]
