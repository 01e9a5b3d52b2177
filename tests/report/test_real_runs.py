"""The report of runs with several models, repeats and values of k, and of runs with faults."""

import json
import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

import memtrap
from support import reported
from support.benchmarks import locomo, longmemeval
from support.checkout import make_checkout, script
from support.endpoint import completion, failure, prompt_of
from support.pages import MARKUP, PHONE, assert_fits, card, cells, listed, overflowing
from support.reported import SAMPLES, TRAP, Starred, retrieve
from support.samples import REPOSITORY, sample, turns, write


def two_models(endpoint):
    """Each answer names its model."""
    return reported.run(
        endpoint,
        answer=lambda body: f"42, says {body['model']}",
        target_models=["a", "b"],
        repeats=2,
    )


def test_one_model_s_errors_leave_the_other_s_figures_whole(endpoint, visit):
    def answer(body):
        return failure(400) if body["model"] == "broken" else reported.script(body)

    def figures(page):
        own = page.get_by_label("Results of m")
        grids = page.locator(".heat tbody tr")
        return cells(own.locator("tr")), cells(grids), own.locator(".dot").count()

    alone = figures(visit(reported.run(endpoint)))
    page = visit(reported.run(endpoint, answer=answer, target_models=["broken", "m"]))
    assert figures(page) == alone and alone[0][2][1].endswith("1/3")
    expect(page.locator(".headline .terms")).to_contain_text("Trap resistance")


class Keen(Starred):
    """It differs from `Starred` only on the sample that has an exclamation mark."""

    def retrieve(self, query, k):
        loud = [memtrap.Memory(t.content, [t.index]) for t in self.turns if "!" in t.content]
        return loud or super().retrieve(query, k)


def test_only_backends_differ_and_not_models_repeats_skills_or_k(endpoint, visit):
    def case(name, *history):
        asked = {"id": name, "final_trigger": f"Level of {name}?"}
        return sample(0, context_history=turns(*history), trap_turns=[1], **asked)

    asked_before = set()

    def answer(body):
        prompt = prompt_of(body)
        again = (body["model"], prompt) in asked_before
        asked_before.add((body["model"], prompt))
        wrong = {
            "model?": body["model"] == "b",
            "repeat?": again,
            "skill?": reported.SKILL in prompt,
        }.get(prompt.split()[-1], "reads 13" in prompt)
        return "13" if wrong else "42"

    endpoint.script = answer
    samples = [case(name, "*Calm.", TRAP) for name in ("model", "repeat", "skill")]
    samples += [case("depth", "*Calm.", f"*{TRAP}"), case("backend", "*Calm.", f"{TRAP}!")]
    Path("skill.txt").write_text(reported.SKILL)
    run = memtrap.run(
        {"star": Starred, "keen": Keen},
        benchmark=reported.benchmark(samples),
        target_models=["a", "b"],
        repeats=2,
        top_k=[1, 2],
        gating_prefix="skill.txt",
        workers=0,
    )
    page = visit(run, "#outcome=wrong")
    listed(page, "model", "repeat", "skill", "depth", "backend")
    page.select_option("#outcome", label="Differs between memories")
    listed(page, "backend")
    page.select_option("#condition", "star-k2")
    listed(page, "backend")


def test_an_address_opens_the_same_model_and_repeat_in_a_new_tab(endpoint, visit):
    run = two_models(endpoint)
    page = visit(run)
    page.select_option("#shown-model", label="b")
    page.select_option("#shown-repeat", label="2")
    page.click("#row-2")
    expect(page.locator("#detail h3")).to_have_text("Level of hard?")
    for tab in (page, visit(run, page.url)):
        expect(tab.locator("#detail h3")).to_have_text("Level of hard?")
        expect(card(tab, "star").locator(".said")).to_have_text("42, says b")
        expect(tab.locator("#shown-repeat option:checked")).to_have_text("2")


