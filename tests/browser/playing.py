"""Playing the level player as a person does, wherever it is mounted."""

from litera.words.tiles import split_tiles

_MEASURE = """async (wheel) => {
  wheel.scrollIntoView({block: "nearest"});
  await Promise.allSettled(wheel.getAnimations({subtree: true}).map((moving) => moving.finished));
  return [wheel, ...wheel.querySelectorAll(".lp-tile")].map((part) => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return [part.textContent, x + width / 2, y + height / 2];
  });
}"""


def tile_points(page, word):
    """The wheel's centre, and a different tile's centre for each tile of the word."""
    (_, *hub), *tiles = page.locator(".lp-wheel:visible").evaluate(_MEASURE)
    points = []
    for wanted in split_tiles(word):
        tile = next((tile for tile in tiles if tile[0] == wanted), None)
        assert tile, f"the wheel has no free {wanted} for {word}"
        tiles.remove(tile)
        points.append(tuple(tile[1:]))
    return tuple(hub), points


def drag(page, points, touch=False):
    """Presses at the first point, moves through the others, and lets go."""
    if touch:
        # Playwright's own touchscreen can only tap.
        session = page.context.new_cdp_session(page)
        for step, (x, y) in enumerate(points):
            event = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            session.send("Input.dispatchTouchEvent", event)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
        return
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def drag_word(page, word, touch=False):
    """Drags across the word's tiles, by way of the wheel's centre."""
    hub, points = tile_points(page, word)
    drag(page, [stop for point in points for stop in (point, hub)][:-1], touch)


def play_level(page, words, touch=False):
    """Drags the grid words until the level ends; crossings may fill in the last of them."""
    ending = page.locator(".lp-ending")
    for word in words:
        if not ending.is_visible():
            drag_word(page, word, touch)
    ending.wait_for()
