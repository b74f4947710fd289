"""The Pangram view."""

import pytest

from tests.browser.studio import add_list, choose_list, expect, go, press, work_in_hand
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
    expect(page.locator(".own")).to_have_text("Съешь, плющ! ЖДЁМ ТЯГАЧ")
    last = page.locator(".compose .found:not(.stale) .sentence").last
    chosen = last.text_content()
    last.get_by_label("Pin all its words").click()
    expect(page.locator(".verdict")).to_contain_text("A perfect pangram")
    expect(page.locator(".compose .found:not(.stale) .sentence")).to_have_text([chosen])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy your pangram")
    assert page.evaluate("navigator.clipboard.readText()") == chosen
    page.get_by_label("Take ПЛЮЩ off").dblclick()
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
    expect(page.locator(".in-force")).to_have_text("Spare letters: 4")
    press(page, "New pangram")
    expect(work_in_hand(page)).to_have_text("Pangram 2")
    expect(page.locator(".in-force .chip, .banned .chip")).to_have_count(0)


def test_a_dead_end_offers_to_take_a_word_off_or_to_lift_the_filter(page):
    pin(page, "кот")
    press(page, "Take the last word off")
    expect(letters_left(page)).to_have_count(33)

    add_list(page, "cwm\nfjord\nbank\nglyphs\nvext\nquiz\n", "odd.txt")
    go(page, "pangram")
    press(page, "Search every word")
    expect(page.locator(".chip-main")).to_have_count(6)
    pin(page, "Vex'd —")
    expect(page.locator("button.word")).to_have_text(["VEXD"])
    expect(page.locator(".own")).to_have_text("Vex'd —")
    choose_list(page, "words.txt")
    expect(page.locator(".in-force .chip")).to_have_count(0)


def test_a_suggestion_spares_the_draft_and_a_stale_row_lifts_no_ban(page):
    page.get_by_label("A word or a phrase").fill("ждё")
    page.locator(".found:not(.stale)").get_by_label("Pin ТЯГАЧ").dblclick()
    expect(page.locator("button.word")).to_have_text(["ТЯГАЧ"])
    expect(page.get_by_label("A word or a phrase")).to_have_value("ждё")

    row = page.locator(".compose .found:not(.stale) .sentence", has_text="ЦИФР").first
    row.evaluate("""async (row) => {
      await row.querySelector("[aria-label='Ban ЦИФР']").click();
      row.querySelector("[aria-label='Pin all its words']").click();
    }""")
    expect(page.locator(".compose .found:not(.stale) .sentence").first).to_be_visible()
    expect(page.locator(".banned .chip")).to_have_text(["ЦИФР"])


def test_a_latin_look_alike_is_named_and_put_right(page):
    pin(page, "зэкоB")
    expect(page.locator(".verdict p")).to_have_text("The Latin B only looks like the Cyrillic В.")
    press(page, "Put it right")
    press(page, "Pin")
    expect(page.locator("button.word")).to_have_text(["ЗЭКОВ"])


@pytest.mark.parametrize(
    ("text", "told"), [("мама", "Used more than once: А, М"), ("кwт", "Not in this alphabet: w")]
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
