import math
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.errors import InputError
from litera.render import BarChart, Drawing, HeatTable, LineChart, Series
from litera.render.axes import NumberStyle, round_ticks

MARKUP = '<a href="x">&\'</a>'


def shapes(picture, tag):
    return list(ElementTree.fromstring(picture.svg()).iterfind(f".//{{*}}{tag}"))


def texts(picture):
    return [shape.text for shape in shapes(picture, "text")]


def test_text_and_attributes_stay_text():
    drawing = Drawing(10, 10, MARKUP)
    drawing.text(0, 0, MARKUP + "\x00\ud800", 5, fill=MARKUP)
    drawing.rect(0, 0, 1, 1, MARKUP)
    assert texts(drawing) == [MARKUP + "\ufffd\ufffd"]
    assert shapes(drawing, "text")[0].get("fill") == shapes(drawing, "title")[0].text == MARKUP
    assert not shapes(drawing, "a")


def test_bars_are_in_proportion_and_negative_ones_hang_from_zero():
    chart = BarChart("t", ["a", "b", "c", "d"], [Series("s", [2, 4, -1, None])])
    two, four, minus_one = (
        (float(b.get("y")), float(b.get("height"))) for b in shapes(chart, "rect")
    )
    assert (
        four[1] == pytest.approx(2 * two[1], abs=0.02) == pytest.approx(4 * minus_one[1], abs=0.1)
    )
    assert sum(two) == pytest.approx(sum(four), abs=0.02)
    assert minus_one[0] == pytest.approx(sum(two), abs=0.02)


def test_error_bars_span_twice_the_error():
    chart = BarChart("t", ["a"], [Series("s", [0.4], [0.1])], percent=True)
    heights = [float(p.split(",")[1]) for p in shapes(chart, "polyline")[0].get("points").split()]
    bar = shapes(chart, "rect")[0]
    assert max(heights) - min(heights) == pytest.approx(float(bar.get("height")) / 2, abs=0.02)
    assert bar[0].text == "a, s: 40% ± 10%"


def test_a_missing_value_breaks_a_line():
    chart = LineChart("t", range(5), [Series("s", [1, 2, math.nan, 3, 4])])
    assert [len(line.get("points").split()) for line in shapes(chart, "polyline")] == [2, 2]


def test_heat_is_darker_for_larger_numbers():
    chart = HeatTable("t", ["r"], ["a", "b", "c"], [[0.1, None, 0.3]], percent=True)
    light, dark = (float(cell.get("fill-opacity")) for cell in shapes(chart, "rect"))
    assert light < dark
    assert {"10.0%", "30.0%"} <= set(texts(chart))


def test_a_crowded_chart_grows_wider_than_asked():
    assert BarChart("t", ["a"] * 64, [Series("s", [1] * 64)]).drawing(300).width > 900


def test_a_series_of_the_wrong_length_is_named():
    with pytest.raises(InputError, match="'short' has 1 numbers, not 2"):
        BarChart("t", ["a", "b"], [Series("short", [1])])


def test_numbers_read_well():
    assert NumberStyle("en", True).ticks(round_ticks(-0.012, 0.03))[:3] == ["−2%", "−1%", "0%"]
    assert [NumberStyle("en").short(v) for v in (0, 100, 12345.6, 0.01234)] == [
        "0",
        "100",
        "12,346",
        "0.0123",
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.none() | st.floats(-1e15, 1e15) | st.just(math.inf), max_size=5), st.text())
def test_any_numbers_and_names_stay_inside_a_well_formed_picture(values, name):
    labels, series = [name] * len(values), [Series(name, values)] * 2
    for chart in (
        BarChart(name, labels, series),
        LineChart(name, range(len(values)), series, from_zero=False),
        HeatTable(name, [name], labels, [values]),
    ):
        drawing = chart.drawing(340)
        for shape in shapes(drawing, "rect") + shapes(drawing, "circle"):
            assert 0 <= float(shape.get("y") or shape.get("cy")) <= drawing.height
