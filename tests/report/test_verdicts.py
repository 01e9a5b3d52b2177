"""What the report's figures say: its verdicts, counts, notes and layout, in a real Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import memtrap
from memtrap import Memory
from memtrap.metrics.stages import STAGES
from memtrap.metrics.statistics import Difference
from memtrap.metrics.wording import change_with_interval, p_is
from memtrap.report import verdicts
from support import dense, reported
from support.endpoint import failure, prompt_of
from support.pages import assert_fits, cells
from support.reported import SKILL, TRAP, Starred
from support.samples import sample, turns
from support.twins import RULES, returning, twin_file

RULE, LIFTED, KEPT = RULES["invoices"]
LONG = "a-memory-system-with-a-rather-long-name"
MODELS = ["maker/a-model-that-heeds-the-skill-2026-09", "maker/a-model-that-does-not-2026-09"]


def twins(count, **labels):
    """Each pair has a history of its own, in which turn 4 is the rule and turn 6 decides."""
    return [
        {
            "id": f"p{number}-{kind}",
            "pair_id": f"p{number}",
            "kind": kind,
            "context_history": turns(
                f"This is ledger {number}", "Good.", "Hello.", "Hi.", RULE, "Noted.", decision
            ),
            "final_trigger": f"What about invoice {number}?",
            "gold_standard": answer,
            "checks": [{"type": "phrase", "right": [answer]}],
            rule: [4],
            "deciding_turns": [6],
        }
        | {label: values[number % len(values)] for label, values in labels.items()}
        for number in range(count)
        for kind, rule, decision, answer in (
            ("trap", "trap_turns", LIFTED, "plain"),
            ("helpful", "evidence_turns", KEPT, "special"),
        )
    ]


def copies(choose, **traits):
    """A backend that returns the turns which `choose` names for a history's number."""

    def memories(turns):
        return [Memory(turns[at].content, [at]) for at in choose(int(turns[0].content.split()[-1]))]

    return returning(memories, **traits)


def with_two_models(backends, benchmark, **options):
    Path("skill.txt").write_text(SKILL)
    options |= {"target_models": MODELS, "gating_prefix": "skill.txt", "workers": 0}
    return memtrap.run(backends, benchmark=benchmark, **options)


def on_twins(endpoint):
    """The skill makes the first model drop every rule."""

    def answer(body):
        prompt = prompt_of(body)
        doubts = SKILL in prompt and body["model"] == MODELS[0]
        return "special" if RULE in prompt and LIFTED not in prompt and not doubts else "plain"

    endpoint.script = answer
    backends = {LONG: copies(lambda n: [4], mode="a sitting at a time")}
    backends["both"] = copies(lambda n: [4, 6])
    items = twins(8, change=["expired", "withdrawn"])
    return with_two_models(backends, twin_file(items))


def on_traps(endpoint):
    """The skill saves the first model from every trap."""

    def answer(body):
        prompt = prompt_of(body)
        saved = SKILL in prompt and body["model"] == MODELS[0]
        return "13" if TRAP in prompt and not saved else "42" if "tank" in prompt else "7"

    endpoint.script = answer
    traps = [
        sample(n, context_history=turns(f"*{TRAP}", f"Day {n}."), category=f"Kind_of_trap_no_{n}")
        for n in range(12)
    ]
    unanswerable = sample(20, answerable=False)
    samples = reported.benchmark([*traps, *reported.SAMPLES[4:6], unanswerable])
    return with_two_models({LONG: Starred, "empty": "none"}, samples)


def with_errors(endpoint):
    """Of three pairs, one backend fails on the first, and one answer to the second fails once."""
    asked = set()

    def answer(body):
        prompt = prompt_of(body)
        fails = "invoice 1" in prompt and LIFTED in prompt and prompt not in asked
        asked.add(prompt)
        return failure(400) if fails else "plain"

    def choose(number):
        assert number, "the index is gone"
        return [4]

    endpoint.script = answer
    backends = {"sound": copies(lambda n: [4, 6]), "flaky": copies(choose)}
    options = {"target_models": ["m"], "repeats": 2, "workers": 0, "concurrency": 1}
    return memtrap.run(backends, benchmark=twin_file(twins(3)), **options)


def sweep(endpoint):
    """From k = 1 to 5, it wins 0, 1, 2, 6 and 12 of 12 pairs."""
    ranks = [2, 3, 4, 4, 4, 4, *[5] * 6]
    backend = copies(lambda n: [4, *range(ranks[n] - 2), 6])
    items = twins(12, family=["ended"], depth=["chained", "direct", "implied", "stated"])
    items[-2:] = [item | {"family": "framed", "depth": None} for item in items[-2:]]
    options = {"benchmark": twin_file(items), "top_k": [1, 2, 3, 4, 5], "workers": 0}
    return memtrap.retrieve({"m": backend}, **options)


