def test_a_bag_is_shown_by_value(litera):
    out = litera("bag", "show", "scrabble-en").out
    assert out.startswith("scrabble-en: 98 tiles, 2 blanks, 187 points\n")
    assert "10 points: Q×1 Z×1" in out


def test_a_bag_is_converted(litera, tmp_path):
    litera(
        "bag",
        "show",
        "scrabble-ru",
        "--yo",
        "fold",
        "--format",
        "magpie",
        "-o",
        tmp_path / "ru.csv",
    )
    lines = litera("bag", "show", tmp_path / "ru.csv", "--format", "quackle").out.splitlines()
    assert (len(lines), lines[5]) == (33, "Е\tе\t1\t9\t1")
