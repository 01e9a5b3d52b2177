"""Reads the report's page, as a person would."""

from playwright.sync_api import expect

MARKUP = '</script></title><img src=x onerror="window.ran=1"><!-- {{ 7*7 }} &amp; 雪'
PHONE = {"width": 360, "height": 700}
_CLIPPED = """all => all.filter(n => n.scrollWidth > n.clientWidth
    || n.getBoundingClientRect().right > innerWidth).map(n => n.ariaLabel)"""


def card(page, condition):
    return page.locator(f'.answer[data-condition="{condition}"]')


def listed(page, *ids):
    expect(page.locator("#list small")).to_have_text(list(ids))


def shares_at(page, dots, plot):
    """Reads dots off the plot's grid, as a person would: (across, up) in 0..1."""
    lines = [line.evaluate("l => l.getBBox().y") for line in page.locator(f"{plot} .grid").all()]
    first = page.locator(f"{plot} .grid").first
    left, right = (float(first.get_attribute(name)) for name in ("x1", "x2"))
    top, bottom = min(lines), max(lines)
    places = [[float(d.get_attribute(a)) for a in ("cx", "cy")] for d in page.locator(dots).all()]
    return [
        (round((x - left) / (right - left), 2), round((bottom - y) / (bottom - top), 2))
        for x, y in places
    ]


def cells(rows):
    return [
        [" ".join(text.split()) for text in row.locator("th, td").all_text_contents()]
        for row in rows.all()
    ]


def overflowing(page, selector):
    """The texts of those that reach past the window's edge."""
    return page.locator(selector).evaluate_all(
        "all => all.filter(n => n.getBoundingClientRect().right > innerWidth)"
        ".map(n => n.textContent)"
    )


def assert_fits(page):
    """No table of figures is clipped on a laptop, and a phone does not scroll sideways."""
    page.locator("details:not(#samples *)").evaluate_all("all => all.map(n => n.open = true)")
    for width in (1100, 1160, 1220, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator(".scroll:not(#samples *)").evaluate_all(_CLIPPED) == [], width
    page.set_viewport_size(PHONE)
    assert not overflowing(page, "nav a, .stacks td, .stacks th, .picker select, .cures dd")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
