"""Levels as a careless hand might edit them."""

from dataclasses import replace
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError
from litera.wheel.audit import audit_pack, audit_report, level_faults
from litera.wheel.export import ExportSettings, export_pack
from litera.wheel.export.pictures import level_drawing
from litera.wheel.level import Placement
from tests.wheel.audit.examples import LONG_TILES, NOON, STARE, TEAM

LEVELS = st.sampled_from([STARE, TEAM, NOON, LONG_TILES])
TEXT = st.text("TEAS.[] <?\n\x00ёß", max_size=6)
PLACES = st.integers(-2, 4) | st.just(10**30)
WORDS = st.builds(Placement, TEXT, PLACES, PLACES, st.sampled_from(["across", "down"]), TEXT)
EDITS = st.fixed_dictionaries(
    {},
    optional={
        "letters": TEXT,
        "rows": st.lists(TEXT, max_size=4).map(tuple),
        "words": st.lists(WORDS, max_size=3).map(tuple),
        "bonus": st.lists(TEXT, max_size=2).map(tuple),
        "id": TEXT,
        "difficulty": st.floats(-1e14, 1e14),
        "settings": st.dictionaries(
            st.sampled_from(["gap", "wheel", "wheel_gap"]),
            st.sampled_from([None, -1, 3, "keyword", [], {}]),
        ),
    },
)


@given(LEVELS, EDITS)
def test_any_level_is_audited_and_only_a_playable_one_is_exported(level, edits):
    level = replace(level, **edits)
    assert "<h1>Pack audit" in audit_report(audit_pack([level, level]))
    try:
        for kind in ("ipuz", "csv", "html"):
            export_pack([level], ExportSettings(kind))
    except InputError:
        assert level_faults(level)
    else:
        assert not level_faults(level)
        ElementTree.fromstring(level_drawing(level, answers=True).svg())


@given(LEVELS, st.data())
def test_a_change_to_any_one_cell_is_a_fault(level, data):
    grid = level.grid
    row = data.draw(st.sampled_from(grid))
    col = data.draw(st.integers(0, len(row) - 1))
    row[col] = data.draw(st.sampled_from(sorted({*level.tiles, "."} - {row[col]})))
    rows = tuple("".join(f"[{tile}]" for tile in tiles) for tiles in grid)
    assert level_faults(replace(level, rows=rows))
