import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from litera.errors import InputError, LiteraError
from litera.messages import Wording
from litera.pangram import Composing, Constraints, compose
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.model import plain_spelling
from litera.words.language import language

SAMPLE = Path(__file__).parents[2] / "formats" / "samples" / "grammar-1.toml"
RULE = 'format = 1\n[[rule]]\nname = "mine"\nhead = "NOUN"\ndependent = "NOUN"\n'


def best(russian, words, grammar=None):
    settings = Composing(grammar=grammar, style="any")
    return compose(russian, Constraints(with_words=words), settings).sentences[0]


def test_a_file_of_format_1_adds_to_the_grammar(russian):
    words = "злой гад прячь кэш в буфет южных съёмщиц"
    assert best(russian, words, SAMPLE).text == "Злой гад, прячь южных съёмщиц в буфет — кэш!"
    assert "—" not in best(russian, words).text
    assert best(russian, "дог флэшку").parse
    assert "в таз" not in best(russian, "дог флэшку", SAMPLE).text.lower()


def test_a_rule_with_a_known_name_takes_its_place(russian, tmp_path):
    path = tmp_path / "grammar.toml"
    rule = 'name = "command"\ndependent = "VERB impr"\ndependent_may = "address"'
    path.write_text(f"format = 1\n[[rule]]\n{rule}", encoding="utf-8")
    assert best(russian, "гад буфет", path).text == "Злой гад, прячь кэш южных съёмщиц в буфет."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("format = 2", "format"),
        ("format = 1\nrules = 1", "'rules' is not one of the keys"),
        ('format = 1\nnever = ["("]', "not a regular expression"),
        ("format = 1\nflags = 3", "flags must be text"),
        ('format = 1\n[sense]\nadd = "food"', "starts with the line [[sense]]"),
        ('format = 1\n[[sense]]\nadd = "food"', "sense 1: it has neither lemmas nor words"),
        ('format = 1\n[[mark]]\nadd = "fod"', "mark 1: no tag is called 'fod' (food is)"),
        ('format = 1\n[scales]\nkind = "food"', "food is declared twice"),
        (RULE + "cost = -1", "a cost is a number from 0 to 20"),
        (RULE + "cost = nan", "a cost is a number"),
        (RULE + 'match = "case=kind"', "case and kind are not on one scale"),
        (RULE + 'before = "?"', "before and after"),
        (RULE + "".join(RULE[10:].replace("mine", str(n)) for n in range(256)), "256 rules"),
        (RULE + 'style = "poem"', "style is story or any"),
        ('format = 1\n[[mark]]\nspelled = "("', "not a regular expression"),
    ],
    ids=range(16),
)
def test_a_fault_is_named_with_its_file(tmp_path, text, message):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(message)) as raised:
        load_grammar(language("ru"), path)
    assert "mine.toml" in str(raised.value)
    assert re.search(r"mine\.toml.*[а-я]{3}", Wording("ru")(raised.value.message))


def test_damaged_files_work_or_are_refused(russian, tmp_path):
    rng, path, worked = random.Random(1), tmp_path / "damaged.toml", 0
    pieces = re.findall(r'"[^"]*"|\w+|.', SAMPLE.read_text(encoding="utf-8"), re.DOTALL)
    values = [
        '""',
        '"!"',
        '"|"',
        '"a:b,"',
        '"kind"',
        '"needs:close"',
        "[]",
        "{}",
        "[[1]]",
        "1e99",
        "-7",
        "true",
    ]
    for _ in range(50):
        damaged = list(pieces)
        place = rng.choice([n + 2 for n, piece in enumerate(pieces) if piece == "="])
        damaged[rng.choice([place, place, rng.randrange(len(pieces))])] = rng.choice(
            values + pieces
        )
        path.write_text("".join(damaged), encoding="utf-8")
        with suppress(LiteraError):
            worked += bool(best(russian, "злой гад прячь кэш", path))
    assert 0 < worked < 50


def test_every_listed_lemma_is_one_of_the_morphologys():
    grammar = load_grammar(language("ru"))

    def is_lemma(word):
        lemmas = [each.normal_form for each in grammar.analyzer.parse(word) if each.is_known]
        return word in [plain_spelling(lemma, grammar.language) for lemma in lemmas]

    assert [w for w in {*grammar.senses.by_lemma, *grammar.marks.by_lemma} if not is_lemma(w)] == []
