"""Real browsers for tests. A test fails if any of its pages logs an error in Chromium."""

import os
import shutil

import pytest

from tests.browser.tabs import ChromiumTab, fresh_firefox_tab, marionette
from tests.web.serving import serving

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("LITERA_BROWSER") or next(
        filter(None, map(shutil.which, BROWSER_NAMES)), None
    )
    if path is None:
        pytest.skip("no browser: install Chromium, or name its program in LITERA_BROWSER")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        yield (chromium := driver.chromium.launch(executable_path=path))
        chromium.close()


@pytest.fixture
def console_errors():
    """What the pages logged. A test that expects an error takes it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, console_errors):
    """Opens a page with storage of its own. Takes Playwright's context options, and `phone`."""
    contexts = []

    def log(message):
        if message.type == "error":
            console_errors.append(message.text)

    def opened(phone=False, **options):
        context = browser.new_context(**{"locale": "en-US", **(PHONE if phone else {}), **options})
        contexts.append(context)
        context.on("console", log)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("no Firefox: install firefox-esr")
    with marionette(program, tmp_path_factory.mktemp("firefox")) as command:
        yield command


@pytest.fixture(params=["chromium", "firefox"])
def tab(request):
    """A `Tab` with empty storage. The test runs once in each browser."""
    if request.param == "firefox":
        return fresh_firefox_tab(request.getfixturevalue("firefox"))
    return ChromiumTab(request.getfixturevalue("open_page")())


@pytest.fixture(scope="package")
def server(browser):
    with serving() as (_, address):
        yield address


@pytest.fixture
def studio(open_page, server):
    """Opens a view of the studio. Takes the options of `open_page`."""
    from tests.browser.studio import PATIENCE_MS, expect

    expect.set_options(timeout=PATIENCE_MS)

    def opened(view, address=server, **options):
        page = open_page(**options)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{address}#{view}")
        return page

    return opened
