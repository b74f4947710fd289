"""The Pangram view."""

import re

import pytest

from tests.browser.studio import add_list, choose_list, enter, expect, go, press, work_in_hand
from tests.web.examples import ISOGRAMS
from tests.web.test_sentences import WORDS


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
    expect(page.locator(".banned-word")).to_have_text(["ЦИФР"])
    page.locator(".compose .found:not(.stale)").get_by_label("Ban ФРИЦ").first.click()
    expect(page.locator(".suggest .callout")).to_contain_text("No pangram exists.")
    for _ in "ФРИЦ":
        press(page, "Leave one more letter unused")
    expect(page.locator(".sentence small").first).to_have_text("without ИРФЦ")
    press(page, "Allow ФРИЦ again")
    expect(page.locator(".banned-word")).to_have_text(["ЦИФР"])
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

    # A growing list replaces its rows, and a script could click one that has left the page.
    row = page.locator(".compose .found:not(.stale, .growing) .sentence", has_text="ЦИФР").first
    row.evaluate("""async (row) => {
      await row.querySelector("[aria-label='Ban ЦИФР']").click();
      row.querySelector("[aria-label='Pin all its words']").click();
    }""")
    expect(page.locator(".compose .found:not(.stale) .sentence").first).to_be_visible()
    expect(page.locator(".banned-word")).to_have_text(["ЦИФР"])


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
    expect(page.get_by_label("Your own letters")).to_be_focused()


def test_a_story_is_suggested_finished_otherwise_and_banned_by_its_forms(studio):
    page = studio("words")
    add_list(page, WORDS.replace(" ", "\n"))
    go(page, "pangram")
    rows = page.locator(".compose .found:not(.stale) .sentence")
    expect(rows).to_have_text([re.compile("эльф", re.I)])
    story = rows.text_content()
    expect(page.locator(".leads small")).to_have_text([story] * 7)
    pin(page, "эльф")
    for left in range(6, 0, -1):
        expect(page.locator(".found:not(.stale) .chip-main")).to_have_count(left)
        promised = page.locator(".leads small").last.text_content()
        page.locator(".chip-main").last.click()
    expect(page.locator(".own")).to_have_text(promised)
    page.get_by_label("Take ШУМНЫХ off").click()
    page.locator(".found:not(.stale)").get_by_label("Pin ШУМНЫХ").click()
    expect(page.locator(".own")).to_have_text(promised)
    press(page, "Start again")
    page.get_by_text("Search settings").click()
    page.locator("[name=style]").select_option("any")
    expect(rows).to_have_count(2)

    page.get_by_label("A word or a phrase").fill("Эльф спит")
    press(page, "Find other endings")
    expect(rows).to_have_text([story])
    expect(page.locator(".finished")).to_have_text("Other endings: Эльф спит")
    rows.get_by_label("Ban ЭЛЬФ").click()
    with page.expect_request(lambda sent: '"without_forms":["ЭЛЬФ"]' in (sent.post_data or "")):
        press(page, "Ban every form of ЭЛЬФ")
    expect(page.locator(".compose .callout")).to_contain_text("ЭЛЬФ repeats a letter or is")


def test_a_heap_of_words_is_not_called_a_sentence(studio):
    page = studio("words")
    add_list(page, "the\nquick\nbrown\nfox\n")
    go(page, "pangram")
    page.get_by_text("Search settings").click()
    enter(page, "Spare letters", 13)
    expect(page.locator(".compose h2")).to_have_text(["Sets of words"])
    expect(page.locator(".suggest > p")).to_contain_text("lead to no sentence")


def test_repeated_letters_make_a_longer_pangram(studio):
    page = studio("words")
    add_list(page, "sphinx\nof\nblack\nquartz\njudge\nmy\nvow\n")
    go(page, "pangram")
    for _ in "AOU":
        press(page, "Allow one more repeated letter")
    page.locator(".compose .found:not(.stale)").get_by_label("Pin all its words").click()
    expect(page.locator(".verdict")).to_have_text("A pangram of 29 letters.")
    pin(page, "my")
    expect(page.locator(".verdict")).to_contain_text("That repeats more than 3 letters")


def test_sentences_appear_while_the_search_goes_on_and_outlast_its_cancelling(page):
    def still_running(route):
        row = {"text": "Кот.", "words": ["КОТ"], "unused": "", "parsed": True}
        found = {"sentences": [row], "notes": [], "complete": False}
        state = "cancelled" if route.request.method == "DELETE" else "running"
        job = {"id": "slow", "state": state, "partial": found}
        route.fulfill(status=202, json=job)

    page.route(re.compile("/api/(pangram/compose|jobs/slow)"), still_running)
    pin(page, "плющ")
    expect(page.locator(".compose .found:not(.stale) .sentence")).to_have_text(["Кот."])
    page.locator(".compose").get_by_role("button", name="Cancel").click()
    expect(page.locator(".compose .callout")).to_contain_text("Cancelled.")
    expect(page.locator(".compose .sentence")).to_have_text(["Кот."])


def test_typed_letters_are_the_magnets_and_a_word_may_stand_twice(studio, console_errors):
    page = studio("words")
    add_list(page, "cat\nact\ntact\n")
    go(page, "pangram")
    enter(page, "Your own letters", "Cat, cat!")
    expect(letters_left(page)).to_have_text([*"AACCTT"])
    expect(page.locator(".compose h2")).to_have_text(["Anagrams"])
    rows = page.locator(".compose .found:not(.stale) .sentence")
    expect(rows).to_have_text([re.compile("act act", re.I)])
    expect(page.locator(".chip-main")).to_have_text(["ACT"])
    pin(page, "act act")
    expect(page.locator(".verdict")).to_contain_text("An anagram")
    page.get_by_label("Take ACT off").first.click()
    expect(letters_left(page)).to_have_text([*"ACT"])
    pin(page, "tact")
    expect(page.locator(".verdict")).to_have_text("No magnet is left for T")

    enter(page, "Your own letters", "кот")
    expect(page.locator(".own-letters .callout p")).to_contain_text("Not in this alphabet")
    expect(page.get_by_role("button", name="Use the list “Russian”")).to_be_visible()
    # The browser itself logs every refusal.
    console_errors[:] = [error for error in console_errors if "422" not in error]
