"""Whatever writes a level writes one that the schema describes, field by field."""

import json
from dataclasses import fields
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from litera.cli.main import run
from litera.wheel import Level
from litera.wheel.schema import level_schema
from tests.wheel.audit.examples import STARE

SCHEMA = level_schema()
STRICT = Draft202012Validator(
    SCHEMA | {"additionalProperties": False}, format_checker=Draft202012Validator.FORMAT_CHECKER
)
FILES = {
    "old.json": '[{"id": "a", "letters": ["ch", "o", "o"], "words": ["ocho"]}]',
    "clues.tsv": "tea\ta hot drink\nstare\tlook hard\n",
    "yes.txt": "ert\n",
}
COMMANDS = [
    "plan --count 4 --chapter 2 --start-date 2028-01-01 --seed 1 -o pack.jsonl",
    "plan --count 1 --extend pack.jsonl --seed 1",
    "plan --count 1 --lang ru --seed 1",
    "generate --previous yes.txt --seed 1",
    "make --letters TEARS --with stare --clues clues.tsv --seed 1",
    "edit pack.jsonl --level 2 --lock --seed 1",
    "edit pack.jsonl --level 2 --reroll --seed 1",
    "repair pack.jsonl --bonus-words yes.txt --seed 1",
    "import old.json",
]


def test_every_command_writes_levels_of_the_schema(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    seen = set()
    for command in COMMANDS:
        assert run(["wheel", *command.split(), "--json"]) == 0, command
        for level in map(json.loads, capsys.readouterr().out.splitlines()):
            STRICT.validate(level)
            seen.update(level)
    assert seen == set(SCHEMA["properties"])


def test_the_schema_is_sound_and_has_every_field_of_a_level(capsys):
    assert run(["wheel", "schema"]) == 0
    Draft202012Validator.check_schema(json.loads(capsys.readouterr().out))
    assert {each.name for each in fields(Level)} ^ set(SCHEMA["properties"]) == {"extra", "format"}


def test_the_first_releases_levels_fit():
    sample = Path(__file__).parents[1] / "formats/samples/pack-1.jsonl"
    for line in sample.read_text(encoding="utf-8").splitlines():
        Draft202012Validator(SCHEMA).validate(json.loads(line))


@pytest.mark.parametrize(
    "wrong", [{"letters": "[CH"}, {"rows": []}, {"words": ["TEA"]}, {"date": "May"}, {"chapter": 0}]
)
def test_a_misshapen_level_does_not_fit(wrong):
    assert not STRICT.is_valid(STARE.to_json() | wrong)
