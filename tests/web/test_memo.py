"""Sharing the making of a slow value among jobs."""

import time
from threading import Event

import pytest

from litera.errors import CancelledError, InputError
from litera.runs import Run
from litera.web import memo
from litera.web.memo import Memo


def cancelled(stage, done, total):
    raise CancelledError("Cancelled.")


def test_the_next_job_takes_over_what_a_cancelled_one_began(monkeypatch):
    monkeypatch.setattr(memo, "_GRACE_SECONDS", 600)
    values, seen, starts = Memo(2), Event(), []

    def build(run):
        starts.append(run)
        run.progress("Making", 1, 2)
        assert seen.wait(60)
        return "value"

    with pytest.raises(CancelledError):
        values.get("key", build, Run(progress=cancelled))
    assert values.ready("key") is None
    watching = Run(progress=lambda *progress: progress == ("Making", 1, 2) and seen.set())
    assert values.get("key", build, watching) == values.ready("key") == "value"
    assert len(starts) == 1


def test_what_nobody_waits_for_stops_and_can_start_again(monkeypatch):
    monkeypatch.setattr(memo, "_GRACE_SECONDS", 0.01)
    values, stopped = Memo(2), Event()

    def endless(run):
        try:
            while True:
                run.progress("Making", 0, 0)
                time.sleep(0.005)
        finally:
            stopped.set()

    with pytest.raises(CancelledError):
        values.get("key", endless, Run(progress=cancelled))
    assert stopped.wait(60)
    assert values.get("key", lambda run: "value", Run()) == "value"


def test_a_failure_is_not_kept_nor_the_value_used_longest_ago():
    def fail(run):
        raise InputError("Not yet.")

    values = Memo(2)
    with pytest.raises(InputError):
        values.get("a", fail, Run())
    for key in "abac":
        assert values.get(key, lambda run, key=key: key.upper(), Run()) == key.upper()
    assert [values.ready(key) for key in "abc"] == ["A", None, "C"]
