import threading

from litera import pangram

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
