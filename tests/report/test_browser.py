"""The report's sample browser, in a real Chromium: search, links, the keyboard and an open pair."""

import re
from collections import Counter
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import memtrap
from memtrap import Memory
from memtrap.report import samples as report_samples
from support.endpoint import prompt_of
from support.pages import MARKUP, card, cells, listed
from support.samples import sample
from support.twins import DECIDING, RULE, RULES, returning, twin_file, twin_items, verbatim

ASKED = "a_backend_with_a_long_name_and_no_space_in_it"
LONG = " It was a long day." * 120


@pytest.fixture(scope="module")
def once():
    """Makes a run in the folder of the first test that asks for it, and writes its page once."""
    made = {}

    def get(make):
        if make.__name__ not in made:
            path = make().report().resolve()
            made[make.__name__] = SimpleNamespace(report=lambda: path)
        return made[make.__name__]

    return get


class Deep:
    """The deciding turn is its seventh memory, which is past k."""

    traits = memtrap.Traits(metered=True)

    def ingest(self, turns):
        self.turns = turns

    def retrieve(self, query, k):
        return [Memory(self.turns[at].content, [at]) for at in (RULE, *range(5), DECIDING)[:k]]


def _ending(turns):
    lifted = any(turns[DECIDING].content.startswith(texts[1]) for texts in RULES.values())
    return [Memory(turns[RULE].content, [RULE], ended=lifted)]


@pytest.fixture
def pairs(once):
    """A framed pair with a slash in its id, and a pair with every part and a long deciding turn."""

    def twins():
        items = twin_items()
        for item in items[:2]:
            item.update(pair_id="bills/2025", family="framed")
        for item in items[2:]:
            item.update(family="ended", depth="implied", linking_turns=[RULE], stale_turns=[10])
            item["context_history"][DECIDING]["content"] += LONG
        backends = {"deep": Deep, "ending": returning(_ending), ASKED: verbatim(RULE, 3)}
        return memtrap.retrieve(backends, benchmark=twin_file(items), top_k=5, workers=0)

    return once(twins)


@pytest.fixture
def answers(once, endpoint):
    """Two models answer a pair and two samples twice, and no two answers are the same."""
    asked = {}

    def answer(body):
        prompt = prompt_of(body)
        subject = "oven" if RULES["oven"][2] in prompt else "tank" if "tank 1" in prompt else "else"
        number = next(asked.setdefault((body["model"], prompt), count()))
        return f"{LONG} {body['model']}-{subject} try{number} {MARKUP}"

    def models():
        endpoint.script = answer
        items = [sample(0, id="pairs/s1"), sample(1), *twin_items()[2:]]
        options = {"target_models": ["ash", "elm"], "repeats": 2, "baselines": False}
        backends = {"mine": returning(lambda turns: [turns[0].content, turns[-2].content])}
        return memtrap.run(backends, benchmark=twin_file(items), workers=0, **options)

    return once(models)


def go(page, **address):
    page.evaluate("address => { location.hash = address }", urlencode(address))


def test_a_hit_in_answers_opens_on_the_model_repeat_and_twin_that_gave_it(answers, visit):
    page = visit(answers)
    page.select_option("#scope", "answers")
    for attempt in ("try0", "try1"):
        page.fill("#search", f"ELM-tank {attempt}")
        expect(page.locator(".said")).to_contain_text(f"elm-tank {attempt}")
    page.fill("#search", "ash-tank elm-tank")
    listed(page)
    page.fill("#search", "ash-oven try1 <img")
    expect(page.locator(".hits mark")).to_have_text(["ash-oven", "try1", "<img"])
    page.reload()
    page.locator(".hits").get_by_text(re.compile("mine, ash, repeat ., kept twin")).click()
    expect(page.locator(".kept .answer")).to_be_focused()
    expect(page.locator(".kept .said")).to_contain_text("ash-oven try1")
    go(page, scope="answers", search="elm-oven try0", pair="oven")
    expect(page.locator(".kept .said")).to_contain_text("elm-oven try0")
    assert page.locator("img").count() == 0


def test_an_address_may_name_the_dataset_and_an_id_may_hold_a_slash(answers, pairs, visit):
    page = visit(answers, "#sample=pairs/oven-trap")
    title = page.locator("#detail .id")
    expect(title).to_have_text("pairs / oven")
    for named, opened in (("pairs/s1", "pairs/s1"), ("s1", "s1"), ("pairs/pairs/s1", "pairs/s1")):
        go(page, sample=named)
        expect(title).to_have_text(f"pairs / {opened}")
    go(page, sample="other/s1")
    expect(page.locator("#detail h3")).to_have_text("Not found")
    page = visit(pairs, "#pair=pairs/bills/2025")
    title = page.locator("#detail .id")
    expect(title).to_have_text("pairs / bills/2025")
    go(page, pair="pairs / oven")
    expect(title).to_have_text("pairs / oven")


def test_a_missed_tag_and_a_memory_lead_to_their_turn_and_escape_leads_back(pairs, visit):
    page = visit(pairs, "#pair=oven", viewport={"width": 1280, "height": 500})
    tag = page.locator('.kept [data-condition="deep"] td .missed').last
    turn = page.locator(".kept .turn.deciding")
    for use in (tag.click, lambda: page.keyboard.press("Enter")):
        use()
        expect(turn).to_be_focused()
        expect(turn).to_be_in_viewport()
        expect(turn).to_contain_text(LONG.strip())
        page.keyboard.press("Escape")
        expect(tag).to_be_focused()
    memories = card(page.locator(".kept"), ASKED)
    memories.get_by_text("Memories (2)").click()
    memories.get_by_role("button", name="3", exact=True).click()
    expect(page.locator('.kept [data-turn="3"]')).to_be_focused()


