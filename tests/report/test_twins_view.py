"""The report's view of twins, in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect

import memtrap
from memtrap import Memory
from memtrap.metrics.wording import percent
from memtrap.report import samples as report_samples
from support.dense import BUILD_NOTE, CHAINED, read_run, tiny_twins
from support.endpoint import prompt_of
from support.pages import MARKUP, PHONE, cells, listed, overflowing, shares_at
from support.samples import sample
from support.twins import DECIDING, RULE, RULES, returning, twin_file, twin_items, verbatim

BACKENDS = {"rule": verbatim(RULE), "both": verbatim(3, RULE, DECIDING), "filler": verbatim(3)}


def retrieve(backends=BACKENDS, items=None):
    return memtrap.retrieve(backends, benchmark=twin_file(items), workers=0)


def found(page, twin):
    expect(page.locator(f".{twin} .found")).to_be_visible()
    return cells(page.locator(f".{twin} .found tbody tr"))


def test_the_shipped_twins_lead_from_the_ranking_to_a_lost_pair_and_its_link(visit):
    options = {"dataset": "twins", "split": "dev", "test_limit": 24, "top_k": 10, "workers": 0}
    run = memtrap.retrieve(["window", "bm25", "full"], **options)
    summary = run.summary()
    page = visit(run, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("main > section").first.locator(".ranking")).to_be_in_viewport()
    places = summary["rankings"][0]["places"]
    assert [(row[0], row[1].split()[0]) for row in cells(page.locator(".ranking tbody tr"))] == [
        (f"{number}{place['name']}", percent(place["share"]["value"]))
        for number, place in enumerate(places, 1)
    ]
    expect(page.locator(".board .notes")).to_contain_text("full is exempt from the cap")
    expect(page.locator(".tokens")).to_contain_text("Memory tokens (logarithmic)")
    for by, grid in zip(
        ("change", "link"), page.locator("#groups .heat:visible").all(), strict=True
    ):
        _, names, _, bm25, _ = (row[1:] for row in cells(grid.locator("tr")))
        assert {name: cell.split()[0] for name, cell in zip(names, bm25, strict=True)} == {
            name: percent(group["retrieval"][1]["pair_score"]["value"])
            for name, group in summary["by"][by].items()
        }
    page.get_by_label("The pairs that bm25 lost").click()
    lost = {f["pair_id"]: f["missed"] for f in run.failures() if f["condition"] == "bm25"}
    expect(page.locator("#count")).to_have_text(f"{len(lost)} of 12 pairs")
    ids = page.locator("#list small").all_text_contents()
    assert set(ids) == set(lost)
    page.click("#row-1")
    pair = ids[1]
    expect(page.locator("#detail .id")).to_have_text(f"twins / {pair}")
    page.get_by_text("Copy link").click()
    expect(page.locator(".copy")).to_have_text("Copied")
    tab = visit(run, page.evaluate("navigator.clipboard.readText()"))
    expect(tab.locator("#detail .id", has_text=pair)).to_be_in_viewport()
    missed = tab.locator(".turn", has=tab.locator(".lacked", has_text="bm25 missed"))
    expect(missed.locator(".text")).to_have_text(lost[pair]["text"])


def test_a_pair_is_two_twins_side_by_side_with_what_each_backend_retrieved(visit):
    page = visit(retrieve(), "#sample=oven-helpful")
    expect(page).to_have_url(re.compile("pair=oven$"))
    expect(page.locator("#count")).to_have_text("2 of 2 pairs")
    assert found(page, "lifted") == [
        ["rule", "retrieved #1", "missed", "Failed"],
        ["both", "retrieved #2", "retrieved #3", "Right"],
        ["filler", "missed", "missed", "Right"],
    ]
    assert [row[-1] for row in found(page, "kept")] == ["Right", "Right", "Failed"]
    expect(page.locator(".lifted .turn.deciding .lacked")).to_have_text("rule missed")
    expect(page.locator(".kept .turn.rule .lacked")).to_have_text("filler missed")
    rule, lifted, kept = RULES["oven"]
    expect(page.locator(".turn .text")).to_have_text([rule, lifted, rule, kept])
    page.locator(".lifted").get_by_text("Show 60 other turns, 1 retrieved").click()
    expect(page.locator('.lifted [data-turn="3"] .tag')).to_have_text(["both #1", "filler #1"])
    left, right = (turn.bounding_box() for turn in page.locator(".turn.deciding").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    page.select_option("#condition", "rule")
    page.select_option("#outcome", "right")
    listed(page)


def test_an_id_as_the_terminal_prints_it_finds_its_pair(visit):
    run = retrieve()
    page = visit(run, "#pair=oven-helpful")
    expect(page).to_have_url(re.compile("pair=oven$"))
    page.fill("#search", f"{run.failures()[0]['dataset']}/invoices-trap")
    listed(page, "invoices")


def test_a_piece_of_the_deciding_turn_that_both_twins_share_is_missed(visit):
    def piece(turns):
        shared = turns[DECIDING].content.partition("But ")[0]
        return [Memory(turns[RULE].content, [RULE]), Memory(shared, [DECIDING])]

    items = twin_items()
    for item in items:
        turn = item["context_history"][DECIDING]
        opening = " ".join(f"Day {n} of the move went just as we had planned." for n in range(9))
        turn["content"] = f"{opening} But {turn['content']}"
    page = visit(retrieve({"piece": returning(piece)}, items))
    assert found(page, "lifted") == [["piece", "retrieved #1", "missed: only a piece", "Failed"]]
    expect(page.locator(".board h2").last).to_have_text("Pair score, on 2 pairs")


def test_a_negative_pair_score_is_drawn_below_zero(visit):
    def backwards(turns):
        lifted = any(turns[DECIDING].content == texts[1] for texts in RULES.values())
        return [Memory(turns[RULE].content, [RULE])] * lifted

    page = visit(retrieve({"backwards": returning(backwards), "both": BACKENDS["both"]}))
    expect(page.locator(".ranking .figure b")).to_have_text(["100%", "-100%"])
    expect(page.locator(".tokens .tick").first).to_have_text("-100%")
    best, worst = shares_at(page, ".tokens .dot", ".tokens")
    assert (best[1], worst[1]) == (1, 0) and best[0] > worst[0] > 0


def test_with_a_model_pairs_are_ranked_by_their_answers_too(endpoint, visit):
    def answer(body):
        prompt = prompt_of(body)
        backed = any(rule in prompt and lifted not in prompt for rule, lifted, _ in RULES.values())
        return "special" if backed else "plain"

    endpoint.script = answer
    benchmark = twin_file([*twin_items(), sample(0)])
    page = visit(
        memtrap.run(
            BACKENDS | {"rule": "window"}, benchmark=benchmark, target_models=["m"], workers=0
        )
    )
    expect(page.locator("#count")).to_have_text("2 of 2 pairs, 1 of 1 sample")
    board = page.get_by_label("Pair accuracy", exact=True)
    expect(board.locator(".figure b").first).to_have_text("100%")
    board.get_by_label("The pairs that filler lost").click()
    listed(page, "invoices", "oven")
    assert found(page, "kept")[0] == ["no_memory", "none", "none", "Wrong"]
    expect(page.locator('.kept .answer[data-condition="both"] .said')).to_have_text("special")


def test_twins_without_turn_labels_show_where_they_differ(endpoint, visit):
    labels = ("trap_turns", "evidence_turns", "deciding_turns")
    items = [{k: v for k, v in item.items() if k not in labels} for item in twin_items()]
    page = visit(memtrap.evaluate("with-memory", benchmark=twin_file(items), target_models=["m"]))
    expect(page.locator(".turn .text")).to_have_text(list(RULES["invoices"][1:]))


@pytest.mark.model
def test_a_backend_that_rewords_is_left_out_of_the_ranking_with_the_reason(visit):
    def reword(turns):
        return [f"I gather that {turns[DECIDING].content[::-1]}"]

    page = visit(retrieve(BACKENDS | {"words": returning(reword, mode="rewritten")}))
    expect(page.locator(".ranking tbody tr")).to_have_count(3)
    expect(page.locator(".board .notes")).to_contain_text("words (rewritten): no pair score")
    assert re.fullmatch("~.*~.*Unscored", " ".join(found(page, "lifted")[-1][1:]))


def test_an_abridged_page_keeps_the_deciding_turn_that_no_backend_found(visit, monkeypatch):
    monkeypatch.setattr(report_samples, "ABRIDGE_ABOVE_BYTES", 100)
    page = visit(retrieve({"rule": BACKENDS["rule"]}))
    expect(page.locator(".deciding .text")).to_have_text(list(RULES["invoices"][1:]))
    expect(page.locator(".lifted .fold").first).to_have_text("60 turns left out")


def test_a_pair_s_text_stays_text_and_fits_a_phone(visit):
    items = twin_items()
    for item in items[:2]:
        item.update(pair_id=MARKUP, link=MARKUP, final_trigger=MARKUP)
        item["context_history"][RULE]["content"] = MARKUP
    page = visit(retrieve(items=items), bypass_csp=True, viewport=PHONE)
    page.locator("#groups .heat tbody tr").first.locator("a").last.click()
    listed(page, MARKUP)
    page.reload()
    expect(page.locator(".turn.rule .text")).to_have_text([MARKUP, MARKUP])
    assert page.locator("img").count() == 0 and page.evaluate("window.ran") is None
    assert not overflowing(page, "nav a, .ranking td, .found td, .turn, .tag")
    tops = [page.locator(part).first.bounding_box()["y"] for part in (".kept .found", ".turn")]
    assert tops == sorted(tops)


@pytest.mark.model
def test_a_run_with_a_reader_shows_its_stages_and_why_a_pair_was_lost(cli, endpoint, visit):
    tiny_twins(cli)
    page = visit(read_run(endpoint), viewport={"width": 1280, "height": 900})
    notes = "notes (a sitting at a time)"
    assert cells(page.locator(".stages tr")) == [["Lost pairs", "Not updated"], [notes, "1"]]
    page.get_by_label(f"The pairs that {notes} lost").click()
    listed(page, CHAINED["id"])
    stage = page.locator(".lifted .stage", has_text="notes lost this twin.")
    expect(stage).to_contain_text("The reader answered “image.recipe”. Not updated.")
    stage.get_by_text("What the store held about it").click()
    expect(stage.locator("li.text:visible")).to_have_text([BUILD_NOTE])
    expect(page.locator(".lifted .why")).to_have_text("Memory misleads")
    note = page.locator(".lifted .turn.rule .written")
    expect(note).to_have_text(f"Note by notes, ~from this turnretrieved #1{BUILD_NOTE}")
    expect(page.locator(".estimates")).to_contain_text("guessed by similarity")
    expect(page.locator(".kind")).to_contain_text(re.compile("later turn ends.*a third thing"))
    expect(page.locator(".kept .stage details")).to_have_count(0)
    linking = page.locator(".lifted .turn", has=page.get_by_text("linking turn", exact=True))
    expect(linking.locator(".words")).to_have_text([CHAINED[n]["user"] for n in ("rule", "bridge")])
    page.select_option("#condition", "")
    assert found(page, "lifted")[1] == ["full", *(f"retrieved #{n}" for n in (1, 7, 25)), "Right"]
    scrolled = "all => all.filter(n => n.scrollWidth > n.clientWidth).map(n => n.textContent)"
    assert page.locator(".board .scroll, .twin .scroll").evaluate_all(scrolled) == []
    page.set_viewport_size(PHONE)
    assert not overflowing(page, ".ranking td, .stages td, .found td, .stage")