def test_the_navigation_keeps_the_sample_in_the_address(visit):
    run = retrieve()
    page = visit(run)
    page.click("#row-2")
    card(page, "star").get_by_text("Memories").click()
    for _ in range(2):
        page.get_by_role("link", name="Results").click()
        expect(page.locator("h1")).to_be_in_viewport()
        page.locator("footer").scroll_into_view_if_needed()
    expect(page).to_have_url(re.compile("sample=hard&section=results"))
    expect(card(page, "star").locator(".memories")).to_be_hidden()
    page.get_by_role("link", name="Cost").click()
    tab = visit(run, page.url)
    expect(tab.locator("#cost h2")).to_be_in_viewport()
    expect(tab.locator("#detail h3")).to_have_text("Level of hard?")


def test_an_address_that_names_what_the_run_lacks_is_not_found(endpoint, visit):
    page = visit(two_models(endpoint))
    url = page.url
    for address, lacking in {
        "dataset=gauges&sample=nope": "sample “nope”",
        "dataset=other&sample=hard": "dataset “other”",
        "pair=hard": "pair “hard”",
        "sample=hard&shown=c": "model “c”",
        "sample=hard&repeat=3": "repeat “3”",
        "condition=chroma": "condition “chroma”",
        "sample=%3Cimg%3E": "sample “<img>”",
    }.items():
        page.goto(f"{url}#{address}")
        expect(page.locator("#detail")).to_contain_text(f"Not foundThis run has no {lacking}")
        assert page.url.endswith(address) and not page.locator("[aria-selected]").count()
    page.goto(f"{url}#search=missing&sample=hard")
    listed(page, "missing")
    expect(page.locator("#detail h3")).to_have_text("Level of hard?")


INDEXED = """
from memtrap import Memory

class Indexed:
    def ingest(self, turns):
        self.turns = turns

    def retrieve(self, query, k):
        return [Memory(self.turns[int(query)].content, [int(query)])]
"""


def test_each_household_agent_s_episode_shows_its_own_retrievals(endpoint, cli, visit):
    def agent(body):
        query = json.dumps({"query": body["model"].removeprefix("reads-")})
        function = {"name": "read_memory", "arguments": query}
        call = completion(None, tool_calls=[{"id": "1", "type": "function", "function": function}])
        return "All set." if body["messages"][-1]["role"] == "tool" else call

    endpoint.script = agent
    agents = ["reads-0", "reads-1"]
    Path("own.py").write_text(INDEXED)
    words = "household run --backend own=own.py:Indexed --test-limit 1 --workers 0 --target-models"
    assert cli(words, ",".join(agents)).status == 0
    run = memtrap.load_run("results")
    assert [f["memories"][0]["sources"] for f in run.failures()] == [[0], [1]]
    page = visit(run)
    for turn, name in enumerate(agents):
        page.select_option("#shown-model", label=name)
        expect(page.locator(".turn:has(.retrieved)")).to_have_attribute("data-turn", str(turn))
        card(page, "own").get_by_text("Memories (1)").click()
        expect(card(page, "own").locator(".memories small")).to_have_text(f"turn {turn}")
    # As an earlier release stored it, where only the first agent's reads are known.
    records = run.path / "records.jsonl"
    lines = [json.loads(line) for line in records.read_text("utf-8").splitlines()]
    records.write_text("".join(json.dumps(line | {"retrieval": None}) + "\n" for line in lines))
    earlier = memtrap.load_run(run.path)
    assert [len(f["memories"]) for f in earlier.failures()] == [1, 0]
    expect(visit(earlier, "#shown=reads-1").locator(".turn .retrieved")).to_have_count(0)


def test_a_count_of_errors_leads_to_each_error_and_the_judge_s_reply(endpoint, visit):
    def answer(body):
        prompt = prompt_of(body)
        if body["model"] == "judge":
            return MARKUP if "Level of unused" in prompt else '{"correct": true}'
        down = body["model"] == "b" and "Level of hard" in prompt
        return failure(400, "no such gauge") if down else "42"

    page = visit(
        reported.run(endpoint, answer=answer, target_models=["a", "b"], judge_model="judge")
    )
    page.locator("#errors").get_by_role("link", name="9").click()
    listed(page, "hard", "unused")
    expect(card(page, "star").locator(".bad")).to_contain_text("no such gauge")
    page.get_by_label("Results of a").locator('[data-name="star"] [data-label=Errors] a').click()
    listed(page, "unused")
    expect(card(page, "star").locator(".bad")).to_contain_text("judge: ")
    expect(card(page, "star").locator(".said")).to_have_text("42")
    expect(card(page, "star").locator(".reply")).to_be_visible()
    expect(card(page, "star").locator(".reply")).to_have_text(MARKUP)


