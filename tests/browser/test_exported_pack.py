"""The player, as it is met in an exported file."""

from dataclasses import replace

import pytest

from litera.wheel import Level
from litera.wheel.export import ExportSettings, save_export
from litera.words import Alphabet
from tests.browser.playing import drag, drag_word, play_level, tile_points
from tests.wheel.audit.examples import (
    LONG_TILES,
    NOON,
    RUSSIAN,
    STARE,
    TEAM,
    level_of,
    with_clues,
)

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def play(open_page, tmp_path):
    """Exports levels and opens the file, on a new page unless one is given."""

    def opened(*levels, page=None, title="", **options):
        path = tmp_path / "pack.html"
        save_export(levels, path, ExportSettings("html", title=title))
        page = page or open_page(**options)
        page.goto(path.as_uri())
        page.locator(".lp-wheel").wait_for(state="attached")
        return page

    return opened


def shown(page):
    return "".join(page.locator(".lp-cell").all_text_contents())


def enter(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("phone", [False, True])
def test_a_pack_is_played_to_its_end_by_dragging(play, phone):
    page = play(STARE, NOON, phone=phone)
    assert shown(page) == ""
    play_level(page, STARE.grid_words, touch=phone)
    assert shown(page) == "STAREEAAT"
    page.get_by_role("button", name="Next level").click()
    expect(page.locator(".lp-title")).to_have_text("Level 2")
    play_level(page, NOON.grid_words, touch=phone)
    page.get_by_role("button", name="Next level").click()
    expect(page.get_by_role("dialog")).to_contain_text("2 of 2 finished")


def test_dragging_back_takes_the_last_tile_off(play):
    page = play(STARE)
    hub, (t, e, s, a) = tile_points(page, "TESA")
    drag(page, [t, hub, e, hub, s, hub, e, hub, a])
    assert shown(page) == "TEA"


def test_tiles_can_be_tapped_one_by_one(play):
    page = play(STARE, phone=True)
    for point in tile_points(page, "RAT")[1]:
        page.touchscreen.tap(*point)
    page.get_by_role("button", name="Enter the word").tap()
    expect(page.locator(".lp-message")).to_have_text("RAT found")


def test_the_keyboard_alone_plays_a_pack(play):
    page = play(STARE, TEAM)
    page.keyboard.type("sttz")
    expect(page.locator(".lp-word")).to_have_text("ST")
    page.keyboard.press("Backspace")
    expect(page.locator(".lp-word")).to_have_text("S")
    page.keyboard.press("Escape")
    for word, message in [
        ("tea", "TEA found"),
        ("tea", "TEA is already found"),
        ("tsr", "TSR is not in this level"),
        ("rate", "RATE is a bonus word!"),
    ]:
        enter(page, word)
        assert page.locator(".lp-message").text_content() == message
    enter(page, "stare")
    enter(page, "rat")
    expect(page.locator(".lp-ending")).to_contain_text("Bonus words: 1 · Hints: 0")
    page.keyboard.press("Enter")
    expect(page.locator(".lp-title")).to_have_text("Level 2")


def test_a_shuffle_moves_the_tiles_and_they_still_play(play):
    page = play(STARE)
    before = tile_points(page, "TEARS")
    page.keyboard.press("Space")
    assert tile_points(page, "TEARS") != before
    drag_word(page, "STARE")
    assert shown(page) == "STARE"


def test_each_hint_shows_one_cell_until_the_level_ends(play):
    page = play(STARE)
    for count in range(1, 10):
        page.get_by_role("button", name="Hint").click()
        assert len(shown(page)) == count
    expect(page.locator(".lp-ending")).to_contain_text("Hints: 9")


def test_progress_outlives_a_reload_and_a_longer_pack(play):
    page = play(NOON, STARE)
    play_level(page, NOON.grid_words)
    page.keyboard.press("Enter")
    enter(page, "rat")
    enter(page, "seat")
    play(NOON, STARE, TEAM, page=page)
    expect(page.locator(".lp-title")).to_have_text("Level 2")
    assert shown(page) == "RAT"
    page.locator(".lp-star").click()
    expect(page.locator(".lp-bonus-list")).to_have_text("SEAT")
    page.get_by_role("button", name="Levels").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 of 3 finished")
    page.locator(".pack-reset").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.get_by_role("button", name="Yes, forget it").click()
    page.reload()
    expect(page.locator(".lp-title")).to_have_text("Level 1")
    assert shown(page) == ""


@pytest.mark.parametrize(
    ("saved", "cells"),
    [
        ('{"found":["TEA"],"bonus":[],"hinted":["0,0"],"order":[4,3,2,1,0],"done":false}', "STEA"),
        ('{"found":["OTHER",7],"hinted":{},"order":[9]}', ""),
        ('{"found":["TE', ""),
    ],
)
def test_saves_of_format_1_open_and_damaged_ones_are_dropped(play, saved, cells):
    page = play(STARE)
    key = "litera-1:level:TEARS/STARE/.E.A./.A.T."
    page.evaluate("(entry) => localStorage.setItem(...entry)", [key, saved])
    page.reload()
    expect(page.locator(".lp-tile")).to_have_count(5)
    assert shown(page) == cells


def test_a_browser_that_stores_nothing_still_plays_and_says_so(play, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    play(NOON, page=page)
    play_level(page, NOON.grid_words)
    expect(page.locator(".pack-warning")).to_contain_text("does not let the page save")


def test_russian_is_typed_in_either_layout_with_yo_as_e(play):
    page = play(RUSSIAN)
    expect(page.locator(".lp-title")).to_have_text("Уровень 1")
    for key in "котёл":
        page.locator(".lp-player").dispatch_event("keydown", {"key": key})
    page.keyboard.press("Enter")
    assert shown(page) == "КОТЕЛ"
    enter(page, "ktnj")
    expect(page.locator(".lp-message")).to_have_text("Найдено слово ЛЕТО")


def test_a_key_of_another_layout_means_its_latin_letter(play):
    page = play(STARE)
    for key, code in [("ы", "KeyS"), ("τ", "KeyT"), ("é", "Digit2"), ("q", "KeyA")]:
        page.locator(".lp-player").dispatch_event("keydown", {"key": key, "code": code})
    expect(page.locator(".lp-word")).to_have_text("STE")


def test_a_letter_with_a_key_of_its_own_is_not_played_as_another(play):
    page = play(level_of("КИТ", [("КИТ", 0, 0)], [], []))
    page.locator(".lp-player").dispatch_event("keydown", {"key": "й", "code": "KeyQ"})
    expect(page.locator(".lp-message")).to_have_text("Свободной буквы Й нет")


def test_a_language_that_only_another_pack_speaks_is_passed_over(play, page):
    page.add_init_script("""localStorage["litera-1:lang:en"] = '"fi"'""")
    play(STARE, page=page)
    expect(page.locator(".lp-title")).to_have_text("Level 1")
    expect(page.locator(".pack-language")).to_have_text("EN")


def test_a_long_tile_is_typed_or_dragged(play):
    page = play(LONG_TILES)
    enter(page, "cacho")
    expect(page.locator(".lp-message")).to_have_text("CACHO is a bonus word!")
    play_level(page, LONG_TILES.grid_words)


def test_theme_and_language_are_remembered(play):
    page = play(STARE, color_scheme="dark")
    paper = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(paper) != "rgb(255, 255, 255)"
    page.locator(".pack-theme").click()
    page.locator(".pack-language").click()
    page.get_by_role("button", name="Русский").click()
    page.reload()
    expect(page.locator(".lp-title")).to_have_text("Уровень 1")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"


def test_titles_and_clues_stay_text_and_nothing_is_fetched(play, page):
    text = "</script><!-- <i>a</i> & b"
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    play(with_clues(STARE, text, "A drink", None), title=text, page=page)
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator(".lp-clue-text")).to_contain_text(text)
    page.get_by_role("button", name="Next clue").click()
    expect(page.locator(".lp-clue-text")).to_have_text("2 down, 3 letters A drink")
    page.keyboard.press("?")
    assert shown(page) == "T"
    assert page.locator("i").count() == 0
    assert requests == [page.url]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375), (1280, 720)])
