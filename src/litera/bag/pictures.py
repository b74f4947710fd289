"""A bag as a picture: a tile for each letter, with its count under it."""

from litera.bag.tileset import BLANK, Bag, Tile
from litera.render import Drawing, text_width
from litera.render.axes import INK, SOFT

_TILE, _GAP, _TILES_ABREAST, _ROW = 40, 6, 12, 66


def draw_tile(
    drawing: Drawing, x: float, y: float, size: float, tile: Tile, *, is_new: bool = False
) -> None:
    """The letter, and in its corner any value."""
    drawing.rect(x, y, size, size, rx=size / 9, fill="#ffcf6e" if is_new else "#f4e3bd")
    face = tile.letter.strip("[]")
    font = min(0.55 * size, 0.8 * size / text_width(face, 1))
    drawing.text(x + 0.46 * size, y + 0.46 * size, face, font, "middle", font_weight=600, **INK)
    if tile.value:
        drawing.text(x + 0.95 * size, y + 0.83 * size, str(tile.value), size / 4, "end", **INK)


def bag_drawing(bag: Bag) -> Drawing:
    tiles = [tile for tile in (*bag.tiles, Tile(BLANK, bag.blanks, 0)) if tile.count]
    width = _GAP + min(len(tiles), _TILES_ABREAST) * (_TILE + _GAP)
    drawing = Drawing(width, _GAP + -(-len(tiles) // _TILES_ABREAST) * _ROW, bag.name)
    drawing.rect(0, 0, drawing.width, drawing.height, rx=_GAP, fill="white")
    for place, tile in enumerate(tiles):
        row, col = divmod(place, _TILES_ABREAST)
        x, y = _GAP + col * (_TILE + _GAP), _GAP + row * _ROW
        draw_tile(drawing, x, y, _TILE, tile)
        drawing.text(x + _TILE / 2, y + _TILE + 10, f"×{tile.count}", 12, "middle", **SOFT)
    return drawing
