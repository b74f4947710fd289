import pytest


@pytest.mark.parametrize(
    "command",
    [
        "words list --words FILE -o FILE",
        "words find cat -o FILE --forbidden FILE",
        "bag design --words FILE -o FILE",
        "bag design --method history --history FILE -o FILE",
        "bag simulate --save-words FILE --words FILE",
        "pangram compose --grammar FILE -o FILE",
    ],
)
def test_an_output_never_replaces_an_input(command, litera, tmp_path):
    (path := tmp_path / "mine.csv").write_text("cat\nice cream\n")
    words = [path if word == "FILE" else word for word in command.split()]
    assert "is also the input" in litera(*words, code=2).err
    assert path.read_text() == "cat\nice cream\n"
