"""Other programs read these files, so what the samples hold may be added to, but not changed."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

from litera.wheel.audit import audit_pack
from litera.wheel.export import ExportSettings, save_export
from tests.wheel.audit.examples import STARE, TEAM, with_clues

SAMPLES = Path(__file__).with_name("samples")
LEVEL = replace(with_clues(STARE, "Look hard", "A drink", None), id="first", difficulty=12.5)


def read_json(path):
    return [json.loads(path.read_text(encoding="utf-8"))]


def read_csv(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(("kind", "read"), [("ipuz", read_json), ("csv", read_csv)])
def test_an_export_has_all_that_its_sample_has(tmp_path, kind, read):
    name = f"export-1.{kind}"
    save_export([LEVEL], tmp_path / name, ExportSettings(kind))
    for sample, written in zip(read(SAMPLES / name), read(tmp_path / name), strict=True):
        if kind == "ipuz":  # The sample's is the level's id, which two packs share.
            assert sample.pop("uniqueid") == written["litera:level"]["id"]
        assert written | sample == written


def test_an_audit_has_all_that_its_sample_has():
    [sample] = read_json(SAMPLES / "audit-1.json")
    written = audit_pack([LEVEL, replace(TEAM, id="first")]).to_json()
    assert written | sample == written