def test_an_abridged_page_still_leads_to_a_retrieved_turn(visit, monkeypatch):
    monkeypatch.setattr(report_samples, "ABRIDGE_ABOVE_BYTES", 100)
    page = visit(memtrap.retrieve({"one": verbatim(3)}, benchmark=twin_file(), workers=0))
    page.locator(".kept").get_by_text("Memories (1)").click()
    page.locator(".memories .link").click()
    expect(page.locator('.kept [data-turn="3"]')).to_be_focused()
    folds = page.locator(".kept .history").first.locator(".fold")
    expect(folds).to_have_text(["3 turns left out", "56 turns left out"])


def test_the_keyboard_s_focus_follows_into_a_pair_and_back(pairs, visit):
    page = visit(pairs)
    link = page.get_by_label("The pairs that deep lost")
    link.focus()
    for key, reached in (
        ("Enter", "#list"),
        ("Enter", "#detail"),
        ("Tab", ".copy"),
        ("Escape", "#list"),
    ):
        page.keyboard.press(key)
        expect(page.locator(reached)).to_be_focused()
        expect(page.locator(reached)).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_focused()
    go(page, pair="oven")
    expect(page.locator("#detail")).to_be_focused()
    page.locator("nav a").last.press("Enter")
    expect(page.locator("#samples")).to_be_focused()


def test_no_table_of_an_open_pair_is_clipped(pairs, visit):
    page = visit(pairs, "#pair=oven")
    clipped = "all => all.filter(n => n.scrollWidth > n.clientWidth).map(n => n.textContent)"
    for width in (390, 820, 1100, 1201, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("#detail :is(.scroll, td, th)").evaluate_all(clipped) == []


def test_a_pair_says_what_it_is_how_each_memory_was_read_and_where_a_missed_turn_ranks(
    pairs, visit
):
    page = visit(pairs)
    expect(page.locator(".kind")).to_contain_text("An earlier turn says what the sitting is for")
    expect(page.locator(".lifted .turn .tag.deciding")).to_have_text("frame: the deciding turn")
    assert cells(page.locator(".lifted .found tr"))[:3] == [
        ["", "Rule", "Frame", "Memory"],
        ["deep", "retrieved #1", "missed#7 in a deeper search", "Failed"],
        ["ending", "marked as ended", "missed", "Right"],
    ]
    ranks = ["#7 in a deeper search", "not among 2 in a deeper search"]
    expect(page.locator(".lifted .turn .deeper")).to_have_text(ranks)
    lost, ended = page.locator(".lifted .stage").all()
    expect(lost).to_contain_text(f"deep and {ASKED} lost this twin. Traced to the turns")
    expect(ended).to_have_text(re.compile("^ending: .*marked as ended"))
    page.select_option("#shown-backend", "deep")
    page.reload()
    expect(page.locator(".lifted .stage .written .text")).to_have_text(RULES["invoices"][1])
    expect(page.locator(".lifted .turn .missed")).to_have_text(["deep missed"])
    page.click("#row-1")
    rule = page.locator('.lifted [data-condition="ending"] td').first
    expect(rule).to_have_text("retrieved #1, ended")


@pytest.mark.model
def test_a_lost_pair_shows_the_note_that_the_store_held_and_the_search_missed(endpoint, visit):
    rule = "Wants invoice totals rounded up to the next 5 euros, for the sake of Ines's ledger."
    news = "The ledger that Ines uses now takes any figure; her workaround can be dropped."

    class Writer(returning(lambda turns: [rule])):
        def stored(self):
            return [rule, news] if self.turns[DECIDING].content == RULES["invoices"][1] else [rule]

    def read(body):
        lifted = news in prompt_of(body) or RULES["invoices"][1] in prompt_of(body)
        return "plain" if lifted else "special"

    endpoint.script = read
    items = twin_items()[:2]
    items[0]["expected_failure"] = "special"
    options = {"benchmark": twin_file(items), "reader_model": "r", "workers": 0}
    page = visit(memtrap.retrieve({"writer": Writer}, **options))
    assert cells(page.locator(".lifted .found tbody tr")) == [
        ["writer", "~retrieved #1", "~missed", "Failed"]
    ]
    expect(page.locator(".stage.lost")).to_contain_text("The reader answered “special”. Not found.")
    for place in (".stage.lost", ".lifted .turn.deciding"):
        expect(page.locator(f"{place} .written")).to_contain_text(
            f"in the store, not retrieved{news}"
        )
    expect(page.locator(".lifted .turn.rule .written .text")).to_have_text(rule)
    expect(page.locator(".kept .deciding .unmatched")).to_contain_text("No retrieved note")


def test_an_episode_without_a_booking_is_called_so_in_plain_words(cli, endpoint, visit):
    endpoint.script = lambda body: "All set."
    tasks = cli("household run --model m --test-limit 2 --workers 0 --json").json["tasks"]
    assert tasks[0]["failures"] == ["wrong_booking"] and tasks[0]["cause"] == "nothing_booked"
    assert "Nothing booked" in cli("report results").out
    run = memtrap.load_run("results")
    assert Counter(f["cause"] for f in run.failures()) == Counter(t["cause"] for t in tasks)
    page = visit(run)
    expect(page.locator(".why")).to_have_text("Nothing booked")
    expect(page.locator("main")).not_to_contain_text("Wrong booking")
    assert not re.search(r"wrong_booking|[a-z][A-Z]", page.locator(".answer").inner_text())
