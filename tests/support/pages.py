"""Reads the report's page, as a person would."""

from playwright.sync_api import expect

MARKUP = '</script></title><img src=x onerror="window.ran=1"><!-- {{ 7*7 }} &amp; 雪'
PHONE = {"width": 360, "height": 700}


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