def test_a_large_level_fits_the_screen(play, width, height):
    wheel = "ABCDEFGHIJKL"
    level = level_of(wheel, [(wheel, 0, 0)], [(wheel[::-1], 0, 11)], ["BAD"])
    page = play(level, viewport={"width": width, "height": height})
    page.keyboard.type(wheel)
    boxes = page.locator(".lp-cell, .lp-tile, .lp-round, .lp-entry").evaluate_all(
        "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 23 + 12 + 3 + 1
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height


def test_a_clue_leaves_a_small_phone_room_for_the_grid(play):
    page = play(with_clues(STARE, "Look", "A drink", None), viewport={"width": 375, "height": 540})
    assert page.locator(".lp-frame").bounding_box()["height"] > 160


def with_fields(level, **fields):
    return Level.from_json(level.to_json() | fields)


def choose_level(page, number):
    page.get_by_role("button", name="Levels").click()
    page.get_by_role("button", name=f"Level {number}").click()


def test_two_games_of_one_title_keep_their_own_places(play):
    page = play(STARE, TEAM)
    choose_level(page, 2)
    play(NOON, LONG_TILES, page=page)
    play(STARE, TEAM, page=page)
    expect(page.locator(".lp-title")).to_have_text("Level 2")


def test_the_place_that_the_first_release_stored_opens(play, page):
    key = "/".join([f"level:{TEAM.letters}", *TEAM.rows])
    page.add_init_script(f"""localStorage["litera-1:place:Word wheels"] = '"{key}"'""")
    play(STARE, TEAM, page=page)
    expect(page.locator(".lp-title")).to_have_text("Level 2")
    choose_level(page, 1)
    page.reload()
    expect(page.locator(".lp-title")).to_have_text("Level 1")


def test_a_double_tap_does_not_forget_progress(play):
    page = play(STARE, phone=True)
    enter(page, "rat")
    page.get_by_role("button", name="Levels").tap()
    page.locator(".pack-reset").dblclick()
    page.keyboard.press("Enter")
    page.reload()
    expect(page.locator(".lp-progress")).to_have_text("Words: 1 of 3")


def test_a_level_that_is_played_again_stays_finished(play):
    page = play(NOON, STARE)
    play_level(page, NOON.grid_words)
    page.get_by_role("button", name="Play again").click()
    page.reload()
    page.get_by_role("button", name="Levels").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 of 2 finished")
    assert shown(page) == ""


def test_enter_goes_on_from_a_finished_level_after_a_reload(play):
    page = play(NOON, STARE)
    play_level(page, NOON.grid_words)
    page.reload()
    expect(page.locator(".lp-ending")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".lp-title")).to_have_text("Level 2")


