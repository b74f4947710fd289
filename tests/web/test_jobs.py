"""Long work: progress, cancelling and the limits on it."""

import threading
import time

ENDLESS = {"settings": {"games": 1_000_000}}


def wait_until(condition):
    deadline = time.monotonic() + 200
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def start(api):
    response = api.post("/api/bag/simulate", json=ENDLESS)
    assert response.status_code == 202
    return response.headers["location"]


def test_a_job_shows_progress_lets_others_be_answered_and_stops_when_cancelled(api):
    api.get("/api/info")
    threads_before = set(threading.enumerate())
    job = start(api)
    wait_until(lambda: (now := api.get(job).json())["stage"] == "Playing" and now["done"])
    assert len(api.result("bag/draw", bag="erudit", count=7)["tiles"]) == 7
    assert api.get(job).json()["state"] == "running"
    assert api.delete(job).json()["state"] == "cancelled"
    wait_until(lambda: set(threading.enumerate()) <= threads_before)
    assert api.get(job).json()["result"] is None


def test_jobs_at_once_have_a_limit_and_cancelling_makes_room(api, limit):
    limit(jobs_at_once=1)
    job = start(api)
    refused = api.post("/api/bag/simulate", json=ENDLESS)
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "busy")
    api.delete(job)
    assert start(api) != job


def test_a_job_stops_at_the_time_limit(api, limit):
    limit(job_seconds=0.001)
    assert api.problem("bag/simulate", **ENDLESS)["code"] == "time_limit"


def test_cancelling_leaves_an_ended_job_as_it_is(api):
    job = api.ended(api.post("/api/bag/simulate", json={"settings": {"games": 2}}).json())
    assert job["state"] == "done"
    assert api.delete(f"/api/jobs/{job['id']}").json() == job


def test_an_unknown_job_is_named_as_such(api):
    assert api.get("/api/jobs/1").json()["error"]["code"] == "unknown_job"


def test_a_client_that_prefers_a_job_gets_one_unless_the_result_is_ready(api):
    prefer = {"prefer": "respond-async"}
    response = api.post("/api/bag/draw", json={}, headers=prefer)
    assert response.status_code == 202
    assert api.ended(response.json())["error"]["code"] == "bad_input"
    assert api.post("/api/bag/draw", json={}).status_code == 422


def test_a_fault_in_litera_is_logged_and_not_shown(api, monkeypatch, caplog):
    monkeypatch.setattr("litera.bag.restore_bag", lambda state: 1 / 0)
    response = api.post("/api/bag/draw", json={"state": {}})
    assert (response.status_code, response.json()["error"]["code"]) == (500, "internal")
    assert "ZeroDivisionError" in caplog.text
    assert "division" not in response.text
