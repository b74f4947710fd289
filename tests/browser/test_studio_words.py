"""The Words view."""

import re

from tests.browser.studio import (
    add_list,
    choose_list,
    downloaded,
    enter,
    expect,
    figure,
    give_file,
    go,
    press,
)
from tests.web.examples import CP1251, ISOGRAMS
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


def test_a_wrong_column_is_put_right_with_a_click(studio):
    page = studio("words")
    add_list(page, "cat,cow\ndog,hen\nb2b,x-y\n", "pets.csv")
    press(page, "Take the words from column 2")
    expect(page.locator(".first-rows .taken")).to_have_text(["cow", "hen", "x-y"])
    expect(page.locator(".sample button")).to_have_text(["COW", "HEN"])
    dropped = downloaded(page, "Download them all").path().read_text("utf-8-sig")
    assert dropped.splitlines()[1:] == ["3,x-y,has a hyphen"]


def test_a_refused_file_is_not_chosen_until_it_is_read(studio, console_errors):
    page = studio("words")
    give_file(page.locator(".picker"), "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\0" * 9)
    expect(page.locator(".refused .callout")).to_contain_text("photo.png is")
    give_file(page.locator(".picker"), "pets.txt", "cat%\ndog%\nhen\ncow%\npig\nfox%\n")
    expect(page.locator(".refused .callout")).to_contain_text("“Marks to strip” = %")
    expect(page.locator(".refused td").first).to_have_text("cat%")
    expect(page.locator(".overview h2")).to_have_text("@en-all")
    expect(page.locator(".picker .choice", has_text=".")).to_have_count(0)
    enter(page, "Marks to strip", "%")
    expect(figure(page, "Playable words")).to_have_text("6")
    expect(page.locator(".refused")).to_be_hidden()
    # The browser itself logs every refusal.
    console_errors[:] = [error for error in console_errors if "422" not in error]


def test_lists_combine_and_words_go_with_their_forms_their_spellings_or_as_adult(studio):
    page = studio("words")
    add_list(page, "актёр\nкот\nкоты\nдом\n", "first.txt")
    add_list(page, "лес,секс\nсад,луг\n", "second.csv")
    press(page, "Take the words from column 2")
    page.get_by_role("radio", name="first.txt").check()
    page.get_by_text("Combine with").click()
    page.get_by_role("checkbox", name="second.csv").check()
    sample = page.locator(".sample button")
    expect(sample).to_have_text(["АКТЁР", "ДОМ", "КОТ", "КОТЫ", "ЛУГ", "СЕКС"])
    for word in ("актер", "кот"):
        enter(page, "Word", word)
        press(page, "Look up")
        expect(page.locator(".lookup .callout")).to_contain_text(word.upper())
        press(page, "Forbid")
    page.get_by_label("Forbid their forms too").check()
    page.get_by_label("Family-safe").check()
    expect(sample).to_have_text(["ДОМ", "ЛУГ"])


def test_work_stays_with_a_list_that_is_read_otherwise_sent_again_or_named_otherwise(studio):
    page = studio("words")
    add_list(page, ISOGRAMS)
    go(page, "bag")
    enter(page, "Tiles: Ё", 5)
    enter(page, "Tiles: А", 20)
    go(page, "pangram")
    enter(page, "A word or a phrase", "плющ")
    press(page, "Pin")
    expect(page.locator("button.word")).to_have_count(1)
    add_list(page, f"{ISOGRAMS}\nлес")
    expect(figure(page, "Playable words")).to_have_text("11")
    expect(page.locator(".picker .choice", has_text="words.txt")).to_have_count(1)
    page.get_by_text("How to read the file").click()
    page.get_by_label("Letter Ё").select_option("fold")
    go(page, "pangram")
    expect(page.locator(".tray button")).to_have_count(32)
    expect(page.locator("button.word")).to_have_text(["ПЛЮЩ"])
    go(page, "bag")
    expect(page.get_by_label("Tiles: Ё")).to_have_count(0)
    expect(page.get_by_label("Tiles: А")).to_have_value("20")

    choose_list(page, "@ru-nouns")
    enter(page, "Tiles: Ё", 7)
    choose_list(page, "Russian")
    expect(page.get_by_label("Tiles: Ё")).to_have_value("7")


def test_text_from_a_file_stays_text(studio):
    markup = "<img src=x onerror=alert(1)>"
    page = studio("words")
    add_list(page, f"cat\ndog\nhen\n{markup}\ncow\n", f"{markup}.txt")
    expect(page.locator(".drops")).to_contain_text(markup)
    go(page, "wheel")
    expect(page.locator(".wheel .callout")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_a_stopped_server_is_named_and_a_list_outlives_it(studio, console_errors):
    with serving() as (process, address):
        page = studio("words", address)
        # The opening move needs a word of seven letters.
        add_list(page, CP1251 + "колокол\n".encode("cp1251"))
        go(page, "bag")
        enter(page, "Games", 1_000_000)
        press(page, "Simulate")
        expect(page.locator(".selfplay progress[value]")).to_be_visible()
        process.terminate()
        # Unless the server goes between two polls.
        expect(page.locator(".selfplay")).to_contain_text(
            re.compile("The server (was stop|does not)")
        )
        process.wait()
    go(page, "words")
    press(page, "КОТ")
    expect(page.locator(".lookup .callout")).to_contain_text("The server does not answer")
    with serving(address.strip("/").rpartition(":")[2]):
        press(page, "Try again")
        expect(page.locator(".lookup .callout")).to_contain_text("КОТ is in words.txt")
    console_errors[:] = [error for error in console_errors if not re.search("net::ERR_|404", error)]
