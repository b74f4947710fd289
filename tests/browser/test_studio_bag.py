"""The Bag view."""

import json
import re

from tests.browser.studio import (
    add_list,
    downloaded,
    enter,
    expect,
    figure,
    give_file,
    go,
    grid_words,
    press,
    work_in_hand,
)


def tiles_of(page, button="Download"):
    bag = json.loads(downloaded(page, button).path().read_text())
    return {tile["letter"]: tile for tile in bag["tiles"]}


def test_a_bag_is_changed_simulated_and_downloaded(studio):
    page = studio("bag")
    expect(figure(page, "Letter tiles")).to_have_text("98vs 98")
    assert min(tile["count"] for tile in tiles_of(page).values()) == 1
    page.get_by_label("Bag size").fill("100")
    expect(figure(page, "Letter tiles")).to_have_text("100vs 98")
    bar = page.locator(".bag-chart .column").filter(has_text="S")
    before = bar.get_attribute("title")
    page.get_by_label("Longest words").fill("3")
    expect(bar).not_to_have_attribute("title", before)

    enter(page, "Tiles: Q", 9)
    expect(page.locator(".slider", has_text="Bag size").locator("output")).to_have_text("108")
    expect(figure(page, "Letter tiles")).to_have_text("108vs 98")
    enter(page, "Value: Q", 2)
    expect(page.locator(".bag-table .callout")).to_contain_text("2 numbers")
    enter(page, "Games", 40)
    press(page, "Simulate")
    expect(page.locator(".simulation h2").first).to_have_text("Simulation: 40 games a bag")
    expect(page.locator("[data-figure=stuck] .mark.bad")).to_contain_text("worse")
    expect(page.locator(".simulation .callout")).to_contain_text(re.compile("better|worse"))

    page.reload()
    expect(page.locator("[data-figure=stuck] .mark.bad")).to_be_visible()
    expect(page.get_by_label("Longest words")).to_have_value("3")
    assert tiles_of(page)["Q"].items() >= {"count": 9, "value": 2}.items()
    page.get_by_label("Rules").select_option("erudit")
    expect(page.get_by_text("Changed since this was made: Rules.")).to_be_visible()
    press(page, "Clear them")
    expect(page.get_by_text("was made: Counts and values; Rules.")).to_be_visible()
    assert page.evaluate("document.activeElement.closest('.bag-table') !== null")
    assert sum(tile["count"] for tile in tiles_of(page).values()) == 100
    press(page, "Undo")
    expect(page.get_by_label("Tiles: Q")).to_have_value("9")


def test_a_long_simulation_outlives_a_lost_network_leaves_the_page_usable_and_is_cancelled(
    studio, console_errors
):
    page = studio("bag")
    enter(page, "Games", 1_000_000)
    with page.expect_response("**/api/bag/simulate") as started:
        press(page, "Simulate")
    job = started.value.url.replace("bag/simulate", f"jobs/{started.value.json()['id']}")
    expect(page.locator(".selfplay progress[value]")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator(".selfplay .stage").first).to_contain_text("The server does not answer")
    page.context.set_offline(False)
    expect(page.locator(".selfplay progress[value]")).to_be_visible()
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]
    go(page, "wheel")
    assert grid_words(page)
    go(page, "bag")
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        press(page, "Cancel")
    expect(page.locator(".selfplay .callout:visible")).to_contain_text("Cancelled.")
    assert page.request.get(job).json()["state"] == "cancelled"


def test_tuning_keeps_typed_numbers_and_its_bag_is_downloaded_and_taken(studio):
    page = studio("bag", locale="ru-RU", viewport={"width": 320, "height": 568})
    enter(page, "Фишек: Ф", 6)
    enter(page, "Фишек: Ё", 2)
    page.get_by_text("Игроки и подбор").click()
    enter(page, "Партий на подбор", 400)
    enter(page, "Заменить фишек, не больше", 2)
    press(page, "Подобрать")
    tuned = tiles_of(page, "Скачать подобранный")
    expect(page.locator(".tuning .judgement")).to_contain_text("«Исходный мешок»")
    expect(page.locator(".tile-steps")).to_be_visible()
    overflows = "all => all.filter(table => table.offsetWidth > table.parentNode.offsetWidth)"
    assert page.locator(".play-figures").evaluate_all(overflows) == []
    # These rules count Ё as Е, whose count must not be pinned at that of Ё.
    assert (tuned["Ф"]["count"], tuned["Е"]["count"] > 2) == (6, True)
    press(page, "Взять этот мешок")
    expect(page.get_by_label("Фишек: Ё")).to_have_value("0")
    expect(page.locator(".letters .edited")).to_have_count(1)
    taken = tiles_of(page, "Скачать")
    for letter, tile in tuned.items():
        assert (taken[letter]["count"], taken[letter]["value"]) == (tile["count"], tile["value"])


