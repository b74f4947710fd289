import threading

import pytest

from litera import pangram
from litera.pangram.grammar import vocabulary
from litera.web import shared_grammar

WORDS = "объяв шумных гюрз эльф сцепщик ждёт чай злой гад прячь кэш в буфет южных съёмщиц"


def test_a_running_job_shows_the_sentences_found_so_far(api, monkeypatch):
    compose, shown, go_on = pangram.compose, threading.Event(), threading.Event()

    def lingering(*args, **keywords):
        found = compose(*args, **keywords)
        shown.set()
        go_on.wait(60)
        return found

    monkeypatch.setattr(pangram, "compose", lingering)
    words = {"file": api.upload("\n".join(WORDS.split()))}
    job = api.post("/api/pangram/compose", json={"words": words}).json()
    assert shown.wait(60)
    running = api.get(f"/api/jobs/{job['id']}").json()
    go_on.set()
    ended = api.ended(running)

    assert (running["result"], running["partial"]["complete"]) == (None, False)
    assert running["partial"]["sentences"] == ended["result"]["sentences"]
    assert [each["parsed"] for each in ended["result"]["sentences"]] == [True]
    assert ended["partial"] is None


def test_the_style_an_ending_and_banned_forms_reach_the_search(api):
    words = {"file": api.upload("\n".join(WORDS.split()))}

    def texts(**body):
        found = api.result("pangram/compose", words=words, **body)
        return [each["text"] for each in found["sentences"]]

    story, command = sorted(texts(style="any"), key=lambda text: text.endswith("!"))
    assert texts() == texts(style="any", finish="Эльф спит") == [story]
    assert texts(constraints={"without_forms": ["эльфы"]}) == [command]
    groups = api.result("pangram/suggest", words=words)["groups"]
    assert {each["sentence"] for group in groups.values() for each in group} == {story}


@pytest.mark.slow
def test_a_long_lists_grammar_is_read_once_and_outside_the_time_limit(api, monkeypatch):
    analysed, readers = vocabulary._analysed, []

    def noting(dictionary, ids, grammar, listed_only, runner):
        content = analysed(dictionary, ids, grammar, listed_only, runner)
        if not listed_only:
            readers.append((grammar.style, runner.run.time_limit))
        return content

    monkeypatch.setattr(vocabulary, "_analysed", noting)
    monkeypatch.setattr(vocabulary, "cached_bytes", lambda _kind, _key, build: build())
    monkeypatch.setattr(shared_grammar, "QUICKLY_READ_WORDS", 0)
    # These use up the alphabet, but the listed words make no sentence of them.
    body = {"words": {"file": api.upload("пьяный\nграф\nжебёдзв\nхолмистукц\nщэчъюш")}}
    body |= {"ranking": {"filter": "none"}, "constraints": {"with_words": ["пьяный", "граф"]}}
    jobs = [api.post(f"/api/pangram/{route}", json=body).json() for route in ("suggest", "compose")]
    assert [api.ended(job)["error"] for job in jobs] == [None, None]
    assert readers == [("story", None), ("any", None)]
