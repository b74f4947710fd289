"""Running text, lists of played words, and GCG records."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.bag import design_bag, load_history, load_text
from litera.errors import InputError
from litera.files import Upload
from litera.words import Alphabet

ENGLISH = Alphabet.of("en")
GAME = """\
#character-encoding UTF-8
#player1 a A
#player2 b B
>a: ACEHRST 8D CHART +28 28
>b: ?EIORSU F7 b.SE +9 9
#note a comment
>a: AEINSTX 8D .....S +11 39
>b: IOQRUVW -QVW +0 9
>a: AEINTXZ D8 .ZX +40 79
>a: AEINTXZ -- -40 39
>b: IORU - +0 9
>a: AEINTXZ D8 (C)AT +5 44
>a: EINXZ (challenge) +5 49
>b: (EINXZ) +42 51
"""


def upload(text, name="file.txt", encoding="utf-8"):
    return Upload(name, text.encode(encoding))


def uses(lexicon):
    return dict(zip(lexicon.words, lexicon.weights, strict=True))


@given(st.text("abcXYZ \n-'.,7ж", max_size=300))
def test_every_letter_of_a_text_counts(text):
    text = "z" * 400 + text
    letters = Counter(char for char in text.upper() if char in ENGLISH.tiles)
    made = design_bag(text=load_text(upload(text), ENGLISH))
    assert made.bag.frequencies == pytest.approx(
        [letters[c] / letters.total() for c in ENGLISH.tiles]
    )


def test_a_text_tells_its_encoding_and_language():
    text = load_text(upload("Кот, кот и ещё кто-то. OK!", encoding="cp1251"), yo="fold")
    assert uses(text) == {"КОТ": 2, "И": 1, "ЕЩЕ": 1, "КТО": 1, "ТО": 1}
    for part in ("cp1251", "taken as Russian", "such as K O: 2 in all"):
        assert part in " ".join(text.notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("просто a текст", "Most letters of file.txt, such as т"),
        ("1 2", "no letters"),
        ("", "no letters"),
    ],
)
def test_a_text_of_other_letters_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        load_text(upload(text), ENGLISH)


def test_a_game_gives_the_words_that_stood_less_the_opening():
    assert uses(load_history([upload(GAME)])) == {"BASE": 1, "CHARTS": 1, "CAT": 1}
    assert uses(load_history([upload(GAME)], keep_openings=True))["CHART"] == 1


def test_folders_joined_games_and_lists_add_up(tmp_path):
    (tmp_path / "round 1").mkdir()
    (tmp_path / "round 1" / "one.GCG").write_text(GAME)
    (tmp_path / "two.gcg").write_text(GAME * 2)
    (tmp_path / "notes.txt").write_text("unrelated")
    history = load_history([tmp_path, upload("cat;10\nox;2\n"), upload("ox\nox\nqi\n")])
    assert uses(history) == {"BASE": 3, "CHARTS": 3, "CAT": 13, "OX": 4, "QI": 1}
    assert "3 in all" in history.notes[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME.replace("F7", "A1"), "line 5: 'b.SE' at A1 plays through an empty square"),
        (GAME.replace("b.SE", "bOSE"), "line 5: .* covers another letter"),
        (GAME.replace("F7 ", ""), "line 5: .* is not a GCG move"),
        (GAME.replace("b.SE", "b.ЖE"), "line 5: .*'Ж'"),
        (">a: ACEHRST 8D CHART +28 28", "no played words but opening ones"),
        ("cat 5\ndog -2\nox 7\n", "the count of DOG is negative"),
    ],
)
def test_a_bad_history_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        load_history([upload(text)], ENGLISH)


def test_a_folder_needs_games(tmp_path):
    with pytest.raises(InputError, match=r"has no \.gcg file"):
        load_history([tmp_path])


@given(st.integers(0, len(GAME)), st.integers(0, 20), st.text(">:.()-+ \n[]8DAж²", max_size=6))
def test_a_damaged_game_gives_words_or_a_message(start, cut, patch):
    try:
        history = load_history([upload(GAME[:start] + patch + GAME[start + cut :], "game.gcg")])
    except InputError:
        return
    assert all(history.words)
    assert design_bag(history=history).bag.size == 128
