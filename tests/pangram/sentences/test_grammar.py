"""Short sentences, each beside a twin with one fault. The verdicts are model-labelled.

The parser is given the words in no order, so it has to find their order and punctuation too.
"""

import re

import pytest

from litera.pangram import rank_words
from litera.pangram.grammar.compiler import NO_ROLE
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.vocabulary import vocabulary_of
from litera.pangram.sentences.arranging import Arranger
from litera.runs import Runner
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
    ("perfective gerund in -я", "Учтя совет, гость ушёл.", "Купя шубу, гость ушёл."),
    ("some of a measure", "Внук съел кучу груш.", "Внук съел куч груш."),
    ("some of what is counted", "Внук поел борща.", "Внук съел блюд."),
    ("out of, not off", "Вор вынул ключ из сумки.", "Вор вынул ключ с полки."),
    ("among several", "Кот спит меж домов.", "Кот спит меж дома."),
    ("a written unit", "Жена съела блин.", "Жена съела кбайт."),
    ("a crowd as the doer", "Толпа фей пьёт чай.", "Груда гаек пьёт чай."),
    ("what is counted is what is eaten", "Внук съел пять мух.", "Внук съел пять жён."),
    ("a people's name", "Пьющий повар спит.", "Пьющий цыган спит."),
    ("adverb's aspect", "Гость вдруг уснул.", "Гость вдруг спал."),
    ("в before фь", "Кот спит во фьорде.", "Кот спит в фьорде."),
    ("a title takes no hyphen", "Сэр повар спит.", "Сэр поваром спит."),
    ("a gerund that looks like another word", "Читая, гость уснул.", "Пища, гость уснул."),
    ("a stem without its л", "Повар сыпал соль.", "Повар сыпет соль."),
    ("a direction with no motion", "Повар нёс хрящ к пню.", "Повар сжёг хрящ к пню."),
    ("insult", "Вор уснул.", "Дурак уснул."),
    ("no predicate", "Где твой шарф?", "Твой новый шарф."),
]
FAULTS = [fault for fault, _, _ in PAIRS]


def arranging(style):
    """The cheapest sentence of a text's words with its cost, or None if they make none."""
    arranger = Arranger(load_grammar(language("ru"), style=style), Alphabet.of("ru"))

    def call(text):
        sentence = arranger.arrange(sorted(re.findall(r"\w+", text.lower())))
        return sentence and (sentence.text, sentence.cost)

    return call


@pytest.fixture(scope="module")
def arrange():
    return arranging("any")


@pytest.fixture(scope="module")
def tell():
    return arranging("story")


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
        ("Повар купил хлеб.", "Повар купил юфть."),
        ("Повар бьёт вора.", "Жук бьёт вора."),
        ("Жена купила хлеб, сыр, кашу.", "Жена купила хлеб, стул, кашу."),
        ("Жена купила хлеб и кашу.", "Жена купила хлеб, кашу."),
        (
            "Внук съел хлеб, сыр, кашу.",
            "Внук купил хлеб, стул, кашу.",
            "Внук съел хлеб, стул, кашу.",
        ),
        ("Съев мясо, кот уснул.", "Купив шубу, кот уснул."),
        ("Кот съел мясо, уснул.", "Кот съел мясо, купил шубу."),
        ("Граф-повар спит.", "Кот-повар спит."),
        ("Жена жнёт хвощ.", "Жена жнёт мяч."),
        ("Повар купил фарш щук.", "Повар купил фарш жён."),
        ("Жена шьёт флаг.", "Жена шьёт гвоздь."),
        ("Вор украл гвоздь феи.", "Вор украл гвоздь фей."),
    ],
)
def test_less_sense_costs_more(arrange, texts):
    costs = [arrange(text)[1] for text in texts]
    assert costs == sorted(set(costs))


@pytest.mark.parametrize(
    "text",
    [
        *("Повар, вари кашу!", "Кто украл шубу?", "Где твой шарф?", "Эх, гость уснул!"),
        *("Ты спишь?", "Жлоб уснул."),
    ],
)
def test_a_story_neither_addresses_asks_nor_exclaims(arrange, tell, text):
    assert arrange(text)
    assert tell(text) is None


@pytest.mark.parametrize("text", ["Съев кашу, внук уснул.", "Врач купил шприц.", "Я купил гроб."])
def test_a_story_is_a_statement_and_may_be_grim(tell, text):
    assert tell(text)[0] == text


def test_a_dash_keeps_the_comma_that_closes_a_clause(tell):
    text = "Я бужу внука, читающего книгу, — врач видел жену, купившую шубу."
    assert ", — " in tell(text)[0]


def test_a_story_would_rather_not_harm_people(tell):
    assert tell("Внук съел дочь.") is None
    assert tell("Повар бьёт вора.")[1] > tell("Повар бьёт мяч.")[1] + 3


def test_a_chain_of_genitives_costs_more_than_its_links(tell):
    bare, one, two = ("Вор украл шубу" + tail for tail in ("", " друга", " друга графа"))
    assert tell(two)[1] - tell(one)[1] > tell(one)[1] - tell(bare)[1]


@pytest.mark.parametrize(
    ("usual", "unused"),
    [("хвои", "хвой"), ("фьюжн", "фьюжны"), ("юлы", "юл"), ("фибры", "фибр"), ("дни", "днях")],
)
def test_a_form_that_nobody_uses_is_not_taken_from_the_list(usual, unused):
    dictionary = rank_words([usual, unused])
    roles = vocabulary_of(dictionary, load_grammar(language("ru")), Runner(None)).roles
    ranks = (dictionary.rank_of(dictionary.alphabet.encode(w.upper())) for w in (usual, unused))
    assert [roles[rank] != NO_ROLE for rank in ranks] == [True, False]
