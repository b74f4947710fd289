import io
import struct
import sys
from html.parser import HTMLParser

import pytest
from pypdf import PdfReader

from litera.errors import MissingExtraError
from litera.messages import caption, number
from litera.render import (
    BarChart,
    Cell,
    Details,
    Drawing,
    Figure,
    Figures,
    Heading,
    Paragraph,
    Report,
    Series,
    Table,
    to_pdf,
    to_png,
)


def tags_of(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, sorted(dict(attributes))))
    parser.feed(page)
    return tags


def report_of(text):
    blocks = [
        Heading(text),
        Figures([Figure(text, text, text, "good")]),
        Table([text], [[Cell(text, "bad", text)], [text]], text),
        Details(text, [Paragraph(text, "warn")]),
        BarChart(text, [text], [Series(text, [1]), Series(text, [2])]),
    ]
    return Report(text, blocks, text, text).html()


def test_markup_in_any_text_adds_no_tag_or_attribute():
    assert tags_of(report_of('"x="<i>')) == tags_of(report_of("plain"))


def test_a_report_loads_nothing():
    page = report_of("plain")
    assert [tag for tag, names in tags_of(page) if {"src", "href"} & set(names)] == ["link"]
    assert 'href="data:,"' in page
    assert "url(" not in page


def test_a_report_words_its_messages_and_its_charts_numbers():
    words = caption("Writing a {kind}", kind="PDF")
    chart = BarChart(words, ["a"], [Series("s", [0.125])], percent=True)
    blocks = [Table([words], [[number(1234.5, ",.1f")]]), Details(words, [chart])]
    page = Report(words, blocks, words, "ru").html()
    assert "Writing" not in page
    assert all(text in page for text in ("Запись PDF", "1\xa0234,5", "a, s: 12,5\xa0%"))
    assert "12.5%" in chart.svg()
    assert "Writing a PDF" in Report(words, blocks, lang="pt-BR").html()


def page_with(text):
    page = Drawing(200, 100)
    page.text(10, 50, text, 12)
    return page


@pytest.mark.parametrize("more", [0, 15])
def test_a_pdf_has_a_page_a_drawing_and_keeps_its_text(more):
    lines = ["Съешь ещё", '#panic("x") $a$', *map(str, range(more))]
    pdf = PdfReader(io.BytesIO(to_pdf(map(page_with, lines), "#Ёж")))
    assert [page.extract_text().strip() for page in pdf.pages] == lines
    assert (pdf.pages[0].mediabox.width, pdf.pages[0].mediabox.height) == (200, 100)
    assert pdf.metadata.title == "#Ёж"


def test_a_png_has_the_size_asked_for():
    assert struct.unpack(">II", to_png(page_with("x"), scale=3)[16:24]) == (600, 300)


def test_without_typst_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(MissingExtraError, match='"pdf" extra'):
        to_pdf([page_with("x")])
