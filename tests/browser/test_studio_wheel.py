"""The Wheel view."""

import json

import pytest

from litera.wheel import read_pack
from litera.wheel.pack import pack_text
from litera.words import load_words
from tests.browser.playing import drag_word, play_level
from tests.browser.studio import (
    add_list,
    choose_list,
    downloaded,
    enter,
    expect,
    figure,
    give_file,
    go,
    grid_words,
    level_in_play,
    press,
    work_in_hand,
)
from tests.web.serving import serving
from tests.wheel.audit.examples import STARE, TEAM


@pytest.fixture
def short_levels(server):
    """A browser's storage, set for levels that are quick to play through."""
    settings = {"min_words": 4, "max_words": 5}
    items = [{"name": f"litera.2.level.{name}", "value": str(n)} for name, n in settings.items()]
    return {"origins": [{"origin": server.rstrip("/"), "localStorage": items}]}


@pytest.mark.parametrize(("locale", "phone"), [("en-US", False), ("ru-RU", True)])
def test_a_level_is_played_to_its_end_by_dragging(studio, short_levels, locale, phone):
    page = studio("wheel", locale=locale, phone=phone, storage_state=short_levels)
    first = grid_words(page)
    drag_word(page, first[0], touch=phone)
    shown = page.locator(".lp-solved").all_text_contents()
    assert len(shown) == len(first[0])

    page.reload()
    expect(page.locator(".lp-solved")).to_have_text(shown)
    play_level(page, first[1:], touch=phone)
    with page.expect_request("**/api/wheel/next") as asked:
        page.locator(".lp-next").click()
    expect(page.locator(".lp-title")).to_contain_text("2")
    assert asked.value.post_data_json["previous"] == first != grid_words(page)


def test_a_level_is_played_by_keyboard_alone(studio, short_levels):
    page = studio("wheel", storage_state=short_levels)
    for word in grid_words(page):
        if not page.locator(".lp-ending").is_visible():
            page.keyboard.type(word.lower())
            page.keyboard.press("Enter")
    expect(page.locator(".lp-next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".lp-title")).to_have_text("Level 2")


def test_forbidding_a_grid_word_replaces_the_level(studio):
    page = studio("wheel")
    word = grid_words(page)[0]
    page.get_by_text("Show the answers").click()
    press(page, f"Forbid {word}")
    expect(page.locator(".answers").get_by_text(word, exact=True)).to_have_count(0)
    assert word not in grid_words(page) + level_in_play(page)["bonus"]


def test_a_small_wheel_asks_for_fewer_and_shorter_words(studio):
    page = studio("wheel")
    page.locator(".play").get_by_label("Most letters").fill("4")
    expect(page.locator(".lp-tile").nth(2)).to_be_visible()
    expect(page.locator(".lp-tile").nth(4)).to_have_count(0)
    expect(page.locator(".play").get_by_label("Shortest word")).to_have_value("3")


@pytest.mark.parametrize(("letters", "words"), [(3, 1), (6, 6)])
def test_a_small_wheels_level_saved_by_version_0_1_stays_in_play(page, server, letters, words):
    settings = {"min_words": words, "attempts": 2000, "max_letters": letters, "min_word_length": 3}
    made_with = json.dumps([{"lang": "en"}, settings], separators=(",", ":"))
    kept = {"level": STARE.to_json(), "number": 7, "madeWith": made_with}
    saved = {"litera.1.level.max_letters": str(letters), "litera.1.wheel.round": json.dumps(kept)}
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(saved)})")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server}#wheel", wait_until="networkidle")
    expect(page.locator(".lp-title")).to_have_text("Level 7")
    assert not any("wheel/next" in url for url in asked)


def test_a_level_comes_back_with_its_list_and_is_not_shown_for_another(studio, console_errors):
    page = studio("wheel")
    level, word = level_in_play(page), grid_words(page)[0]
    drag_word(page, word)
    add_list(page, "cat\ndog\nhen\n")
    go(page, "wheel")
    expect(page.locator(".play .callout")).to_contain_text("A level needs")
    expect(page.locator(".lp-wheel")).to_be_hidden()
    choose_list(page, "English")
    expect(page.locator(".lp-solved")).to_have_count(len(word))
    assert sorted(page.locator(".lp-tile").all_text_contents()) == sorted(level["letters"])
    console_errors[:] = [error for error in console_errors if "422" not in error]


def test_a_short_list_gives_level_after_level_with_as_many_letters_as_asked(studio):
    page = studio("words")
    common = load_words("@en-common")
    ranked = sorted(zip(common.weights, common.words, strict=True), reverse=True)
    add_list(page, "\n".join(word for _, word in ranked[:1000]))
    go(page, "wheel")
    for number in range(1, 10):
        expect(page.locator(".lp-title")).to_have_text(f"Level {number}")
        assert len(level_in_play(page)["letters"]) in (8, 9)
        page.get_by_text("Skip level").dispatch_event("click")


