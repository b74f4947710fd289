"""Levels as the page asks for them, and the forbidden words in those that are made."""

import pytest

from litera.wheel.pack import pack_text
from litera.words import load_words
from tests.wheel.audit.examples import STARE, TEAM


def test_a_full_wheel_has_the_fewest_letters_that_were_asked_for(api):
    def sizes(**more):
        asked = [{"seed": 100 * seed, "previous": ["stone"], **more} for seed in range(40)]
        return {len(api.result("wheel/next", **body)["letters"]) for body in asked}

    assert min(sizes()) < 8
    assert sizes(full_wheel=True) == {8, 9}


def test_forbidden_words_are_found_in_other_spellings_and_forms(api):
    def found(words, **where):
        return api.result("wheel/forbidden", words=words, **where)["words"]

    russian = {"file": api.upload("заём\nкот\nдом\n"), "forbidden": ["заём", "кот"]}
    among = ["ЗАЕМ", "КОТЫ", "ДОМ"]
    assert found(russian, among=among) == ["ЗАЕМ"]
    assert found(russian | {"forbid_forms": True}, among=among) == ["ЗАЕМ", "КОТЫ"]
    assert found(russian) == []
    pack = api.upload(pack_text([STARE, TEAM]))
    assert found({"lang": "ru", "forbidden": ["кот", "stare"]}, pack=pack) == ["STARE"]


def test_a_file_joins_a_languages_own_lists(api):
    own = {"file": api.upload("word,other\ncat,zorble\ndog,quink\n"), "column": "other"}
    words = {"lang": "en", "also": [own]}
    for word in ("zorble", "stones"):
        assert api.result("words/why", words=words, word=word)["playable"]
    level = api.result("wheel/next", words=words, seed=1, previous=["stone"])
    common = load_words("@en-common")
    assert all(placed["word"] in common for placed in level["words"])
    assert not all(word in common for word in level["bonus"])


def test_a_job_tells_that_the_server_stopped_it(api):
    job = api.post("/api/bag/simulate", json={"settings": {"games": 1_000_000}}).json()
    api.app.state.studio.jobs.cancel_all()
    job = api.ended(job)
    assert (job["state"], job["error"]["code"]) == ("cancelled", "server_stopped")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_game_can_begin_on_a_small_wheel(api, lang):
    small = {"min_letters": 4, "max_letters": 4, "min_word_length": 3, "min_words": 2}
    body = {"words": {"lang": lang}, "settings": small | {"attempts": 500}, "seed": 1}
    assert api.problem("wheel/next", **body)["reason"] == "attempts_spent"
    assert len(api.result("wheel/next", **body, full_wheel=True)["letters"]) == 4
