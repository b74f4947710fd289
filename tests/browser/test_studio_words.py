"""The Words view."""

from tests.browser.studio import add_list, downloaded, enter, expect, figure, give_file, go, press
from tests.web.examples import CP1251
from tests.web.serving import serving


def test_a_cp1251_list_is_read_looked_into_and_kept(studio):
    page = studio("words")
    add_list(page, CP1251, "слова.txt")
    expect(figure(page, "Encoding")).to_have_text("cp1251")
    expect(figure(page, "Playable words")).to_have_text("4")
    expect(page.locator(".drops li")).to_have_text("1has a hyphenсине-зелёныйline 3")

    enter(page, "Word", "сине-зелёный")
    press(page, "Look up")
    expect(page.locator(".lookup .callout")).to_contain_text("has a hyphen")
    press(page, "ЁЛКА")
    press(page, "Forbid")
    expect(figure(page, "Playable words")).to_have_text("3")

    page.reload()
    expect(figure(page, "Playable words")).to_have_text("3")
    assert downloaded(page).path().read_text(encoding="utf-8") == "ЁЛКА\n"
    press(page, "Allow ЁЛКА again")
    expect(figure(page, "Playable words")).to_have_text("4")


def test_a_file_can_be_dropped_anywhere_on_the_view(studio):
    page = studio("words")
    drag = page.evaluate_handle("new DataTransfer()")
    drag.evaluate("(drag) => drag.items.add(new File(['cat\\ndog\\n'], 'pets.txt'))")
    page.locator(".lookup").dispatch_event("drop", {"dataTransfer": drag})
    expect(page.locator(".sample button")).to_have_text(["CAT", "DOG"])


def test_a_wrong_guess_can_be_corrected(studio):
    page = studio("words")
    add_list(page, "word,other\ncat,cow\ndog,hen\n", "pets.csv")
    page.get_by_text("How to read the file").click()
    enter(page, "Column", "other")
    expect(page.locator(".sample button")).to_have_text(["COW", "HEN"])


def test_a_file_that_is_no_list_is_refused_in_words(studio):
    page = studio("words")
    give_file(page.locator(".picker"), "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\0" * 9)
    expect(page.locator(".callout.bad").first).to_contain_text("photo.png is")
    press(page, "Remove photo.png")
    expect(page.locator(".overview h2")).to_have_text("@en-all")
    expect(page.locator(".callout.bad")).to_have_count(0)


def test_text_from_a_file_stays_text(studio):
    markup = "<img src=x onerror=alert(1)>"
    page = studio("words")
    add_list(page, f"cat\ndog\nhen\n{markup}\ncow\n", f"{markup}.txt")
    expect(page.locator(".drops")).to_contain_text(markup)
    go(page, "wheel")
    expect(page.locator(".wheel .callout")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_a_list_outlives_the_server(studio, console_errors):
    with serving() as (_, address):
        page = studio("words", address)
        add_list(page, CP1251)
    press(page, "КОТ")
    expect(page.locator(".lookup .callout")).to_contain_text("The server does not answer")
    assert all("net::ERR_" in error for error in console_errors)
    console_errors.clear()
    with serving(address.strip("/").rpartition(":")[2]):
        press(page, "Try again")
        expect(page.locator(".lookup .callout")).to_contain_text("КОТ is in words.txt")
