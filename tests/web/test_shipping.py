import json


def test_levels_are_imported_clued_and_exported_in_a_language(api):
    old = api.upload(json.dumps([{"letters": "ATE", "answers": ["tea", "eat"]}]), "old.json")
    imported = api.result("wheel/import", file=old, settings={"lang": "en"})
    assert 'Every level: "answers" is read as "words".' in imported["notes"]
    clues = api.upload("tea\ta hot drink\neat\thave a meal\n", "clues.tsv")
    clued = api.result("wheel/clues", pack=imported["pack"]["id"], clues=clues)
    settings = {"format": "html", "title": "Tea break", "lang": "it"}
    file = api.result("wheel/export", pack=clued["pack"]["id"], settings=settings)
    assert file["name"] == "Tea-break.html"
    assert all(part in api.download(file) for part in (b'<html lang="it">', b"a hot drink"))
    assert "letters" in api.get("/api/wheel/schema").json()["required"]
