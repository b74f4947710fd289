"""Each route gives what the command line gives."""

import io
import json
import zipfile

import pytest

from litera.wheel.pack import pack_text
from tests.web.examples import CP1251, ISOGRAMS, PANGRAM
from tests.wheel.audit.examples import NOON, STARE, TEAM


def grid_words(level):
    return [placed["word"] for placed in level["words"]]


def test_an_upload_is_read_as_the_same_file_on_disk(api, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "слова.txt").write_bytes(CP1251)
    (expected,) = litera("words", "inspect", "--words", "слова.txt", "--json").records
    read = api.result("words/inspect", words={"file": api.upload(CP1251, "слова.txt")})
    assert sorted(read.pop("sample")) == ["ЁЛКА", "КОТ", "МОЛОКО", "СОБАКА"]
    assert "(`lang`)" in read.pop("notes")[0] and "(--lang)" in expected["notes"][0]
    assert read == {name: expected[name] for name in read}
    assert read["dropped"][0]["examples"] == [{"line": 3, "text": "сине-зелёный"}]


def test_a_forbidden_word_is_out_and_says_why(api):
    assert api.result("words/why", word="stare")["playable"]
    verdict = api.result("words/why", word="stare", words={"forbidden": ["Stare", "кот"]})
    assert not verdict["playable"]
    assert "forbidden" in verdict["reason"]


def test_a_lost_file_is_asked_for_again(api):
    assert api.problem("words/inspect", words={"file": "0" * 32})["code"] == "unknown_file"


def test_the_next_level_is_the_command_lines(api, litera, tmp_path):
    (previous := tmp_path / "previous.txt").write_text("stare\nrate\ntear\n")
    flags = "--previous", previous, "--seed", 7, "--min-words", 6, "--json"
    (expected,) = litera("wheel", "generate", *flags).records
    request = {"previous": ["stare", "rate", "tear"], "seed": 7, "settings": {"min_words": 6}}
    # The first answer comes from a thread, and the second at once.
    assert [api.result("wheel/next", **request) for _ in range(2)] == [expected] * 2

    forbidden = {"forbidden": grid_words(expected)}
    other = api.result("wheel/next", **request, words=forbidden)
    assert not {*grid_words(other), *other["bonus"]} & {*grid_words(expected)}


def test_a_pack_is_paged_audited_and_exported(api):
    pack = api.upload(pack_text([STARE, TEAM, NOON]), "мой.jsonl")
    page = api.result("wheel/levels", pack=pack, first=2, count=1)
    assert page == {"total": 3, "levels": [TEAM.to_json()]}

    audit = api.result("wheel/audit", pack=pack, lang="ru")
    assert (audit["levels"], audit["fault_count"], audit["distinct_words"]) == (3, 0, 7)
    assert audit["charts"]["repeats"].startswith("<svg")

    file = api.result("wheel/export", pack=pack, settings={"format": "ipuz"})
    assert file["name"] == "мой-ipuz.zip"
    assert len(zipfile.ZipFile(io.BytesIO(api.download(file))).namelist()) == 3


def test_a_damaged_pack_is_refused_by_its_line(api):
    pack = api.upload(pack_text([STARE]) + "{}\n", "pack.jsonl")
    assert api.problem("wheel/levels", pack=pack)["message"].startswith("pack.jsonl, line 2")


def test_a_design_is_the_command_lines_and_takes_edits(api, litera):
    (expected,) = litera("bag", "design", "--tiles", 90, "--max-length", 5, "--json").records
    settings = {"tiles": 90, "max_length": 5}
    design = api.result("bag/design", settings=settings, counts={"А": 30}, values={"Я": 9})
    assert design["letters"] == expected["tiles"]
    assert design["compared_name"] == "erudit"
    assert (design["bag"]["tiles"][0]["count"], design["bag"]["tiles"][-1]["value"]) == (30, 9)


def test_an_exported_bag_can_be_named_by_its_id(api):
    file = api.result("bag/export", bag="scrabble-en", format="csv")
    draws = [
        api.result("bag/draw", bag=bag, seed=1, count=100) for bag in (file["id"], "scrabble-en")
    ]
    assert draws[0]["tiles"] == draws[1]["tiles"]


@pytest.mark.parametrize("infinite", [False, True])
def test_draws_go_on_from_their_state(api, infinite):
    whole = api.result("bag/draw", bag="erudit", infinite=infinite, seed=3, count=14)
    first = api.result("bag/draw", bag="erudit", infinite=infinite, seed=3, count=7)
    second = api.result("bag/draw", state=first["state"], count=7)
    assert first["tiles"] + second["tiles"] == whole["tiles"]
    assert second["left"] == (None if infinite else first["left"] - 7)


def test_a_simulation_is_the_command_lines(api, litera):
    flags = "--bag", "scrabble-ru", "--bag", "erudit", "--games", 20, "--seed", 5, "--json"
    expected = litera("bag", "simulate", *flags).records
    request = {"bags": ["scrabble-ru", "erudit"], "settings": {"games": 20}, "seed": 5}
    results = api.result("bag/simulate", **request)["results"]
    for result, line in zip(results, expected, strict=True):
        for name, figure in result["figures"].items():
            assert figure == pytest.approx(line[name])
    assert [bool(result["changes"]) for result in results] == [False, True]


def test_a_duel_has_a_verdict_and_its_vocabulary_is_never_a_path(api):
    duel = api.result("bag/simulate", settings={"games": 20, "opponent_vocabulary": 500}, seed=1)
    assert duel["results"][0]["figures"]["bot_wins"]["mean"] > 0.5
    assert "500 words" in duel["verdict"][-1]
    problem = api.problem("bag/simulate", settings={"vocabulary": "words.txt"})
    assert problem["field"] == "settings.vocabulary"


