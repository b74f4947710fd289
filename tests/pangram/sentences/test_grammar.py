"""Short sentences, each beside a twin with one fault. The verdicts are model-labelled.

The parser is given the words in no order, so it has to find their order and punctuation too.
"""

import re

import numpy as np
import pytest

from litera._native import Control
from litera._native.pangram import Machine
from litera._native.sentences import Covers, Effort, Puzzle, find_sentences
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, kernel_grammar
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.readings import Reader
from litera.pangram.grammar.vocabulary import UNUSABLE
from litera.pangram.sentences.writing import Node, written
from litera.words import Alphabet
from litera.words.language import language

PAIRS = [
    ("subject's gender", "Жена спала.", "Жена спал."),
    ("subject's number", "Волки спят.", "Волки спит."),
    ("subject's person", "Ты спишь?", "Ты сплю."),
    ("subject's case", "Повар устал.", "Повару устал."),
    ("a thing does not eat", "Внук съел кашу.", "Шкаф съел кашу."),
    ("a thing does not sleep", "Гость уснул.", "Гвоздь уснул."),
    ("object's case", "Девушка купила шубу.", "Девушка купила шубой."),
    ("animate accusative", "Жена будит мужа.", "Жена будит муж."),
    ("object of an intransitive", "Гость читал книгу.", "Гость спал книгу."),
    ("missing object", "Вор украл шубу.", "Вор украл."),
    ("governed dative", "Сын льстит отцу.", "Сын льстит отцом."),
    ("governed instrumental", "Купец владеет яхтой.", "Купец владеет яхту."),
    ("governed genitive", "Заяц боится волка.", "Заяц боится волку."),
    ("governed preposition", "Юнга мечтает о яхте.", "Юнга мечтает к яхте."),
    ("preposition's case", "Врач идёт к дому.", "Врач идёт к домом."),
    ("motion and place", "Гость въехал в город.", "Гость въехал в городе."),
    ("place and motion", "Волк жил в пещере.", "Волк жил в пещеру."),
    ("second locative", "Кот спит в саду.", "Кот спит в саде."),
    ("preposition alone", "Кот спит на крыше.", "Кот спит на."),
    ("form of a preposition", "Поэт думал об ужине.", "Поэт думал о ужине."),
    ("attribute's gender", "Злая крыса спит.", "Злое крыса спит."),
    ("attribute's number", "Хитрые воры спят.", "Хитрый воры спят."),
    ("attribute's case", "Жена купила новую шубу.", "Жена купила новой шубу."),
    ("attribute's animacy", "Я жду хитрого друга.", "Я жду хитрый друга."),
    ("determiner", "Твоя жена спит.", "Твоё жена спит."),
    ("genitive of an owner", "Вор украл шубу графа.", "Вор украл шубу графом."),
    ("counted noun", "Швея купила пять юбок.", "Швея купила пять юбкам."),
    ("gerund alone", "Съев кашу, внук уснул.", "Съев кашу, внук."),
    ("gerund's object", "Купив шубу, жена ушла.", "Купив шубе, жена ушла."),
    ("gerund of a lifeless subject", "Устав, гость уснул.", "Купив шубу, факел вспыхнул."),
    ("doubtful gerund", "Читая книгу, гость уснул.", "Ждя книгу, гость уснул."),
    ("participle's gender", "Гость, купивший шубу, ушёл.", "Гость, купившая шубу, ушёл."),
    ("participle's case", "Жена будит спящего мужа.", "Жена будит спящему мужа."),
    ("passive's gender", "Шуба украдена.", "Шуба украден."),
    ("copula's gender", "Шуба была украдена.", "Шуба было украдена."),
    ("short adjective's number", "Повар сыт.", "Повар сыты."),
    ("missing dative", "Страх чужд герою.", "Страх чужд."),
    ("comparison", "Волк хитрее зайца.", "Волк хитрее зайцем."),
    ("address's number", "Повар, вари кашу!", "Воры, вари кашу!"),
    ("address's case", "Друзья, купите хлеб!", "Друзьях, купите хлеб!"),
    ("a thing is not addressed", "Эй, кот, спи!", "Эй, шкаф, спи!"),
    ("negation's place", "Не буди мужа!", "Не мужа!"),
    ("list's case", "Жена купила сыр, кашу и хлеб.", "Жена купила хлеб и кашей."),
    ("joint subject's case", "Кот и пёс спят.", "Кот и псу спят."),
    ("hyphenated pair", "Кот-повар спит.", "Кот-поваром спит."),
    ("infinitive", "Внук хочет спать.", "Внук спит спать."),
    ("adverb's tense", "Гость вчера уехал.", "Гость вчера уедет."),
    ("conditional's tense", "Я бы уснул.", "Я бы усну."),
    ("purpose clause", "Жена молчит, чтобы муж спал.", "Жена молчит, чтобы муж спит."),
    ("reported clause", "Врач знает, что гость устал.", "Врач знает, будто."),
    ("two predicates", "Гость устал и уснул.", "Гость устал и уснула."),
    ("question", "Кто украл шубу?", "Кто украла шубу?"),
    ("no predicate", "Где твой шарф?", "Твой новый шарф."),
]
FAULTS = [fault for fault, _, _ in PAIRS]


