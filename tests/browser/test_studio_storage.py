"""What the studio keeps: over a reload, between tabs and from older versions. In two browsers."""

import json
from pathlib import Path

from tests.web.examples import ISOGRAMS

RELEASED = Path(__file__).with_name("storage-0.1.json")
"""The storage and the files of a browser after some work in every view of version 0.1."""

STORE = """async ({storage, files}) => {
  Object.assign(localStorage, storage);
  const opening = indexedDB.open("litera", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await new Promise((done) => (opening.onsuccess = done));
  const transaction = opening.result.transaction("files", "readwrite");
  for (const [id, {name, text}] of Object.entries(files)) {
    transaction.objectStore("files").put({name, bytes: new TextEncoder().encode(text).buffer}, id);
  }
  await new Promise((done) => (transaction.oncomplete = done));
}"""


def go(tab, view):
    tab.click(f"nav [data-view={view}]")


def test_two_tabs_share_their_work_and_it_outlives_a_reload(tab, server, tmp_path):
    tabs = first, second = tab, tab.another()
    for each in tabs:
        each.goto(f"{server}#words")
    for each, name in zip(tabs, ("one.txt", "two.txt"), strict=True):
        (tmp_path / name).write_text(ISOGRAMS, "utf-8")
        each.upload(".picker [type=file]", tmp_path / name)
        for other in tabs:
            other.expect(".overview h2", [name])
    for each, word in zip(tabs, ("КОТ", "ЖМЁТ"), strict=True):
        each.fill(".lookup input", word)
        each.press("Enter")
        each.click(".lookup .callout button")
        each.expect(".forbidden .chip", lambda shown, word=word: word in shown)
    for each, letter in zip(tabs, "АБ", strict=True):
        go(each, "bag")
        each.fill(f"[aria-label='Tiles: {letter}']", "7")
    first.expect(".letters .edited", ["7", "7"])
    for each, word in zip(tabs, ("ЦИФР", "ПЛЮЩ"), strict=True):
        go(each, "pangram")
        if each is first:
            each.click(f".suggest [aria-label='Ban {word}']")
        else:
            each.expect(".banned-word", ["ЦИФР"])
            each.click(f".found:not(.stale) [aria-label='Pin {word}']")
    first.expect("button.word", ["ПЛЮЩ"])

    second.reload()
    second.expect(".banned-word", ["ЦИФР"])
    go(second, "words")
    second.expect(".forbidden .chip", ["КОТ", "ЖМЁТ"])
    assert second.texts(".picker .choice:has(.icon-button) b") == ["one.txt", "two.txt"]
    assert first.texts("h1") == ["Pangram"]


def test_a_job_outlives_reloads_and_its_notes_follow_the_language(tab, server, tmp_path):
    (path := tmp_path / "few.txt").write_text("cat\ndog\nhen\n")
    tab.goto(f"{server}#words")
    tab.upload(".picker [type=file]", path)
    tab.expect(".overview h2", ["few.txt"])
    go(tab, "bag")
    tab.fill("[name=games]", "2")
    tab.click(".selfplay .primary")
    tab.expect(".simulation .notes", lambda notes: "which no word" in "".join(notes))

    tab.fill("[name=games]", "1000000")
    tab.click(".selfplay .primary")
    tab.expect(".selfplay progress")
    tab.reload()
    tab.expect(".selfplay progress")
    tab.click(".top [lang=ru]")
    tab.expect("h1", ["Мешок"])
    tab.click(".selfplay .progress button")
    (notes,) = tab.expect(".simulation .notes")
    assert "слов" in notes
    assert "which no word" not in notes


def test_what_version_0_1_stored_opens(tab, server, console_errors):
    tab.goto(f"{server}static/css/base.css")
    tab.evaluate(STORE, json.loads(RELEASED.read_text("utf-8")))
    tab.goto(server)
    tab.expect("button.word", ["СЪЕШЬ", "ПЛЮЩ"])
    tab.expect(".banned-word, .in-force .chip", ["ЦИФР", "Spare letters: 1"])
    tab.expect(".door input", ["жд"])
    assert tab.evaluate("() => document.documentElement.dataset.theme") == "dark"

    go(tab, "words")
    tab.expect(".picker .choice:has(.icon-button) b", ["old.txt", "old.txt (2)"])
    tab.expect(".forbidden .chip", ["КОТ"])

    go(tab, "bag")
    tab.expect(".letters .edited", ["20"])
    tab.expect(".simulation > h2", ["Simulation: 2 games a bag"])
    assert tab.texts("[name=tiles]")[0] > "128"
    # The other has a count of 200000, which kept that version from showing a bag at all.
    tab.evaluate("""() => {
      const menu = document.querySelector(".bag .work-bar select");
      menu.selectedIndex = 1 - menu.selectedIndex;
      menu.dispatchEvent(new Event("change"));
    }""")
    tab.expect(".letters .edited", ["200000"])

    go(tab, "wheel")
    tab.expect(".caption span", ["TEARS", "MEAT"])
    tab.click(".wheel .segments [name=play]")
    tab.expect(".lp-progress", lambda shown: shown and shown[0].startswith("Words: 1 of"))
    tab.click(".play .pager ~ button:last-child")
    tab.expect(".lp-title", ["Level 2"])
    tab.expect(".lp-solved")
    # The browser logs the refusals that make the page send its copies of the files.
    console_errors[:] = [error for error in console_errors if "404" not in error]
