import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic "
    "--no-first-run"
)
NO_CHROMIUM = "The report's browser tests were skipped: install chromium, and put it on PATH."
WINDOW = {"width": 1280, "height": 720}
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


@pytest.fixture(scope="module")
def spare_tabs():
    """A new tab costs as much as loading a report does, so plain ones are used again."""
    return []


@pytest.fixture
def visit(browser, spare_tabs):
    """Opens a run's report. A script error, or a request for anything else, fails the test."""
    faults, opened = [], []

    def open_report(run, address="", viewport=WINDOW, **options):
        url = run.report().resolve().as_uri()
        address = address.removeprefix(url)
        is_spare = spare_tabs and not options
        page = spare_tabs.pop() if is_spare else browser.new_page(offline=True, **options)
        page.set_viewport_size(viewport)
        listeners = {
            "pageerror": lambda error: faults.append(error),
            "console": lambda message: faults.append(message.text),
            "request": lambda sent: sent.url.startswith(url) or faults.append(sent.url),
        }
        opened.append((page, options, listeners))
        for event, listener in listeners.items():
            page.on(event, listener)
        page.goto(url + address)
        if options.get("java_script_enabled", True):
            expect(page.locator("#detail > *")).to_be_visible()
        return page

    yield open_report
    for page, options, listeners in opened:
        if options:
            page.close()
            continue
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        page.goto("about:blank")
        spare_tabs.append(page)
    assert not faults
