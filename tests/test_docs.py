"""Runs the examples of the README and of each page in docs/, a page in one folder.

A `pycon` block is a doctest. In a `sh` block, each `litera` command must succeed. A block with
`title="name"` is written to that file.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [
        (language, title, body)
        for language, title, body in blocks
        if title or language == "pycon" or (language == "sh" and "litera " in body)
    ]


def run_command(line, litera):
    words = shlex.split(line, comments=True)
    end = next((n for n, word in enumerate(words) if word in ("|", ">")), len(words))
    output = litera(*words[1:end]).out
    if words[end : end + 1] == [">"]:
        Path(words[end + 1]).write_text(output, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_examples_run(page, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, report = {}, []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for language, title, body in examples(page):
        if title:
            Path(title).write_text(body, encoding="utf-8")
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, None)
            runner.run(test, out=report.append, clear_globs=False)
            names = test.globs
            assert not report, "".join(report)
        else:
            for line in body.replace("\\\n", " ").splitlines():
                if line.startswith("litera "):
                    run_command(line, litera)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in LINK.findall(BLOCK.sub("", page.read_text(encoding="utf-8"))):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
