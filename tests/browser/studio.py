"""Finding one's way round the studio's page."""

import json

import pytest

from tests.browser.tabs import PATIENCE_SECONDS

expect = pytest.importorskip("playwright.sync_api").expect

PATIENCE_MS = PATIENCE_SECONDS * 1000
VIEWS = ("words", "wheel", "bag", "pangram")


def go(page, view):
    page.locator(f"nav [data-view={view}]").click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def enter(page, label, value):
    """Types into a labelled field, and leaves it."""
    field = page.get_by_label(label, exact=True).locator("visible=true")
    field.fill(str(value))
    field.blur()


def give_file(picker, name, content):
    data = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    picker.locator("[type=file]").set_input_files(file)


def add_list(page, content, name="words.txt"):
    go(page, "words")
    give_file(page.locator(".picker"), name, content)
    expect(page.locator(".overview h2")).to_have_text(name)


def downloaded(page, name="Download"):
    with page.expect_download() as download:
        press(page, name)
    return download.value


def level_in_play(page):
    expect(page.locator(".lp-wheel")).to_be_visible()
    return json.loads(page.evaluate("localStorage['litera.2.wheel.rounds']"))[0]["level"]


def choose_list(page, name):
    page.locator(".list-select:visible select").select_option(name)


def work_in_hand(page):
    return page.locator(".work-bar:visible option:checked")


def grid_words(page):
    return [placed["word"] for placed in level_in_play(page)["words"]]


def figure(page, label):
    return page.locator(".figures > div:visible", has_text=label).locator("dd")