def test_a_refused_setting_leaves_no_bag_to_save_and_is_undone(studio, console_errors):
    page = studio("bag")
    enter(page, "Tiles: A", 20)
    enter(page, "Tiles: B", 200_000)
    enter(page, "Least of a letter", 50)
    expect(page.locator(".bag .callout.bad")).to_contain_text("minimums")
    expect(page.locator(".bag-table")).to_be_hidden()
    page.reload()
    expect(page.locator(".bag .callout.bad")).to_contain_text("minimums")
    press(page, "Undo")
    tiles = tiles_of(page)
    assert (tiles["A"]["count"], tiles["B"]["count"] < 9) == (20, True)
    # The browser itself logs every refusal.
    console_errors[:] = [error for error in console_errors if "422" not in error]


def test_bags_are_copied_named_deleted_and_brought_back(studio):
    page = studio("bag")
    enter(page, "Tiles: A", 20)
    press(page, "Copy to a new bag")
    enter(page, "Tiles: A", 3)
    press(page, "Rename")
    enter(page, "Name", "Lean")
    assert downloaded(page).suggested_filename == "Lean.json"
    press(page, "Delete")
    expect(work_in_hand(page)).to_have_text("Bag 1")
    expect(page.get_by_label("Tiles: A")).to_have_value("20")
    press(page, "Bring it back")
    expect(page.get_by_label("Tiles: A")).to_have_value("3")
    press(page, "Delete")
    page.reload()
    page.get_by_label("Your bags").select_option(label="Lean (English)")
    expect(work_in_hand(page)).to_have_text("Lean")


def test_a_bag_is_compared_with_a_file(studio):
    page = studio("bag")
    give_file(page.locator(".bag-settings"), "old.csv", "letter,count,value\nA,9,1\nB,2,3\nZ,1,9\n")
    expect(figure(page, "Letter tiles")).to_have_text("26vs 12")
    expect(page.locator(".bag-chart .legend")).to_contain_text("old.csv")


def test_too_many_games_are_refused_and_not_replaced_by_the_number_before(studio):
    page = studio("bag")
    expect(figure(page, "Letter tiles")).to_be_visible()
    asked = []
    page.on("request", lambda sent: "simulate" in sent.url and asked.append(sent.post_data_json))
    for games in (2_000_000, 2):
        enter(page, "Games", games)
        press(page, "Simulate")
    expect(page.locator(".simulation h2").first).to_have_text("Simulation: 2 games a bag")
    assert [request["settings"]["games"] for request in asked] == [2]


def test_unequal_players_a_few_changes_and_the_study(studio):
    page = studio("words")
    add_list(page, "\n".join(a + b + c for a in "bcdfhmprst" for b in "aeiou" for c in "dnpst"))
    go(page, "bag")
    page.get_by_text("Players and tuning").click()
    for label, number in [("Games", 20), ("Words the opponent knows", 9), ("Games to tune", 400)]:
        enter(page, label, number)
    with page.expect_request("**/api/bag/simulate") as asked:
        press(page, "Simulate")
    assert asked.value.post_data_json["as_played"]
    expect(page.locator(".simulation .judgement")).to_contain_text("bot that knows 9 words")
    expect(page.locator("[data-figure=bot_wins]")).to_be_visible()

    enter(page, "Most tiles to change", 2)
    page.get_by_label("Tune only the counts").check()
    press(page, "Tune")
    steps = [re.compile(rf"{place}\. [A-Z] → [A-Z].*(firm|may be noise)") for place in (1, 2)]
    expect(page.locator(".tile-steps tbody tr")).to_have_text(steps)

    old, new = tiles_of(page), tiles_of(page, "Download the tuned bag")
    assert all(tile["value"] == old[letter]["value"] for letter, tile in new.items())

    press(page, "Write a study")
    report = downloaded(page, "Download the study")
    assert report.suggested_filename == "Bag 1, study.html"
    assert page.locator(".study .judgement p").first.inner_text() in report.path().read_text()
    expect(page.locator(".study")).to_contain_text("“Present” is “Scrabble”.")
    assert tiles_of(page, "Download its best bag")["A"]["count"] > 0