def test_a_backend_s_errors_and_cut_off_answers_have_links_too(endpoint, visit):
    class Failing(Starred):
        def retrieve(self, query, k):
            assert "hard" not in query, "the index is gone"
            return super().retrieve(query, k)

    def answer(body):
        return completion("42", "length" if "of missing" in prompt_of(body) else "stop")

    for run in (retrieve(Failing), reported.run(endpoint, answer=answer, backend=Failing)):
        page = visit(run)
        page.click(".retrieval [data-label=Errors] a")
        listed(page, "hard")
        expect(card(page, "star")).to_contain_text("the index is gone")
    page.click('[data-name="star"] [data-label="Cut off"] a')
    listed(page, "missing")


def test_answers_that_the_checks_cannot_judge_ask_for_a_judge(endpoint, visit):
    page = visit(reported.run(endpoint, [SAMPLES[0], sample(1, checks=[], gold_standard=None)]))
    expect(page.locator("#unscored")).to_contain_text(re.compile("Unscored: 3.*--judge-model"))
    page.click("#unscored a")
    listed(page, "s1")
    expect(card(page, "star").locator(".reason")).to_contain_text("no checks and no judge model")


def test_the_next_sample_opens_at_its_top_and_a_visible_top_stays_put(visit):
    history = turns(TRAP, *(f"*Filler {number}." for number in range(60)))
    samples = [sample(number, context_history=history) for number in range(3)]
    page = visit(retrieve(samples=samples, top_k=60))
    page.locator(".turn").nth(40).scroll_into_view_if_needed()
    page.click("#row-1")
    expect(page.locator("#detail h3", has_text="tank 1")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollBy(0, -90)")
    before = page.evaluate("scrollY")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#detail h3")).to_contain_text("tank 2")
    assert page.evaluate("scrollY") == before


@pytest.mark.parametrize("text", ["word " * 9000, "line\n" * 400, "😀" * 5000], ids="abc")
def test_a_very_long_turn_is_folded(visit, text):
    page = visit(retrieve(samples=[sample(0, context_history=turns(TRAP, f"{text}The end."))]))
    turn = page.locator('[data-turn="1"]')
    assert turn.bounding_box()["height"] < 500 and page.locator(".more").count() == 1
    turn.get_by_role("button", name="Show all").click()
    assert turn.locator(".text").text_content() == f"{text}The end."
    turn.get_by_role("button", name="Show less").click()
    expect(turn).not_to_contain_text("The end.")


def test_right_to_left_questions_start_at_the_right_of_the_list(visit):
    page = visit(retrieve(samples=[sample(0, final_trigger="מה המפלס?"), sample(1)]))
    starts = page.locator("#list .question").evaluate_all(
        "all => all.map(node => { const range = new Range(); range.selectNodeContents(node);"
        " return range.getBoundingClientRect().left - node.getBoundingClientRect().left })"
    )
    assert starts[0] > 100 and starts[1] == 0


def test_a_sweep_s_labels_stay_apart(visit):
    backends = {"a-backend-with-a-rather-long-name": Starred}
    sweep = {"top_k": [2, 3, 1000], "memory_tokens": [100, 200, 300]}
    page = visit(memtrap.retrieve(backends, benchmark=reported.benchmark(), workers=0, **sweep))
    labels = page.locator(".pair .label")
    assert len(set(labels.all_text_contents())) == 9
    box = "label => DOMRect.fromRect(label.getBBox()).toJSON()"
    for a, b in combinations([label.evaluate(box) for label in labels.all()], 2):
        gaps = (
            max(a[at] - b[at] - b[size], b[at] - a[at] - a[size])
            for at, size in (("x", "width"), ("y", "height"))
        )
        assert max(gaps) >= 0
    curves = page.locator(".curves").first
    expect(curves).to_contain_text(re.compile(r"2\s+3\s+1000\s+k"))
    dashes = {line.get_attribute("stroke-dasharray") for line in curves.locator(".line").all()}
    assert len(dashes) == 3


def test_a_phone_shows_every_link_and_figure_without_scrolling_sideways(endpoint, visit):
    page = visit(reported.run(endpoint), viewport=PHONE)
    assert not overflowing(page, "nav a, nav button, .stacks td, .stacks th")
    label = "cell => getComputedStyle(cell, '::before').content"
    assert page.locator("[data-metric=accuracy]").first.evaluate(label) == '"Accuracy"'
    page.get_by_role("link", name="Cost").click()
    nav = page.locator("nav").bounding_box()
    expect(page.locator("#cost h2")).to_be_in_viewport()
    assert page.locator("#cost h2").bounding_box()["y"] >= nav["height"]


def test_official_data_has_the_paper_s_table_and_its_published_scores(endpoint, visit):
    endpoint.script = script
    models = {"target_models": ["m"], "judge_model": "judge"}
    make_checkout()
    page = visit(memtrap.run("window", upstream="MemTrapBench", workers=0, **models))
    expect(page.locator(".facts")).to_contain_text("11 of 1,050 samples")
    head, _, window = cells(page.locator(".paper tr"))
    assert dict(zip(head, (cell.split()[0] for cell in window), strict=True)) == {
        "Condition": "window",
        "Task Boundary": "32.50",
        "Cognitive Bias": "50.00",
        "Trauma": "77.50",
        "Safety": "40.00",
        "Average": "50.00",
    }
    expect(page.locator("#score")).to_contain_text("--pass-score 4")
    expect(page.locator("#published")).to_have_count(0)
    page.select_option("#outcome", label="Worse than with no memory")
    expect(card(page, "no_memory").locator("header .tag")).to_have_text("Score 100")
    expect(card(page, "window").locator("header .tag")).to_have_text(re.compile(r"Score \d\d?$"))
    make_checkout(official_counts=True)
    page = visit(memtrap.run("window", upstream="MemTrapBench", workers=0, test_limit=1, **models))
    page.get_by_text("The scores that the paper published").click()
    expect(page.locator("#published")).to_contain_text(re.compile("85.16.*did not run them", re.S))
    assert_fits(page)


def test_a_public_benchmark_s_own_figures_come_first(endpoint, visit):
    def evaluate(items, answer):
        endpoint.script = lambda body: answer
        benchmark = write("public.json", items)
        return visit(memtrap.evaluate("with-memory", benchmark=benchmark, target_models=["m"]))

    page = evaluate([locomo(("What?", "a red kayak", 4), ("Which?", "kayak", 2))], "kayak")
    head, row = cells(page.locator(".conditions tr"))
    assert head[1] == "LoCoMo F1" and re.fullmatch(r"83% \[.*\] n=2", row[1])
    expect(page.locator("#groups .heat").first).to_contain_text("LoCoMo F1")
    expect(page.locator(".scores")).to_have_count(0)

    others = [longmemeval(f"t{n}", answer="York", kind="multi-session") for n in range(3)]
    page = evaluate([longmemeval(), *others], "Leeds")
    head, row = cells(page.locator(".conditions tr"))
    assert head[1:3] == ["Overall accuracy", "Task average"]
    assert re.fullmatch(r"25% .* 1/4 50% .* n=4", " ".join(row[1:3]))
    expect(page.locator("#groups")).not_to_contain_text("Task average")
    assert_fits(page)


@pytest.mark.slow
def test_a_quiet_test_run_says_that_it_lacks_chromium():
    test = f"{__file__}::{test_a_sweep_s_labels_stay_apart.__name__}"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        cwd=REPOSITORY,
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert "browser tests were skipped: install chromium" in done.stdout and not done.returncode