def test_a_study_is_the_command_lines(api, litera, tmp_path):
    (words := tmp_path / "words.txt").write_text(text := "at\nate\neat\ntea\nseat\nset\nsea")
    flags = "--games", 10, "--tuning-games", 50, "--bot", "greedy", "--seed", 5, "--words", words
    page = tmp_path / "study.html"
    (expected,) = litera(
        "bag", "study", *flags, "--report-lang", "ru", "-o", page, "--json"
    ).records
    settings = {"games": 10, "tuning_games": 50, "bot": "greedy"}
    request = {"words": {"file": api.upload(text)}, "settings": settings, "seed": 5}
    study = api.result("bag/study", **request, report_lang="ru")
    assert study["verdict"] == expected["verdict"]
    for html in (api.download(study["report"]), page.read_bytes()):
        assert "Есть ли мешок лучше".encode() in html


def test_tuning_is_the_command_lines(api, litera):
    (expected,) = litera("bag", "tune", "--games", 300, "--seed", 5, "--json").records
    tuned = api.result("bag/tune", settings={"games": 300}, seed=5)
    assert tuned["bag"]["tiles"] == expected["tiles"]
    assert len(tuned["check"]) == 2


@pytest.mark.parametrize(
    ("route", "body", "field", "words"),
    [
        ("wheel/next", {"setings": {}}, "setings", "not permitted"),
        ("wheel/next", {"settings": {"min_words": "many"}}, "settings.min_words", "integer"),
        ("bag/design", {"settings": {"tiles": 0}}, "settings", "`tiles` is a whole number"),
        ("bag/design", {"words": {"list": "@xx"}}, "words.list", "@en-all"),
    ],
)
def test_a_bad_field_is_named(api, route, body, field, words):
    problem = api.problem(route, **body)
    assert (problem["code"], problem["field"]) == ("bad_input", field)
    assert words in problem["message"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b"9" * 5000])
def test_a_body_that_is_no_json_object_is_refused(api, body):
    headers = {"content-type": "application/json"}
    response = api.post("/api/wheel/next", content=body, headers=headers)
    assert response.is_client_error
    assert response.json()["error"]["message"]


def test_every_route_is_described_with_its_types(api):
    description = api.get("/openapi.json").json()
    assert "/api/wheel/next" in description["paths"]
    for path, methods in description["paths"].items():
        for operation in methods.values():
            reply = operation["responses"].get("200") or operation["responses"]["202"]
            assert "$ref" in json.dumps(reply) or path == "/api/files/{id}", path
            assert operation["description"], path
    assert api.get("/docs").status_code == 404


def test_a_planned_pack_is_the_command_lines(api, litera):
    expected = litera("wheel", "plan", "--count", 4, "--gap", 3, "--seed", 2, "--json").records
    plan = api.result("wheel/plan", count=4, settings={"gap": 3}, seed=2)
    assert (plan["levels"], plan["gap"], plan["complete"]) == (4, 3, True)
    levels = [json.loads(line) for line in api.download(plan["pack"]).splitlines()]
    assert [level["rows"] for level in levels] == [level["rows"] for level in expected]


@pytest.fixture
def isograms(api):
    return {"file": api.upload(ISOGRAMS)}


def test_a_text_is_checked_and_split_into_words(api):
    words = {"file": api.upload("chab\nba\n"), "alphabet": "AB[CH]D"}
    checked = api.result("pangram/check", words=words, text="Cha, ba!")
    assert checked["alphabet"] == ["A", "B", "[CH]", "D"]
    assert (checked["words"], checked["missing"], checked["repeated"]) == (
        ["[CH]A", "BA"],
        "D",
        "A",
    )
    assert api.result("pangram/check", text="кот cat")["words"] is None
    assert api.result("pangram/check", text=" ".join(PANGRAM))["perfect"]


def test_next_words_and_sentences_are_the_command_lines(api, isograms, litera):
    flags = "--words", "-", "--with", "съешь", "--limit", 3, "--json"
    request = {"words": isograms, "constraints": {"with_words": ["съешь"]}, "limit": 3}
    (expected,) = litera("pangram", "suggest", *flags, stdin=ISOGRAMS).records
    assert api.result("pangram/suggest", **request)["groups"] == expected["groups"] != {}
    expected = litera("pangram", "compose", *flags, stdin=ISOGRAMS).records
    sentences = api.result("pangram/compose", **request)["sentences"]
    assert [one["text"] for one in sentences] == [one["text"] for one in expected] != []


def test_a_forbidden_word_is_in_no_pangram_unless_it_is_given(api, isograms):
    words = isograms | {"forbidden": ["Плющ", "cat"]}
    assert api.problem("pangram/compose", words=words)["code"] == "no_result"
    given = api.result("pangram/compose", words=words, constraints={"with_words": ["плющ"]})
    assert "ПЛЮЩ" in given["sentences"][0]["words"]


@pytest.mark.parametrize("extra", [{"seed": 0}, {"infinite": True}])
def test_a_new_games_fields_are_not_passed_over_beside_a_state(api, extra):
    state = api.result("bag/draw", bag="erudit")["state"]
    assert "for a new game" in api.problem("bag/draw", state=state, **extra)["message"]


def test_many_level_settings_do_not_make_a_list_load_again(api, isograms, monkeypatch):
    api.result("pangram/check", words=isograms)
    for attempts in range(1000, 1020):
        api.result("wheel/next", previous=["stare"], seed=1, settings={"attempts": attempts})
    monkeypatch.delattr("litera.words.WordChoice.load")
    assert len(api.result("pangram/check", words=isograms)["alphabet"]) == 33
