import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import pytest

from litera.bag import design_bag
from litera.bag.play import simulate
from litera.checks import Between, Checked
from litera.cli.console import say
from litera.errors import CancelledError, InputError, SettingsError
from litera.messages import Message, Wording, caption, line_of, number
from litera.pangram.sentences.composing import compose
from litera.runs import Run
from litera.wheel import Generator
from litera.wheel.audit import audit_pack
from litera.wheel.export import export_pack
from litera.wheel.planning.plan import plan_pack
from litera.words import Alphabet, WordChoice, load_words

RUSSIAN = Wording("ru")


def test_each_reader_gets_its_own_names_for_settings():
    message = Message("advice", "Raise `max_rows`, or try `lang={lang}`.", lang="ru")
    assert message == "Raise `max_rows`, or try `lang='ru'`."
    assert say(message) == "Raise --max-rows, or try --lang ru."


def test_a_users_text_is_never_taken_for_a_template():
    text = "`min_words` {name} #|"
    assert say(caption("{text}: {count:# word|# words}", text=text, count=1)) == f"{text}: 1 word"


@pytest.mark.parametrize(
    ("count", "words"),
    [(21, "21 слово"), (3, "3 слова"), (11, "11 слов"), (1002, "1\xa0002 слова")],
)
def test_russian_has_its_plurals_and_numbers(count, words):
    letters = "бвгдзклмнпрст"
    listed = [a + b + c for a in letters for b in letters for c in letters][:count]
    [note] = load_words([*listed, "я я"], lang="ru").notes
    assert (
        RUSSIAN(note)
        == f"заданные слова: {words}; отброшено 1, например «я я»: оно содержит пробел."
    )


def test_numbers_and_language_names_follow_the_reader():
    assert RUSSIAN([number(1234.5, ",.1f"), number(0.25, ".0%")]) == ["1\xa0234,5", "25\xa0%"]
    assert RUSSIAN({"name": Alphabet.of("de").name}) == {"name": "немецкий алфавит"}


def test_an_error_keeps_its_code_and_details_in_another_place_and_process():
    error = InputError("is_folder", "{name} is a folder, not a file.", name=Path("a"))
    copy = pickle.loads(pickle.dumps(error.at(line_of("b.txt", 3)).at("c")))
    assert (type(copy), copy.code, copy.details["name"]) == (InputError, "is_folder", "a")
    assert str(copy) == "c: b.txt, line 3: a is a folder, not a file."
    assert RUSSIAN(copy.message) == "c: b.txt, строка 3: a — папка, а не файл."
    assert str(error) == "a is a folder, not a file."


def test_a_caller_can_raise_an_error_from_plain_text():
    error = CancelledError("Stop {now}")
    assert (str(error), error.args, error.code) == ("Stop {now}", ("Stop {now}",), "error")


@pytest.mark.parametrize(
    "args",
    [(), ("bad file", "x."), ("bad", "x.txt"), ("bad", 3, 4), ("a", "{'a':1}"), (KeyError(3),)],
)
def test_an_error_takes_any_exceptions_arguments(args):
    assert (InputError(*args).args, str(InputError(*args))) == (args, str(Exception(*args)))


def test_a_callers_own_error_keeps_its_own_code():
    class NotFoundError(InputError):
        message = property(lambda self: "own")

        def __init__(self):
            self.code = 404
            super().__init__("Not found.")

    assert (NotFoundError().code, NotFoundError().message) == (404, "own")


def test_a_refused_number_stays_a_number():
    with pytest.raises(SettingsError) as raised:
        Example(share=1.5)
    assert raised.value.details["value"] == 1.5
    assert RUSSIAN(raised.value.message).endswith("а не 1,5.")


def test_a_choice_of_many_words_has_a_short_repr():
    choice = WordChoice(words=["stone"] * 1000, yo="", drop_names=2)
    assert repr(choice) == "WordChoice(words=(" + "'stone', " * 6 + "...), drop_names=2)"


@dataclass(frozen=True, kw_only=True)
class Example(Checked):
    size: Annotated[int, Between(1, 9)] | None = None
    share: Annotated[float, Between(0, 1)] = 0.5
    kind: Literal["a", "b"] = "a"
    pairs: tuple[tuple[int, float], ...] = ()
    quiet: bool = False


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        *(("size", bad, "not_a_whole_number_in_range") for bad in (0, 1.5, True, "3")),
        *(("share", bad, "not_a_number_in_range") for bad in (float("nan"), 2, None)),
        ("kind", "c", "not_a_choice"),
        ("pairs", "ab", "not_a_list"),
        ("pairs", [(1,)], "wrong_length"),
        ("pairs", [(1.5, 2)], "wrong_type"),
        ("quiet", "no", "wrong_type"),
    ],
)
def test_a_setting_is_checked_by_its_annotation(field, value, code):
    with pytest.raises(SettingsError, match=f"`{field}`") as raised:
        Example(**{field: value})
    assert (raised.value.code, raised.value.details["field"]) == (code, field)


@pytest.mark.parametrize(
    "call", [Generator, plan_pack, audit_pack, export_pack, design_bag, simulate, compose]
)
@pytest.mark.parametrize("wrong", [{}, "csv"])
def test_settings_of_the_wrong_type_are_refused_before_any_work(call, wrong):
    with pytest.raises(SettingsError, match="`settings` takes a value of the type"):
        call([], settings=wrong)


def test_numpy_integers_are_whole_numbers():
    assert type(Example(size=np.int64(3), pairs=[(1, 2)]).size) is int


@pytest.mark.parametrize(
    "fields", [{"jobs": 1.5}, {"time_limit": "1"}, {"time_limit": 0}, {"progress": 1}]
)
def test_a_run_is_checked_at_once(fields):
    with pytest.raises(SettingsError) as raised:
        Run(**fields)
    assert raised.value.details["field"] in fields
