import re
import subprocess
import sys
from typing import get_args

import pytest

from litera.messages import LANGUAGES_FOLDER
from litera.words import Alphabet
from litera.words.language import language_codes, languages
from litera.words.reader.headings import Heading

PACKAGE = LANGUAGES_FOLDER.parent
# One names the language of the source, and the other each job's default.
# The language of the templates, the default one, and the default of what was stored before.
MAY_NAME_ONE = {"messages.py", "words/language.py", "web/static/core/migration.js"}


@pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
def test_a_languages_facts_are_in_its_own_letters(language):
    alphabet = Alphabet.of(language.code)
    facts = [language.one_letter_words, language.signs, language.syllabic, *language.alike]
    assert set("".join(facts)) | alphabet.vowels <= set(alphabet.tiles)
    assert set(language.headings) <= set(get_args(Heading))
    assert all(listed.lang == language.code for listed in language.lists)


def test_no_code_outside_a_languages_folder_names_it():
    codes = "|".join(language_codes())
    # `h("tr")` makes a table's row.
    naming = re.compile(rf"""(?<!\bh\()["']({codes})["']|languages[./]({codes})\b""")
    found = []
    for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]:
        name = path.relative_to(PACKAGE).as_posix()
        if LANGUAGES_FOLDER not in path.parents and name not in MAY_NAME_ONE:
            code = re.sub(r'""".*?"""|/\*.*?\*/', "", path.read_text("utf-8"), flags=re.DOTALL)
            # An example in a message is text, not a test.
            lines = [line for line in code.splitlines() if '{{"lang"' not in line]
            found += [f"{path.name}: {line.strip()}" for line in lines if naming.search(line)]
    assert found == []


def test_every_list_has_a_credit():
    assert all("wordfreq" in listed.credit for each in languages() for listed in each.lists)


def test_naming_the_lists_reads_no_data():
    code = "import sys, litera.words.builtin as b; b.builtin_lists(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "litera.languages.lemmatized" in loaded
    assert {"simplemma", "wordfreq", "numpy", "pymorphy3"}.isdisjoint(loaded)