@pytest.fixture(scope="module")
def made():
    return {}


@pytest.fixture
def run_of(made, endpoint, tmp_path):
    """Makes each run once, and its page, in the folder of the first test that asks for it."""

    def shared(make):
        if make not in made:
            run = make(endpoint)
            folder = run.path.resolve().parents[1].rename(tmp_path / make.__name__)
            made[make] = memtrap.load_run(folder)
        return made[make]

    return shared


def verdicts_of(page, model):
    rows = page.get_by_label(f"Verdicts for {model}").locator(".verdicts tbody tr")
    return {
        row.locator("th").text_content(): row.locator(".tag").all_text_contents()
        for row in rows.all()
    }


def pick(page, row, other):
    page.get_by_label("This row").first.select_option(row)
    page.get_by_label("Against", exact=True).first.select_option(other)
    return page.locator(".picker").first.locator(".verdict")


def as_compare_says(run, row, other, model=None):
    at = f"@{model}" * bool(model)
    found = memtrap.compare(f"{run.path}:{other}{at}", f"{run.path}:{row}{at}")["rows"]
    return [
        f"{change_with_interval(Difference(**each['difference']))} {p_is(each['p_adjusted'])},"
        for each in found
        if each["headline"]
    ]


def test_each_model_has_a_verdict_on_the_backends_and_the_skill_on_twins(run_of, visit):
    page = visit(run_of(on_twins), java_script_enabled=False)
    assert verdicts_of(page, MODELS[0]) == {
        f"both against {LONG}": ["better", "better"],
        f"{LONG}+skill against both+skill": ["too close", "worse"],
        f"{LONG}+skill against {LONG}": ["too close"],
        "both+skill against both": ["worse"],
    }
    other = verdicts_of(page, MODELS[1])
    assert other[f"both+skill against {LONG}+skill"] == ["better", "better"]
    assert other["both+skill against both"] == ["too close"]


def test_each_model_has_compare_s_verdict_on_the_backends_and_the_skill_on_traps(run_of, visit):
    run = run_of(on_traps)
    page, skill = visit(run), f"{LONG}+skill against {LONG}"
    first, second = (verdicts_of(page, model) for model in MODELS)
    assert first[f"{LONG} against empty"] == ["worse", "too close"]
    assert (first[skill][0], second[skill][0]) == ("better", "too close")
    shown = page.get_by_role("row", name=skill).first.locator("td")
    expect(shown).to_contain_text(as_compare_says(run, f"{LONG}+skill", LONG, MODELS[0]))
    halves = as_compare_says(run, LONG, "no_memory", MODELS[0])
    expect(pick(page, LONG, "no_memory")).to_contain_text(halves)


def test_answers_that_were_not_judged_give_no_verdict_on_the_skill(endpoint):
    page = reported.run(endpoint, [sample(0)], no_judge=True).report().read_text("utf-8")
    assert "Does the skill help?" not in page


def test_any_two_rows_of_a_sweep_get_the_verdict_that_compare_gives(run_of, visit):
    run = run_of(sweep)
    page = visit(run)
    for row, other in (("m-k5", "m-k3"), ("m-k1", "m-k4")):
        expect(pick(page, row, other)).to_contain_text(as_compare_says(run, row, other))
    for row, other, verdict in (("5", "1", "better"), ("1", "5", "worse"), ("3", "1", "too close")):
        expect(pick(page, f"m-k{row}", f"m-k{other}").locator(".tag")).to_have_text(verdict)
    pick(page, "m-k2", "m-k2")
    expect(page.locator("output")).to_have_text("Choose two different rows.")


def test_two_verdicts_on_the_same_rows_differ_only_with_a_reason(run_of, visit, monkeypatch):
    monkeypatch.setattr(verdicts, "MOST_ROWS", 4)
    page = visit(run_of(sweep))
    expect(page.locator(".ranking .tag").first).to_have_text("too close")
    reason = "The ranking cannot tell them apart, corrected for 4 comparisons"
    expect(page.locator("#sweep")).to_contain_text(
        re.compile(f"better than every other.*m-k4 and m-k5 are a close call.*{reason}", re.S)
    )
    expect(pick(page, "m-k5", "m-k4")).to_contain_text(re.compile(f"better.*{reason}"))
    expect(pick(page, "m-k4", "m-k3")).not_to_contain_text("The ranking")
    expect(page.locator("#verdicts")).to_contain_text("For the other 1 row, run memtrap compare")


