"""The Bag view."""

import json

from tests.browser.studio import downloaded, enter, expect, figure, give_file, go, grid_words, press


def tiles_of(page):
    return {
        tile["letter"]: tile for tile in json.loads(downloaded(page).path().read_text())["tiles"]
    }


def test_a_bag_is_changed_simulated_and_downloaded(studio):
    page = studio("bag")
    expect(figure(page, "Letter tiles")).to_have_text("128vs 98")
    page.get_by_label("Bag size").fill("100")
    expect(figure(page, "Letter tiles")).to_have_text("100vs 98")
    bar = page.locator(".bag-chart .column").filter(has_text="S")
    before = bar.get_attribute("title")
    page.get_by_label("Longest words").fill("3")
    expect(bar).not_to_have_attribute("title", before)

    enter(page, "Tiles: Q", 9)
    enter(page, "Value: Q", 2)
    expect(page.locator(".bag-table .callout")).to_contain_text("2 numbers")
    enter(page, "Games", 40)
    press(page, "Simulate")
    expect(page.locator(".simulation h2").first).to_have_text("Simulation: 40 games a bag")
    expect(page.locator("[data-figure=stuck] .mark.bad")).to_be_visible()

    page.reload()
    expect(page.locator("[data-figure=stuck] .mark.bad")).to_be_visible()
    expect(page.get_by_label("Longest words")).to_have_value("3")
    assert tiles_of(page)["Q"].items() >= {"count": 9, "value": 2}.items()
    press(page, "Undo edits")
    expect(page.get_by_text("The bag has changed since these games.")).to_be_visible()
    assert sum(tile["count"] for tile in tiles_of(page).values()) == 100


def test_a_long_simulation_outlives_a_reload_leaves_the_page_usable_and_is_cancelled(studio):
    page = studio("bag")
    enter(page, "Games", 1_000_000)
    with page.expect_response("**/api/bag/simulate") as started:
        press(page, "Simulate")
    job = started.value.url.replace("bag/simulate", f"jobs/{started.value.json()['id']}")
    expect(page.locator(".selfplay progress[value]")).to_be_visible()
    page.reload()
    expect(page.locator(".selfplay progress[value]")).to_be_visible()
    go(page, "wheel")
    assert grid_words(page)
    go(page, "bag")
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        press(page, "Cancel")
    expect(page.locator(".selfplay .callout:visible")).to_contain_text("Cancelled.")
    assert page.request.get(job).json()["state"] == "cancelled"


def test_a_tuned_bag_can_be_taken(studio):
    page = studio("bag", locale="ru-RU")
    enter(page, "Партий на подбор", 400)
    press(page, "Подобрать")
    press(page, "Взять этот мешок")
    tuned = page.locator(".tile-set li").first
    expect(page.get_by_label("Очки: А")).to_have_value(tuned.locator("sub").text_content())
    expect(page.get_by_label("Фишек: Ё")).to_have_value("0")


def test_a_bag_is_compared_with_a_file(studio):
    page = studio("bag")
    give_file(page.locator(".bag-settings"), "old.csv", "letter,count,value\nA,9,1\nB,2,3\nZ,1,9\n")
    expect(figure(page, "Letter tiles")).to_have_text("128vs 12")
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