def test_a_long_clue_is_whole_and_the_grid_keeps_its_size(play):
    level = with_clues(STARE, "Look", "A hot drink of leaves " * 8, None)
    page = play(level, viewport={"width": 320, "height": 568})
    grid = page.locator(".lp-grid").bounding_box()
    page.get_by_role("button", name="Next clue").click()
    text, box = (page.locator(part).bounding_box() for part in (".lp-clue bdi", ".lp-clue"))
    assert box["y"] <= text["y"] < text["y"] + text["height"] <= box["y"] + box["height"]
    assert page.locator(".lp-grid").bounding_box() == grid


def test_a_level_says_its_shortest_word_and_its_chapter(play):
    page = play(with_fields(STARE, min_word_length=3, chapter=1), with_fields(TEAM, chapter=2))
    expect(page.locator(".lp-about")).to_have_text("Chapter 1 · 3 letters or more")
    enter(page, "at")
    expect(page.locator(".lp-message")).to_have_text("Too short: use 3 letters or more")
    page.get_by_role("button", name="Levels").click()
    expect(page.locator(".pack-list > *")).to_have_text(["Chapter 1", "1", "Chapter 2", "2"])


def test_dailies_open_at_the_players_today(play, open_page):
    page = open_page(timezone_id="America/Los_Angeles")
    page.clock.set_fixed_time("2028-02-02T03:00:00Z")
    days = {"2028-01-31": STARE, "2028-02-01": TEAM, "2028-02-02": NOON}
    play(*(with_fields(level, date=date) for date, level in days.items()), page=page)
    expect(page.locator(".lp-about")).to_have_text("Feb 1, 2028")
    page.get_by_role("button", name="Levels").click()
    listed = ["January 2028", "31", "February 2028", "1", "2"]
    expect(page.locator(".pack-list > *")).to_have_text(listed)


def test_the_page_speaks_the_packs_language(play):
    page = play(replace(with_clues(STARE, "Gap", None, None), alphabet=Alphabet.of("pl")))
    expect(page.locator("h1")).to_have_text("Koła słów")
    expect(page.locator(".lp-clue-text")).to_have_text("1 poziomo, 5 liter Gap")


def test_a_page_from_disk_keeps_its_progress_in_each_browser(tab, tmp_path):
    path = tmp_path / "pack.html"
    save_export([STARE, replace(TEAM, credits=("By Quill",))], path, ExportSettings("html"))
    tab.goto(path.as_uri())
    tab.expect(".lp-title", ["Level 1"])
    for word in STARE.grid_words:
        tab.type(word.lower())
        tab.press("Enter")
    tab.reload()
    tab.expect(".lp-ending h3", ["Level complete!"])
    tab.press("Enter")
    tab.expect(".lp-title", ["Level 2"])
    tab.reload()
    tab.expect(".lp-title", ["Level 2"])
    tab.click(".pack-levels")
    tab.expect(".pack-done", ["1"])
    tab.click("summary")
    tab.expect(".pack-credits p", ["By Quill"])
