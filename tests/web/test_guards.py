"""Whom the server answers, what it will read, and how much."""

import pytest

from litera.web.limits import LIMITS, MEGABYTE


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.mark.parametrize("host", ["127.0.0.1:8642", "localhost:9000", "LOCALHOST", "[::1]:8642"])
def test_its_own_names_are_answered(api, host):
    headers = {"host": host, "origin": f"http://{host}"}
    assert api.get("/api/info", headers=headers).status_code == 200


@pytest.mark.parametrize("host", ["site.test", "127.0.0.1.site.test", "localhost:80@site.test", ""])
@pytest.mark.parametrize("path", ["/", "/api/info", "/static/main.js", "/openapi.json"])
def test_a_foreign_host_is_refused(api, host, path):
    assert code_of(api.get(path, headers={"host": host})) == (403, "foreign_host")


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://site.test"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:9000"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_another_page_is_refused(api, headers):
    response = api.post("/api/bag/draw", json={"bag": "erudit"}, headers=headers)
    assert code_of(response) == (403, "foreign_origin")
    assert "access-control-allow-origin" not in response.headers


def test_a_link_on_another_site_may_lead_to_the_page(api):
    response = api.get("/", headers={"sec-fetch-site": "cross-site"})
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("words/inspect", lambda path: {"words": {"list": path}}),
        ("words/inspect", lambda path: {"words": {"file": path}}),
        ("words/inspect", lambda path: {"words": {"words": path}}),
        ("words/inspect", lambda path: {"words": {"forbidden": path}}),
        ("wheel/next", lambda path: {"previous": path}),
        ("wheel/levels", lambda path: {"pack": path}),
        ("wheel/plan", lambda path: {"settings": {"curve": path}}),
        ("bag/draw", lambda path: {"bag": path}),
        ("bag/design", lambda path: {"compare": path}),
        ("bag/simulate", lambda path: {"bags": [path]}),
        ("bag/simulate", lambda path: {"rules": path}),
        ("bag/tune", lambda path: {"bag": path}),
        ("pangram/compose", lambda path: {"grammar": path}),
    ],
)
def test_a_path_is_never_read(api, route, body, tmp_path):
    """The refusal is the same whether or not the file is there."""
    path = tmp_path / "bag.csv"
    without_file = api.problem(route, **body(str(path)))
    path.write_text("letter,count,value\nА,9,1\nБ,2,3\n", encoding="utf-8")
    assert api.problem(route, **body(str(path))) == without_file
    assert without_file["code"] == "bad_input"


def test_the_name_of_an_upload_leads_to_no_neighbour(api, tmp_path):
    (tmp_path / "en.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    words = {"file": api.upload("2\ncat/S\ndog/S\n", str(tmp_path / "en.dic"))}
    assert api.result("words/inspect", words=words)["sample"] == ["CAT", "DOG"]


@pytest.mark.parametrize(
    "path",
    ["/static/%2e%2e/app.py", "/player/__init__.py", "/static/%2e%2e/%2e%2e/render/report.css"],
)
def test_only_the_pages_files_are_served(api, path):
    assert code_of(api.get(path)) == (404, "not_found")


def test_an_upload_comes_back_only_as_an_attachment(api):
    response = api.get(f"/api/files/{api.upload('<script>1</script>', 'страница.html')}")
    assert response.content == b"<script>1</script>"
    assert response.headers["content-type"] == "application/octet-stream"
    assert response.headers["content-disposition"].startswith("attachment; filename*=UTF-8''%D1%81")


@pytest.mark.parametrize("in_chunks", [False, True])
def test_an_upload_has_a_limit(api, limit, in_chunks):
    limit(upload_bytes=2 * MEGABYTE)

    def send(size):
        content = iter([b"a" * size]) if in_chunks else b"a" * size
        return api.post("/api/files?name=big.txt", content=content)

    assert send(2 * MEGABYTE).json()["size"] == 2 * MEGABYTE
    refused = send(2 * MEGABYTE + 1)
    assert code_of(refused) == (413, "over_limit")
    assert refused.json()["error"]["message"] == "What was sent is over the limit of 2 MB."


def test_a_request_has_a_limit(api):
    response = api.post("/api/words/why", json={"word": "a" * LIMITS.json_bytes})
    assert code_of(response) == (413, "over_limit")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("words/why", {"word": "a" * (LIMITS.text_length + 1)}),
        ("wheel/next", {"previous": ["a"] * (LIMITS.listed_words + 1)}),
        ("wheel/plan", {"count": LIMITS.levels + 1}),
        ("bag/draw", {"bag": "erudit", "count": LIMITS.draw + 1}),
        ("bag/simulate", {"settings": {"games": LIMITS.games + 1}}),
        ("bag/simulate", {"bags": ["erudit"] * (LIMITS.bags + 1)}),
        ("bag/tune", {"settings": {"games": LIMITS.games + 1}}),
        ("pangram/compose", {"limit": LIMITS.results + 1}),
        ("pangram/suggest", {"constraints": {"without": ["а"] * (LIMITS.listed_words + 1)}}),
    ],
)
def test_parameters_have_limits(api, route, body):
    assert code_of(api.post(f"/api/{route}", json=body)) == (422, "over_limit")


def test_the_file_used_longest_ago_makes_room(api, limit):
    limit(kept_files=2)
    first, second = api.upload("one"), api.upload("two")
    api.get(f"/api/files/{first}")
    api.upload("three")
    assert api.get(f"/api/files/{first}").text == "one"
    assert code_of(api.get(f"/api/files/{second}")) == (404, "unknown_file")
    assert api.upload("two") == second
