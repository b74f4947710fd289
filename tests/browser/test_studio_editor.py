"""The pack editor."""

import json

import pytest

from litera.wheel import plan_pack, read_pack
from litera.wheel.pack import pack_text
from tests.browser.studio import downloaded, enter, expect, figure, give_file, press


@pytest.fixture(scope="module")
def planned():
    return list(plan_pack(count=14, seed=1).levels)


@pytest.fixture
def editor(studio, planned):
    page = studio("wheel")
    press(page, "Pack")
    give_file(page.locator(".opener"), "mine.jsonl", pack_text(planned))
    return page


def saved_levels(page):
    page.get_by_label("Format").select_option("Pack file")
    return list(read_pack(downloaded(page).path()))


def expect_told(page, text):
    expect(page.locator(".told")).to_contain_text(text)


def undo(page):
    page.locator(".work-bar:visible").get_by_label("Undo").click()


def hold_once(page, path):
    """Keeps the next request to this route from the server, until the result is called."""
    held = []
    page.route(f"**/api/{path}", lambda route: route.continue_() if held else held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(50)
        held[0].continue_()

    return release


def test_a_pack_follows_its_theme_chapters_dates_and_curve_and_is_extended(editor, planned):
    page, planner = editor, editor.locator(".planner")
    enter(page, "Levels", 8)
    enter(page, "Levels a chapter", 4)
    planner.get_by_label("Theme words").fill("snow,\nsled")
    planner.get_by_text("Difficulty curve").click()
    planner.get_by_label("Difficulty at level 8").fill("70")
    planner.get_by_text("Dailies and other packs").click()
    enter(page, "First day", "2028-01-03")
    planner.get_by_label("mine").check()
    press(page, "Plan the pack")
    expect(figure(page, "Chapters")).to_have_text("2")

    page.get_by_text("Add levels").click()
    enter(page, "Levels to add", 2)
    press(page, "Add them")
    expect_told(page, "2 levels are added: the pack has 10.")
    levels = saved_levels(page)
    assert {"SNOW", "SLED"} <= {word for level in levels for word in level.grid_words}
    assert (levels[-1].chapter, str(levels[-1].date)) == (3, "2028-01-12")
    assert levels[0].settings["curve"][-1] == {"level": 8, "difficulty": 70}
    assert levels[-1].settings["avoid"] == ["mine.jsonl"]


def test_a_level_is_remade_edited_and_locked_and_each_step_is_undone(editor, planned):
    page = editor
    press(page, "Open level 10")
    page.get_by_text("From your own letters or words").click()
    enter(page, "Words in the grid", "jacket, jet")
    press(page, "Make the level")
    expect_told(page, f"Level 10: the wheel {planned[9].letters} gives way to")
    press(page, "Take JET out of the grid")
    expect(page.locator(".grid-words")).not_to_contain_text("JET")
    enter(page, "Add a word", "jet")
    press(page, "Add")
    expect(page.locator(".grid-words")).to_contain_text("JET")
    press(page, "Lock")
    expect(page.get_by_role("button", name="New wheel")).to_be_disabled()

    page.reload()
    levels = saved_levels(page)
    assert (sorted(levels[9].letters), levels[9].locked) == (sorted("JACKET"), True)
    assert levels[:9] + levels[10:] == planned[:9] + planned[10:]
    for _ in range(3):
        undo(page)

    # A step that is undone while a change is on its way does not come back with that change.
    expect(page.locator(".grid-words")).to_contain_text("JET")
    release = hold_once(page, "wheel/edit")
    press(page, "Lock")
    undo(page)
    release()
    expect(page.get_by_role("button", name="Unlock")).to_be_visible()
    assert saved_levels(page)[9].letters == planned[9].letters
    undo(page)
    assert saved_levels(page) == planned


def test_quick_clicks_in_the_review_each_forbid_a_word_and_undo_lifts_the_ban(editor):
    page = editor
    press(page, "Review words")
    expect(page.locator(".review b").first).to_be_visible()
    first, second = page.locator(".review b").all_text_contents()[:2]
    release = hold_once(page, "wheel/repair")
    page.locator(".review .icon-button").evaluate_all("all => all.slice(0, 2).map(b => b.click())")
    # The download is asked for while the first repair is still on its way.
    page.get_by_label("Format").select_option("Pack file")
    with page.expect_download() as download:
        press(page, "Download")
        release()
    levels = read_pack(download.value.path())
    used = {word for level in levels for word in (*level.grid_words, *level.bonus)}
    assert not used & {first, second}
    expect_told(page, f"{second} is forbidden.")

    undo(page)
    expect_told(page, f"Undone. {second} is forbidden.")
    expect(page.locator(".review b", has_text=second).first).to_be_visible()
    assert json.loads(page.evaluate("localStorage['litera.2.lists.forbidden']")) == [first]


def test_imported_levels_take_an_asked_for_word_and_clues(editor):
    page = editor
    old = {"levels": [{"letters": "stone", "answers": ["stone", "note", "ten"]}]}
    give_file(page.locator(".opener"), "old.json", json.dumps(old))
    expect(page.locator(".summary")).to_contain_text('"answers" is read as "words"')
    press(page, "Review words")
    enter(page, "Accept words that players asked for", "onset")
    press(page, "Accept")
    expect_told(page, "Level 1: it accepts ONSET.")
    page.get_by_text("Add clues").click()
    give_file(page.locator(".pack-tools"), "clues.txt", "ten: nine and one\nnote: a short letter\n")
    expect_told(page, "Clues from clues.txt.")
    page.get_by_text("Accept a whole list").click()
    page.locator(".pack-tools [name=list]").select_option("@en-common")
    press(page, "Accept the list")
    expect_told(page, "it accepts")
    (level,) = saved_levels(page)
    assert {"ONSET", "NOSE"} <= {*level.bonus}
    assert {each.word: each.clue for each in level.words}["TEN"] == "nine and one"
