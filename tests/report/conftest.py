import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic "
    "--no-first-run"
)
NO_CHROMIUM = "The report's browser tests were skipped: install chromium, and put it on PATH."
expect.set_options(timeout=30_000)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        # A quiet pytest lists its warnings, but not why it skipped.
        warnings.warn(NO_CHROMIUM, stacklevel=1)
        pytest.skip(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def visit(browser):
    """Opens a run's report. A script error, or a request for anything else, fails the test."""
    faults, pages = [], []

    def open_report(run, address="", **options):
        url = run.report().resolve().as_uri()
        address = address.removeprefix(url)
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(url + address)
        if options.get("java_script_enabled", True):
            expect(page.locator("#detail > *")).to_be_visible()
        return page

    yield open_report
    for page in pages:
        page.close()
    assert not faults
