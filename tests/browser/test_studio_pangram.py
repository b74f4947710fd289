"""The Pangram view."""

import pytest

from tests.browser.studio import add_list, expect, go, press
from tests.web.examples import ISOGRAMS


@pytest.fixture
def page(studio):
    page = studio("words")
    add_list(page, ISOGRAMS)
    go(page, "pangram")
    expect(letters_left(page)).to_have_count(33)
    return page


def letters_left(page):
    return page.locator(".tray [aria-disabled=false]")


def pin(page, text):
    page.get_by_label("A word or a phrase").fill(text)
    page.keyboard.press("Enter")


def test_a_pangram_is_built_by_typing_magnets_suggestions_and_a_sentence(page):
    pin(page, "Съешь,")
    pin(page, "плющ!")
    expect(page.locator("button.word")).to_have_text(["СЪЕШЬ", "ПЛЮЩ"])
    for letter in "ЖДЁМ":
        press(page, letter)
    press(page, "Pin")
    expect(letters_left(page)).to_have_count(20)
    page.locator(".found:not(.stale)").get_by_label("Pin ТЯГАЧ").click()
    expect(letters_left(page)).to_have_count(15)

    page.reload()
    expect(page.locator("button.word")).to_have_text(["СЪЕШЬ", "ПЛЮЩ", "ЖДЁМ", "ТЯГАЧ"])
    page.get_by_label("Pin all its words").first.click()
    expect(page.locator(".verdict")).to_contain_text("A perfect pangram")
    press(page, "Take ПЛЮЩ off")
    expect(letters_left(page)).to_have_text([*"ЛПЩЮ"])
    expect(page.locator(".chip-main")).to_have_text(["ПЛЮЩ"])


def test_a_click_bans_a_word_and_a_dead_end_offers_a_way_on(page):
    page.locator(".suggest").get_by_label("Ban ЦИФР").click()
    expect(page.locator(".banned .chip")).to_have_text(["ЦИФР"])
    page.locator(".compose .found:not(.stale)").get_by_label("Ban ФРИЦ").first.click()
    expect(page.locator(".suggest .callout")).to_contain_text("No pangram exists.")
    for _ in "ФРИЦ":
        press(page, "Leave one more letter unused")
    expect(page.locator(".sentence small").first).to_have_text("without ИРФЦ")
    press(page, "Allow ФРИЦ again")
    expect(page.locator(".banned .chip")).to_have_text(["ЦИФР"])


@pytest.mark.parametrize(
    ("text", "told"), [("мама", "Used more than once: А, М"), ("кoт", "Not in this alphabet: o")]
)
def test_a_word_that_does_not_fit_is_not_pinned(page, text, told):
    pin(page, text)
    expect(page.locator(".verdict")).to_have_text(told, ignore_case=True)
    expect(page.locator("button.word")).to_have_count(0)


def test_the_magnets_are_one_tab_stop_with_arrows(page):
    page.get_by_role("button", name="Pin", exact=True).focus()
    for key in ("Tab", "ArrowDown", "Enter", "ArrowRight", "Space", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("A word or a phrase")).to_have_value("КЛ")
    expect(page.get_by_text("Search settings")).to_be_focused()
