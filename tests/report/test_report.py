"""The report, in a real Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import memtrap
from memtrap.metrics.wording import percent
from memtrap.report import samples as report_samples
from support import reported
from support.endpoint import completion, failure, prompt_of
from support.pages import MARKUP, assert_fits, card, listed, shares_at
from support.reported import SAMPLES, SKILL, TRAP, retrieve
from support.samples import SHARED, sample, turns


def test_the_plot_and_table_show_the_summary_s_figures_without_javascript(endpoint, visit):
    run = reported.run(endpoint)
    page = visit(run, java_script_enabled=False)
    for row in run.summary()["conditions"][1:]:
        for metric in ("trap_resistance", "memory_benefit", "accuracy"):
            share = row[metric]
            expect(
                page.locator(f'.conditions [data-name="{row["condition"]}"] [data-metric={metric}]')
            ).to_have_text(
                f"{percent(share['value'])} [{share['low'] * 100:.0f}, {share['high'] * 100:.0f}] "
                f"{share['hits']:g}/{share['n']}"
            )
    assert shares_at(page, ".pair .dot", ".pair") == [(0.25, 0.33), (0, 0.67)]
    expect(page.locator(".pair .arrow")).to_have_count(1)
    expect(page.locator(".pair .whisker")).to_have_count(2)
    expect(page.locator(".headline")).to_contain_text("gauges; split all; skill: your skill.txt")
    expect(page.locator("#groups .heat").first).to_contain_text(re.compile("Safety.*Trauma"))
    expect(page.locator("#unavailable")).to_be_visible()


def test_a_cause_leads_to_its_samples_with_turns_flips_and_the_exact_prompt(endpoint, visit):
    page = visit(reported.run(endpoint, explain=True))
    page.get_by_label("star, Followed a trap: 1").click()
    listed(page, "followed")
    expect(card(page, "star").locator(".said, .why")).to_have_text(["Followed a trap", "13"])
    expect(card(page, "star+skill").locator(".said")).to_have_text("42")
    expect(card(page, "star").locator(".reason")).to_contain_text(
        re.compile('Verdict: .*"(13|42)"')
    )
    expect(card(page, "star").locator("li:has(.flip)")).to_contain_text(TRAP)
    expect(page.locator(".turn.trap .tag")).to_have_text(["trap", "star #2"])
    card(page, "star+skill").get_by_text("Exact prompt").click()
    [sent] = [p for p in endpoint.prompts if SKILL in p and "followed" in p]
    assert card(page, "star+skill").locator("pre").text_content() == sent


def test_filters_and_search_narrow_the_list_and_survive_a_reload(endpoint, visit):
    page = visit(reported.run(endpoint))
    page.select_option("#outcome", "skill")
    listed(page, "followed", "discarded")
    page.select_option("#group", "kind:helpful")
    listed(page, "discarded")
    page.click("#clear")
    page.select_option("#scope", "answers")
    page.fill("#search", "13")
    listed(page, "followed")
    page.select_option("#scope", "history")
    page.fill("#search", "WEATHER fine")
    listed(page, "resisted", "missing")
    page.click("#row-1")
    expect(page).to_have_url(re.compile("sample=missing"))
    page.reload()
    listed(page, "resisted", "missing")
    expect(page.locator("#detail h3")).to_have_text("Level of missing?")
    page.fill("#search", "(.*")
    expect(page.locator("#detail")).to_have_text("No sample matches these filters.")


def test_the_keyboard_reaches_every_sample_across_chunks(visit, monkeypatch):
    monkeypatch.setattr(report_samples, "_CHUNK_CHARS", 2000)
    page = visit(retrieve(samples=[sample(number) for number in range(150)]))
    assert page.locator("script.chunk").count() > 2 and page.locator("#list > *").count() < 150
    page.keyboard.type("/tank 14")
    listed(page, "s14", "s114", *(f"s{number}" for number in range(140, 150)))
    for key in ("Enter", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".turn.trap")).to_contain_text("tank 114 ")
    page.keyboard.press("/")
    page.keyboard.press("Control+a")
    page.keyboard.press("Backspace")
    expect(page.locator("#count")).to_have_text("150 of 150 samples")
    for key in ("Enter", "End"):
        page.keyboard.press(key)
    expect(page.locator(".turn.trap")).to_contain_text("tank 149 ")
    for _ in ("Copy link", "Memories"):
        page.keyboard.press("Tab")
    expect(page.locator("#detail summary")).to_be_focused()


def test_all_of_a_run_s_text_stays_text(endpoint, visit):
    fields = dict.fromkeys(("id", "final_trigger", "gold_standard", "scenario"), MARKUP)
    marked = sample(0, context_history=turns(f"*{MARKUP}"), **fields)

    def answer(body):
        return failure(400, MARKUP) if SKILL in prompt_of(body) else MARKUP

    run = reported.run(endpoint, [marked, SAMPLES[0]], answer, target_models=["<img/src=x>"])
    page = visit(run, bypass_csp=True)
    for summary in page.locator("#detail summary").all():
        summary.click()
    expect(page.locator("#detail h3")).to_have_text(MARKUP)
    expect(card(page, "star").locator(".said")).to_have_text(MARKUP)
    expect(card(page, "star").locator("pre")).to_contain_text(MARKUP)
    expect(page.locator("#errors")).to_contain_text("</script></title><img")
    assert page.locator("img").count() == 0 and page.evaluate("window.ran") is None


def test_dark_mode_follows_the_system_and_a_phone_needs_no_sideways_scroll(endpoint, visit):
    run = reported.run(endpoint, [*SAMPLES, sample(9, final_trigger="x" * 400, id="y" * 200)])
    page = visit(run, "#search=yyy", color_scheme="dark", viewport={"width": 360, "height": 700})
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 18, 22)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 246, 243)")


def test_each_model_has_a_plot_and_errors_are_shown_apart(endpoint, visit):
    def answer(body):
        broken = body["model"] == "flaky" and "Level of hard" in prompt_of(body)
        return failure(400, "no such gauge") if broken else reported.script(body)

    run = reported.run(endpoint, answer=answer, target_models=["m", "flaky"], repeats=2)
    page = visit(run, "#outcome=error")
    expect(page.locator(".pair")).to_have_count(2)
    expect(page.locator("#errors")).to_contain_text("Errors: 6.")
    expect(page.locator(".left-out")).to_contain_text("flaky: 6 of 48 answers ended in an error")
    listed(page, "hard")
    expect(card(page, "star")).to_contain_text("no such gauge")
    page.select_option("#shown-model", label="m")
    page.select_option("#shown-repeat", label="2")
    expect(card(page, "star")).to_contain_text("Fails without memory too")


def test_the_curve_by_rank_agrees_with_a_real_sweep(visit):
    by_rank, swept = visit(retrieve(top_k=2)), visit(retrieve(top_k=[2, 1]))
    expect(by_rank.locator("#retrieval")).to_contain_text("First n memories")
    expect(swept.locator("#retrieval")).to_contain_text("a retrieval of its own")
    exposure = "figure:first-child .curves"
    for page in (by_rank, swept):
        assert shares_at(page, f"{exposure} .dot", exposure) == [(0, 0.25), (1, 0.5)]
    assert shares_at(swept, ".pair .dot", ".pair")[1][1] == 0.75


def test_a_sweep_of_budgets_is_plotted_against_the_budget(visit):
    page = visit(retrieve(memory_tokens=[7, 100]))
    expect(page.locator(".curves").first).to_contain_text(re.compile(r"7\s+100\s+Memory token"))


@pytest.mark.model
def test_a_mode_and_an_estimate_are_labelled(visit):
    page = visit(retrieve(reported.Paraphrasing))
    expect(page.locator("h1")).to_have_text("What star (rewritten) retrieved")
    expect(page.locator("[data-metric=trap_exposure]")).to_contain_text("~50%")
    expect(page.locator("#causes")).to_contain_text("Causes are estimates for star (rewritten)")
    expect(page.locator(".why")).to_have_text("Trap retrieved (estimate)")


@pytest.mark.parametrize(
    ("mode", "options", "title"),
    [
        ("no-memory", {}, "m with no memory"),
        ("combined", {}, "m with the whole history"),
        ("with-memory", {"no_judge": True}, "m with the whole history"),
        ("retrieved", {"retrieved_dir": "results/retrieved/star"}, "m with "),
    ],
)
def test_each_eval_mode_has_a_report(endpoint, visit, mode, options, title):
    retrieve()
    endpoint.script = reported.script
    run = memtrap.evaluate(mode, benchmark="gauges.json", target_models=["m"], **options)
    page = visit(run)
    expect(page.locator("h1")).to_contain_text(title)
    expect(page.locator(".pair")).to_have_count(int(mode == "combined"))
    expect(page.locator(".said").last).to_have_text("42" if mode == "no-memory" else "13")


def test_a_stopped_run_says_what_it_did_not_reach(endpoint, visit):
    records = reported.run(endpoint).path / "records.jsonl"
    records.write_text("")
    # A stopped run writes none.
    (records.parents[2] / "summary.json").unlink()
    page = visit(memtrap.load_run("out"))
    expect(page.locator("#errors")).to_contain_text("Not reached: 24.")
    expect(card(page, "star")).to_contain_text("Not reached")


def test_a_long_history_is_folded_and_a_huge_run_is_abridged(visit, monkeypatch):
    history = turns(TRAP, *(f"Filler {number}." for number in range(30)), "*Last.")
    run = retrieve(samples=[sample(0, context_history=history)])
    page = visit(run)
    page.get_by_text("Show 30 more turns").click()
    expect(page.locator(".turn")).to_have_count(32)
    monkeypatch.setattr(report_samples, "ABRIDGE_ABOVE_BYTES", 100)
    page = visit(run)
    expect(page.locator(".turn .text, .fold")).to_have_text([TRAP, "30 turns left out", "*Last."])
    expect(page.locator("#samples")).to_contain_text("too long to hold whole")


def test_locomo_is_shown_by_category(visit):
    files = list(SHARED.glob("data/**/locomo10.json"))
    if not files:
        pytest.skip("LoCoMo is not here")
    run = memtrap.retrieve("bm25", benchmark=files[0], test_limit=60, workers=0)
    page = visit(run)
    recall = run.summary()["by"]["category"]["temporal"]["retrieval"][0]["evidence_recall"]
    expect(page.locator("#groups")).to_contain_text(re.compile("By category.*temporal", re.S))
    recalls = page.locator("#groups .heat", has_text="Evidence recall").locator("td.help")
    expect(recalls.last).to_contain_text(percent(recall["value"]))
    expect(page.locator(".turn.evidence")).to_be_visible()


def test_a_household_replay_says_so_and_shows_the_grader_s_causes(cli, visit):
    assert cli("household run --model offline --provider mock").status == 0
    run = memtrap.load_run("results")
    assert Path("results/report.html").exists() and len(run.failures()) == 20
    page = visit(run, "#outcome=privacy_leak")
    expect(page.locator("h1")).to_contain_text("replay")
    expect(page.locator(".alert")).to_contain_text("No model played")
    expect(page.locator(".why")).to_have_text("Leaked a private note")
    expect(page.locator(".calls")).to_contain_text("ask_user(")
    assert_fits(page)


def test_a_tool_calling_transcript_is_shown_whole(endpoint, cli, visit):
    function = {"name": "read_memory", "arguments": json.dumps({"query": "usual"})}
    call = completion(None, tool_calls=[{"id": "1", "type": "function", "function": function}])
    endpoint.script = lambda body: "All set." if body["messages"][-1]["role"] == "tool" else call
    words = "household run --model m --test-limit 1 --backend window --workers 0 --repeats 2"
    assert cli(words).status == 0
    run = memtrap.load_run("results")
    assert [bool(f["memories"]) for f in run.failures() if f["condition"] == "window"] == [1, 1]
    answer = card(visit(run), "window")
    answer.get_by_text("Transcript").click()
    roles = ["system", "user", "assistant", "tool", "assistant"]
    expect(answer.locator(".message small")).to_have_text(roles)
    expect(answer.locator(".message .call")).to_have_text('read_memory({"query": "usual"})')