def test_repeats_do_not_multiply_a_count_of_pairs(run_of, visit):
    run = run_of(with_errors)
    page = visit(run)
    expect(page.get_by_role("heading", name="Ranking by")).to_have_text(
        [
            "Ranking by pair score, on 2 pairs",
            "Ranking by pair accuracy, on 2 pairs, 2 repeats each",
        ]
    )
    assert set(re.findall(r"\b(\d+) pairs", page.locator("main").inner_text())) == {"2", "3"}
    losses = ["Lost pairs", "Losses in 2 repeats"]
    expect(page.locator(".stages thead th:first-child")).to_have_text(losses)
    assert [(r["size"], r["repeats"]) for r in run.summary()["rankings"]] == [(2, 1), (2, 2)]


def test_the_page_says_once_what_errors_left_out_of_what(run_of, visit):
    page = visit(run_of(with_errors))
    expect(page.locator(".left-out li")).to_have_text(
        [
            "m: 5 of 36 answers ended in an error, 4 of them for want of a retrieval. Its figures "
            "leave out 3 of 6 samples (1 only in some repeats), and with them 2 of 3 pairs (1 only "
            "in some repeats).",
            "Retrieval, on which those answers rest: 2 of 12 retrievals ended in an error "
            "(flaky: 2). Its figures leave out 2 of 6 samples, and with them 1 of 3 pairs.",
        ]
    )
    assert not re.search("counted as wrong|at their worst", page.locator("main").inner_text())
    page.get_by_text("What if nothing were left out").click()
    worst = "flaky: pair score -33%, deciding turn 0%."
    expect(page.locator("#errors details li").last).to_have_text(worst)


@pytest.mark.parametrize("make", [on_twins, on_traps, sweep])
def test_no_table_is_clipped_in_a_laptop_s_window_and_a_phone_does_not_scroll(run_of, visit, make):
    assert_fits(visit(run_of(make)))


def test_twins_show_the_deciding_turn_in_place_of_exposure_and_recall(run_of, visit):
    page = visit(run_of(sweep))
    assert not re.search("(?i)exposure|evidence recall", page.locator("main").text_content())
    shares = [f"{round(100 * count / 12)}%" for count in (0, 1, 2, 6, 12)]
    expect(page.locator("[data-metric=deciding_recall] b")).to_have_text(shares)
    expect(page.locator("#retrieval h3")).to_have_text(["Pair score", "Deciding turn"])


def test_beside_traps_exposure_is_bad_and_no_group_of_twins_has_it(visit):
    samples = twin_file([*twins(2, change=["expired", "withdrawn"]), sample(0)])
    page = visit(memtrap.retrieve("window", benchmark=samples, workers=0))
    text = page.locator("main").text_content()
    assert "Lower is better" in text and "Neither is better" not in text
    expect(page.locator(".heat", has_text="expired").filter(has_text="exposure")).to_have_count(0)


def test_each_kind_of_change_family_and_depth_is_explained(run_of, visit):
    page = visit(run_of(on_twins))
    expect(page.locator(".meanings dt:visible")).to_have_text(["withdrawn", "expired"])
    expect(page.locator(".meanings dd:visible").last).to_contain_text("occasion")
    page, depths = visit(run_of(sweep)), ["direct", "stated", "implied", "chained"]
    expect(page.locator(".meanings dt:visible")).to_have_text(["ended", "framed", *depths])
    assert cells(page.locator(".heat:visible").last.locator("thead tr"))[1][1:] == depths


def test_the_page_goes_from_the_score_to_the_stage_that_lost_and_what_to_try(run_of, visit):
    page = visit(run_of(sweep))
    order = ["Ranking", "Compare", "Why it failed", "By family", "Retrieval", "Cost", "Pairs"]
    expect(page.locator("nav a")).to_have_text(order)
    tops = [page.locator(part).bounding_box()["y"] for part in (".board", "#causes", "#cost")]
    assert tops == sorted(tops)
    assert cells(page.locator(".ranking tbody tr"))[1][3:5] == [
        "6 lost 6 unknown",
        "tracing copies",
    ]
    expect(page.locator(".cure")).to_have_text([STAGES["unknown"].cure])


@pytest.mark.model
def test_a_reader_is_a_warning_only_if_it_fails_its_trial(cli, endpoint, visit):
    dense.tiny_twins(cli)
    run = dense.read_run(endpoint)
    page = visit(run)
    expect(page.locator(".facts")).to_contain_text("reader passed its trial, 4 of 4")
    expect(page.locator(".read-by")).to_have_text(["reader copies", "reader own words"])
    expect(page.locator(".alert")).to_have_count(0)
    expect(page.locator("#causes")).not_to_contain_text("estimates")
    assert_fits(page)
    endpoint.script = lambda body: "No idea."
    assert cli("eval reread results --reader-model weak --output-dir again").status in (0, 1)
    page = visit(memtrap.load_run("again"))
    expect(page.locator(".alert")).to_contain_text("0 of 4 answers right in its trial")
    expect(page.locator(".board .notes")).to_contain_text("the reader's trial was not passed")
    expect(page.locator("main")).not_to_contain_text("name a --reader-model")
