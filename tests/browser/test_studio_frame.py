"""What holds for every view: languages, themes, a phone's width, labels and no network."""

import re

import pytest

from tests.browser.studio import VIEWS, add_list, expect, go, press
from tests.web.examples import ISOGRAMS

READY = {"words": ".overview", "wheel": ".lp-wheel", "bag": ".letters", "pangram": ".chip-main"}
UNNAMED = """() => [...document.querySelectorAll("button, input, select, a")]
  .filter((one) => !(one.ariaLabel || one.textContent || one.labels?.[0]?.textContent))
  .map((one) => one.outerHTML)"""
CRAMPED = """() => [...document.querySelectorAll(".letters :is(th, td), .languages b")]
  .filter((cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    const isBroken = !cell.children.length && text.getClientRects().length > 1;
    return isBroken || cell.scrollWidth > cell.clientWidth + 1;
  })
  .map((cell) => cell.textContent)"""


@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
def test_every_view_fits_a_small_phone_speaks_one_language_and_needs_no_network(
    studio, server, locale
):
    page = studio("words", locale=locale, phone=True, viewport={"width": 320, "height": 568})
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    for view in VIEWS:
        if view == "pangram":
            add_list(page, ISOGRAMS, "слова")
        go(page, view)
        expect(page.locator(READY[view]).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320, view
        assert page.evaluate(UNNAMED) == page.evaluate(CRAMPED) == []
        text = page.locator("main").inner_text()
        assert "undefined" not in text
        # The pangrams themselves are in the list's language.
        for found in page.locator(".leads small, .sentence p").all_inner_texts():
            text = text.replace(found, "")
        other_language = r"\b[a-z]+ [a-z]+\b" if locale == "ru-RU" else r"\b[а-я]+ [а-я]+\b"
        assert re.findall(other_language, text) == []
    assert asked
    assert all(url.startswith(server) for url in asked)


def test_the_language_the_theme_and_the_view_are_remembered(studio, server):
    page = studio("bag", color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(background)
    press(page, "Switch between light and dark")
    light = page.evaluate(background)
    press(page, "Русский")
    expect(page.locator("h1")).to_have_text("Мешок")
    page.goto(server)
    expect(page.locator("h1")).to_have_text("Мешок")
    assert page.evaluate(background) == light != dark


def test_a_full_storage_is_told_and_the_page_goes_on(studio):
    page = studio("bag")
    expect(page.locator(".letters")).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.get_by_label("Tiles: A").fill("20")
    expect(page.locator(".notices")).to_contain_text("storage is full", use_inner_text=True)
    expect(page.locator(".letters .edited")).to_have_value("20")


def test_damaged_storage_does_not_stop_the_page(studio):
    page = studio("wheel")
    expect(page.locator(".lp-wheel")).to_be_visible()
    page.evaluate("Object.keys(localStorage).forEach((key) => localStorage[key] = '{')")
    page.reload()
    expect(page.locator(".lp-title")).to_have_text("Level 1")