def test_a_word_is_forbidden_in_its_other_spelling_and_as_a_bonus_word(studio):
    page = studio("wheel", locale="ru-RU")
    level_in_play(page)
    page.evaluate("""() => {
      const [round] = JSON.parse(localStorage["litera.2.wheel.rounds"]);
      const words = [{word: "ЗАЕМ", row: 0, col: 0, direction: "across"}];
      round.level = {letters: "МЕЗА", rows: ["ЗАЕМ"], words, bonus: ["ЗАМ"]};
      localStorage["litera.2.wheel.rounds"] = JSON.stringify([round]);
    }""")
    page.reload()
    page.locator(".play summary").last.click()
    page.locator(".bonus-words button").click()
    expect(page.locator(".bonus-words s")).to_have_text("ЗАМ")
    drag_word(page, "ЗАМ")
    expect(page.locator(".lp-count")).to_have_text("")
    page.evaluate("""async () => (await import("/static/core/lists.js")).setForbidden("ЗАЁМ", 1)""")
    expect(page.locator(".lp-tile").nth(4)).to_be_visible()


def test_an_impossible_shape_is_explained_by_the_pages_own_labels(studio, console_errors):
    page = studio("wheel")
    level = level_in_play(page)
    enter(page, "Fewest words", 150)
    expect(page.locator(".play .callout")).to_contain_text("“Fewest words”")
    # The browser itself logs every refusal.
    assert "422" in console_errors.pop()
    assert level_in_play(page) == level
    enter(page, "Fewest words", "")
    expect(page.locator(".play .callout")).to_have_count(0)


def test_a_pack_is_planned_paged_exported_and_played(studio, tmp_path):
    page = studio("wheel")
    press(page, "Pack")
    enter(page, "Levels", 12)
    press(page, "Plan the pack")
    expect(figure(page, "Levels").first).to_have_text("12")
    press(page, "Audit")
    for chart in ("repeats", "difficulty"):
        expect(page.locator(f"[data-chart={chart}] polyline")).to_have_count(1)
    press(page, "Levels")
    press(page, "Next page")
    page.reload()
    expect(page.locator(".thumbnail b")).to_have_text(["11", "12"])

    downloaded(page).save_as(playable := tmp_path / "pack.html")
    page.get_by_label("Format").select_option("Pack file")
    levels = read_pack(downloaded(page).path())
    press(page, "Open level 11")
    press(page, "Play the level")
    expect(page.locator(".lp-title")).to_have_text("Level 11")
    play_level(page, levels[10].grid_words)

    page.goto(playable.as_uri())
    play_level(page, levels[0].grid_words)


def test_every_format_downloads_and_a_bad_file_leaves_the_pack_in_hand(studio):
    page = studio("wheel")
    press(page, "Pack")
    give_file(page.locator(".opener"), "mine.jsonl", pack_text([STARE, TEAM]))
    expect(page.locator(".thumbnail")).to_have_count(2)
    give_file(page.locator(".opener"), "bad.jsonl", "{}")
    expect(page.locator(".planner .callout")).to_contain_text("bad.jsonl")
    starts = {"pdf": b"%PDF", "csv": b"STARE", "svg": b"PK", "ipuz": b"PK", "html": b"lp-player"}
    for name, sign in starts.items():
        page.get_by_label("Format").select_option(name)
        download = downloaded(page)
        assert download.suggested_filename in (f"mine.{name}", f"mine-{name}.zip")
        assert sign in download.path().read_bytes()
    enter(page, "Title", "Sunday words")
    page.get_by_label("Captions in").select_option("de")
    text = downloaded(page).path().read_text()
    assert "<title>Sunday words" in text
    assert 'lang="de"' in text


def test_a_new_pack_goes_beside_the_old_and_a_forbidden_word_is_in_no_download(studio):
    page = studio("wheel")
    press(page, "Pack")
    give_file(page.locator(".opener"), "mine.jsonl", pack_text([STARE, TEAM]))
    expect(work_in_hand(page)).to_have_text("mine")
    enter(page, "Levels", 3)
    press(page, "Plan the pack")
    expect(page.locator(".thumbnail")).to_have_count(3)

    press(page, "Open level 2")
    press(page, "Play the level")
    page.get_by_text("Show the answers").click()
    expect(page.locator(".lp-title")).to_have_text("Level 2")
    word = page.locator(".answers .chip").first.text_content()
    press(page, f"Forbid {word}")
    press(page, "Pack")
    warning = page.locator(".summary .callout.bad")
    expect(warning).to_contain_text(f"holds forbidden words: {word}.")
    page.get_by_label("Format").select_option("Pack file")
    levels = read_pack(downloaded(page).path())
    assert [word in (*level.grid_words, *level.bonus) for level in levels] == [False] * 3
    expect(warning).to_have_count(0)
    press(page, "All levels")
    expect(page.locator(".caption span")).to_have_text([level.letters for level in levels])
    page.locator(".told").get_by_text("Undo").click()
    expect(warning).to_be_visible()

    page.get_by_label("Your packs").select_option("mine")
    expect(page.locator(".thumbnail")).to_have_count(2)


def test_a_pack_file_is_downloaded_after_the_server_restarts(studio, console_errors):
    with serving() as (_, address):
        page = studio("wheel", address)
        level_in_play(page)
        press(page, "Pack")
        give_file(page.locator(".opener"), "mine.jsonl", pack_text([STARE]))
        expect(page.locator(".thumbnail")).to_have_count(1)
        expect(figure(page, "Levels").first).to_have_text("1")
        expect(page.locator(".audit .figures")).to_have_count(1)
        page.wait_for_load_state("networkidle")
    with serving(address.strip("/").rpartition(":")[2]):
        page.get_by_label("Format").select_option("Pack file")
        assert downloaded(page).path().read_text() == pack_text([STARE])
    # The browser logs the refusal that makes the page send its copy.
    assert "404" in console_errors.pop()