@pytest.fixture(scope="module")
def arrange():
    """The cheapest sentence of a text's words with its cost, or None if they make none."""
    grammar = load_grammar(language("ru"))
    reader, machine = Reader(grammar, Alphabet.of("ru")), Machine(False, 1, 0)
    no_letters = Puzzle(0, np.empty(0, np.uint64), np.empty(0, np.int32), 0, 0, 0)
    covers = Covers(no_letters, 5, 5, 1000, machine, Control())

    def call(text):
        words, compiler = sorted(re.findall(r"\w+", text.lower())), Compiler(grammar)
        readings = [[r for r in reader.readings(w) if r.cost + r.rarity < UNUSABLE] for w in words]
        roles = [compiler.role((r.tags, r.cost + r.rarity) for r in each) for each in readings]
        if any(role == NO_ROLE for role, _ in roles):
            return None
        tables = compiler.tables()
        words_and_letters = [role for role, _ in roles], np.empty(0, np.int32), covers
        effort = Effort(1000, 10**9, [])
        found = find_sentences(
            kernel_grammar(grammar, tables), *words_and_letters, -1, effort, 1, Control()
        ).take_sentences()
        if not found:
            return None
        nodes = []
        for word, options, (row, head, rule) in zip(words, readings, found[0].tree, strict=True):
            fits = [r for r in options if compiler.row(r.tags) == tuple(tables.readings[row])]
            nodes.append(Node(word, fits[0], head, grammar.rules[rule]))
        writing = written(nodes, grammar)
        return writing and (writing[0], found[0].cost + sum(least for _, least in roles))

    return call


@pytest.mark.parametrize("text", [good for _, good, _ in PAIRS], ids=FAULTS)
def test_writes_a_grammatical_sentence_from_its_words(arrange, text):
    assert arrange(text)[0] == text


@pytest.mark.parametrize("text", [bad for *_, bad in PAIRS], ids=FAULTS)
def test_no_order_of_the_words_hides_a_fault(arrange, text):
    assert arrange(text) is None


@pytest.mark.parametrize(
    "texts",
    [
        ("Внук съел кашу.", "Внук съел шубу.", "Внук съел мечту."),
        ("Жена купила тёплую шубу.", "Жена купила безлюдную шубу."),
        ("Вор украл шубу графа.", "Вор украл шубу мечты."),
        ("Жена купила хлеб и кашу.", "Жена купила хлеб, кашу."),
    ],
)
def test_less_sense_costs_more(arrange, texts):
    costs = [arrange(text)[1] for text in texts]
    assert costs == sorted(set(costs))
