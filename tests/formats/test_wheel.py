"""Packs, curves and statistics that an earlier Litera saved open whole."""

import json
from pathlib import Path

from litera.wheel import Curve, WordStats, plan_pack, read_pack, repair_pack
from litera.wheel.audit import audit_pack

SAMPLES = Path(__file__).with_name("samples")
PACK = SAMPLES / "pack-1.jsonl"


def test_a_pack_is_written_back_as_it_was():
    records = list(map(json.loads, PACK.read_text().splitlines()))
    assert [level.to_json() for level in read_pack(PACK)] == records


def test_a_pack_is_extended_and_repaired_by_its_own_settings():
    extended = plan_pack(extend=PACK, count=2, seed=1)
    assert extended.gap == 20 and extended.levels[-1].settings == extended.levels[0].settings
    assert len(extended.levels[-1].words) == 6
    repair = repair_pack(extended.levels, [extended.levels[0].grid_words[0]], seed=1)
    assert repair.replaced == (1,) and len(repair.levels[0].words) == 2
    assert audit_pack(repair.levels).sound


def test_a_curve():
    curve = Curve.read(SAMPLES / "curve-1.toml")
    assert list(curve.stages) == read_pack(PACK)[0].settings["curve"]
    assert (curve.shape_at(3)["max_words"], curve.zipf_at(3)) == (4, 4)


def test_statistics():
    stats = WordStats.read(SAMPLES / "stats-1.txt")
    assert stats.games == 2 and stats.text() == (SAMPLES / "stats-1.txt").read_text()
