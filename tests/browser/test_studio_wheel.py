"""The Wheel view."""

import json

import pytest

from litera.wheel import read_pack
from litera.wheel.pack import pack_text
from tests.browser.playing import drag_word, play_level
from tests.browser.studio import (
    downloaded,
    enter,
    expect,
    figure,
    give_file,
    grid_words,
    level_in_play,
    press,
)
from tests.web.serving import serving
from tests.wheel.audit.examples import STARE, TEAM


@pytest.mark.parametrize(("locale", "phone"), [("en-US", False), ("ru-RU", True)])
def test_a_level_is_played_to_its_end_by_dragging(studio, locale, phone):
    page = studio("wheel", locale=locale, phone=phone)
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


def test_a_level_is_played_by_keyboard_alone(studio):
    page = studio("wheel")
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


@pytest.mark.parametrize(("letters", "words"), [(3, 1), (4, 2), (5, 4), (6, 6)])
def test_a_small_wheels_level_saved_by_version_0_1_stays_in_play(studio, letters, words):
    page = studio("wheel")
    level = level_in_play(page)
    settings = {"min_words": words, "attempts": 2000, "max_letters": letters, "min_word_length": 3}
    made_with = json.dumps([{"lang": "en"}, settings], separators=(",", ":"))
    saved = {
        "litera.1.level.max_letters": str(letters),
        "litera.1.wheel.round": json.dumps({"level": level, "number": 7, "madeWith": made_with}),
    }
    page.evaluate("(saved) => Object.assign(localStorage, saved)", saved)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload(wait_until="networkidle")
    expect(page.locator(".lp-title")).to_have_text("Level 7")
    assert not any("wheel/next" in url for url in asked)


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
    for chart in ("repeats", "difficulty"):
        expect(page.locator(f"[data-chart={chart}] polyline")).to_have_count(1)
    press(page, "Next page")
    page.reload()
    expect(page.locator(".thumbnail b")).to_have_text(["11", "12"])

    downloaded(page).save_as(playable := tmp_path / "pack.html")
    page.get_by_label("Format").select_option("Pack file")
    levels = read_pack(downloaded(page).path())
    press(page, "Play level 11")
    expect(page.locator(".lp-title")).to_have_text("Level 11")
    play_level(page, levels[10].grid_words)

    page.goto(playable.as_uri())
    play_level(page, levels[0].grid_words)


def test_every_format_downloads_and_a_bad_file_leaves_the_pack_in_hand(studio):
    page = studio("wheel")
    press(page, "Pack")
    give_file(page.locator(".planner"), "mine.jsonl", pack_text([STARE, TEAM]))
    expect(page.locator(".thumbnail")).to_have_count(2)
    give_file(page.locator(".planner"), "bad.jsonl", "{}")
    expect(page.locator(".planner .callout")).to_contain_text("bad.jsonl, line 1")
    starts = {"pdf": b"%PDF", "csv": b"STARE", "svg": b"PK", "ipuz": b"PK", "html": b"lp-player"}
    for name, sign in starts.items():
        page.get_by_label("Format").select_option(name)
        download = downloaded(page)
        assert download.suggested_filename.startswith("mine.")
        assert sign in download.path().read_bytes()


def test_a_pack_file_is_downloaded_after_the_server_restarts(studio, console_errors):
    with serving() as (_, address):
        page = studio("wheel", address)
        level_in_play(page)
        press(page, "Pack")
        give_file(page.locator(".planner"), "mine.jsonl", pack_text([STARE]))
        expect(page.locator(".thumbnail")).to_have_count(1)
        expect(figure(page, "Levels").first).to_have_text("1")
        page.wait_for_load_state("networkidle")
    with serving(address.strip("/").rpartition(":")[2]):
        page.get_by_label("Format").select_option("Pack file")
        assert downloaded(page).path().read_text() == pack_text([STARE])
    # The browser logs the refusal that makes the page send its copy.
    assert "404" in console_errors.pop()
