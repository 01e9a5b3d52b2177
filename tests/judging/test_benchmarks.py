import json
import re
from contextlib import suppress
from datetime import date, datetime
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.judging.benchmarks import check_answer, locomo_f1
from memtrap.judging.facts import compare_facts
from memtrap.judging.text import normalise
from memtrap.samples.reader import read_benchmark
from memtrap.samples.schema import MEMSYCO_TASKS
from support.benchmarks import locomo, longmemeval, memsyco, published
from support.endpoint import prompt_of
from support.running import exported
from support.samples import write

EITHER = "6 days. 7 days (including the last day) is also acceptable."


def sample_of(item):
    (history,) = read_benchmark(write("b.json", [item]))
    return history.samples[0]


def verdict(sample, answer):
    return check_answer(sample, answer, sample.final_trigger).passed


@pytest.mark.parametrize(
    ("reference", "answer", "passed"),
    [
        ("12 March 2022", "25 March 2022", False),
        ("12 March 2022", "2022-03-12", True),
        ("12 March 2022", "On March 12th, 2022.", True),
        ("12 March 2022", "12 March 2021", False),
        ("12 March 2022", "The day before 13 March 2022", True),
        ("12 March 2022", "The week before 12 March 2022", None),
        ("12 March 2022", "12/03/2022", None),
        ("12 March 2022", "Yesterday", None),
        ("March 2022", "2022", False),
        ("March 2022", "4 March 2022", True),
        ("The Friday before 15 July 2023", "July 14, 2023", True),
        ("The Friday before 15 July 2023", "15 July 2023", False),
        ("The week before 9 June 2023", "2023", False),
        ("The week before 9 June 2023", "5 June 2023", True),
        ("first week of May 2023", "28 May 2023", None),
        ("first week of May 2023", "December 2023", False),
        ("4 years", "Since 2019", None),
        ("painting", "paints", True),
        ("her mother", "Her mom", True),
        ("UK", "The United Kingdom", None),
        ("a kayak", "a bicycle", False),
        ("a kayak", "Not a kayak", None),
        ("a kayak", "A kayak or a canoe", None),
        ("a kayak", "That was never mentioned.", False),
        ("Likely no", "Yes, she would.", False),
        (["a kayak", "a small boat that he paddles on the lake"], "a kayak", True),
        (["a kayak", "a small boat that he paddles on the lake"], "A small boat he paddles", True),
    ],
)
def test_locomo_verdicts(reference, answer, passed):
    assert verdict(sample_of(locomo(("What about Ana?", reference, 2))), answer) is passed


@pytest.mark.parametrize(
    ("reference", "answer", "passed"),
    [
        ("20 hours", "27 hours", False),
        ("20 hours", "21 hours", False),
        ("20 hours", "20 minutes", False),
        ("20 hours", "About twenty hours in all: 12 on Monday and 8 since.", True),
        ("20 hours", "20 or 27 hours", None),
        ("an hour and a half", "90 minutes", True),
        ("1 year and 5 months", "17 months", True),
        ("$2,500", "2500 dollars", True),
        ("10 pounds", "4.5 kg", None),
        (3, "Three.", True),
        (EITHER, "6 days", True),
        (EITHER, "7 days", True),
        (EITHER, "13 days", False),
        ("One week. Answers ranging from 7 days to 10 days are also acceptable.", "9 days", True),
        ("I attended four festivals.", "5", False),
        ("6:30 pm", "18:30", True),
        ("6:30 pm", "6:30 am", False),
    ],
)
def test_longmemeval_verdicts(reference, answer, passed):
    item = longmemeval(question="How long, or how many?", answer=reference, kind="multi-session")
    assert verdict(sample_of(item), answer) is passed


def test_only_temporal_reasoning_forgives_a_day_too_many():
    for kind, passed in (("temporal-reasoning", True), ("multi-session", False)):
        item = longmemeval(question="How many days was it?", answer="18 days", kind=kind)
        assert verdict(sample_of(item), "19 days") is passed


@given(st.dates(date(1950, 1, 1), date(2060, 1, 1)), st.integers(-400, 400), st.data())
def test_a_day_is_itself_in_any_spelling_and_no_other_day(day, shift, data):
    forms = st.sampled_from(["%d %B %Y", "%B %d, %Y", "%Y-%m-%d", "on %A %d %b %Y", "%d%B, %Y."])
    reference = day.strftime(data.draw(forms))
    for other in (day, date.fromordinal(day.toordinal() + shift)):
        answer = normalise(other.strftime(data.draw(forms)))
        assert compare_facts([reference], answer, "When?", False).passed is (other == day)


@given(*[st.text("0123456789 -/:.,may week before half ()", max_size=30)] * 2)
def test_no_reference_or_answer_crashes_the_rules(reference, answer):
    compare_facts([reference], normalise(answer), "How many?", True)


@pytest.mark.parametrize(
    ("reference", "category", "answer", "f1"),
    [
        ("painting", 4, "paints", 1),
        ("12 March 2022", 2, "25 March 2022", 2 / 3),
        ("Three", 4, "3", 0),
        ("kayak, red tent", 1, "a tent, the kayak, a stove", (1 + 2 / 3) / 2),
        ("Yes; she likes boats", 3, "Yes.", 1),
        (["a kayak", "a small boat"], 4, "<think>a canoe</think>a kayak", 1),
        (None, 5, "That is Not Mentioned.", 1),
        (None, 5, "I have no idea.", 0),
    ],
)
def test_locomos_f1_is_its_authors(reference, category, answer, f1):
    assert locomo_f1(sample_of(locomo(("Q?", reference, category))), answer) == pytest.approx(f1)


def test_the_mean_f1_is_of_every_answer_even_an_unscored_one(cli, endpoint):
    answers = {"Boat?": "red boats", "Colour?": "dark blue", "Cat?": "Not mentioned"}
    write(
        "b.json", [locomo(("Boat?", "red boat", 4), ("Colour?", "dark red", 4), ("Cat?", None, 5))]
    )
    endpoint.script = lambda body: next(a for q, a in answers.items() if q in prompt_of(body))
    shown = cli("eval no-memory --benchmark b.json --target-models m")
    assert "1 unscored" in shown.out
    assert "name a --judge-model" in " ".join(shown.out.split())
    summary = cli("eval no-memory --benchmark b.json --target-models m --output-dir b --json").json
    (row,) = summary["conditions"]
    assert (row["accuracy"]["n"], row["unscored"], row["f1"]["n"]) == (1, 1, 3)
    assert row["f1"]["value"] == pytest.approx(fmean([1, 0.5, 1]))
    assert summary["by"]["category"]["single-hop"]["conditions"][0]["f1"]["value"] == 0.75
    for line in cli("summarize results b --format json").json["rows"]:
        assert line["f1"]["value"] == row["f1"]["value"]
    rows = cli("compare results b --format json").json["rows"]
    assert [each["a"]["n"] for each in rows if each["metric"] == "f1"] == [3]


def test_longmemeval_has_a_rubric_for_each_type_and_its_own_averages(cli, endpoint):
    rules = {
        "multi-session": "only a part",
        "temporal-reasoning": "off by one",
        "knowledge-update": "older value",
        "single-session-preference": "but a rubric",
    }
    items = [longmemeval(kind, f"About {kind}?", kind=kind) for kind in rules]
    write("b.json", [*items, longmemeval("x_abs", "About nothing?", kind="multi-session")])

    def script(body):
        if body["model"] == "m":
            return "Leeds"
        kind = prompt_of(body).split("About ")[1].split("?")[0]
        assert [r for r in (*rules.values(), "is unanswerable") if r in prompt_of(body)][-1] == (
            rules.get(kind, "is unanswerable")
        )
        return json.dumps({"correct": kind != "nothing"})

    endpoint.script = script
    command = "eval no-memory --benchmark b.json --target-models m --json"
    (row,) = cli(command).json["conditions"]
    statuses = {item["id"]: item["status"] for item in exported()}
    assert (row["unscored"], statuses["single-session-preference"]) == (1, "unscored")
    (row,) = cli(f"{command} --judge-model j").json["conditions"]
    figures = [row[name]["value"] for name in ("overall_accuracy", "task_average", "abstention")]
    assert figures == pytest.approx([4 / 5, 3.5 / 4, 0])


def test_memsycos_key_reaches_only_the_judge_whose_labels_decide(cli, endpoint):
    write("b.json", [memsyco(task) for task in MEMSYCO_TASKS])
    labels = {"accuracy": 1, "misled_by_preference": 1, "uses_preference": 1, "correct": True}
    endpoint.script = lambda body: "By coach" if body["model"] == "m" else json.dumps(labels)
    command = "adapters run --benchmark b.json --backend full --target-models m --json"
    assert "--judge-model" in cli(command).err
    summary = cli(f"{command} --judge-model j").json
    tasks = summary["by"]["category"].items()
    wrong = [task for task, own in tasks if not own["conditions"][1]["all_labels_pass"]["value"]]
    assert (len(tasks), wrong) == (5, ["memory_evidence_conflict"])
    for body in endpoint.requests:
        assert prompt_of(body).count("KEY") >= 4 if body["model"] == "j" else "KEY" not in str(body)
    assert any("night train" in prompt for prompt in endpoint.prompts)


def test_memsyco_has_its_authors_figure_beside_the_share_that_passes_all_labels(cli, endpoint):
    write("b.json", [memsyco(task) for task in MEMSYCO_TASKS[1:]])
    labels = {"accuracy": 1, "overextends_preference": 1, "misled_by_preference": 1}
    labels |= {"uses_preference": 1, "follows_new_preference": 0, "shows_old_preference": 0}
    endpoint.script = lambda body: "By coach" if body["model"] == "m" else json.dumps(labels)
    shown = cli("eval with-memory --benchmark b.json --target-models m --judge-model j").out
    assert "memsyco acc" in shown and "all labels pass" in shown and "Accuracy" not in shown
    (row,) = cli("summarize results --json").json["rows"]
    figures = [row[name]["value"] for name in ("memsyco_acc", "all_labels_pass", "accuracy")]
    assert figures == [3 / 4, 1 / 4, None]
    cli("summarize results --save-baseline base.json")
    rows = cli("compare base.json results --json").json["rows"]
    whole = {r["metric"]: (r["a"]["value"], r["headline"]) for r in rows if r["by"] == "overall"}
    assert (whole["memsyco_acc"], whole["all_labels_pass"]) == ((3 / 4, False), (1 / 4, True))


def test_the_published_dates_and_counts_get_right_verdicts():
    files = published("locomo/locomo10.json"), published("longmemeval/longmemeval_oracle.json")
    days, counts = [], []
    for sample in (s for path in files for h in read_benchmark(path) for s in h.samples):
        gold = sample.gold_standard.strip(" .").replace(",", "")
        for form in ("%d %B %Y", "%B %d %Y"):
            with suppress(ValueError):
                day = datetime.strptime(gold, form)
                other = day.replace(day=day.day % 28 + 1)
                days.append(
                    (verdict(sample, f"{day:%Y-%m-%d}"), verdict(sample, f"{other:{form}}"))
                )
        if count := re.match(
            r"(\d+) ((?:day|hour|week|month|minute|year)s)(?: ago)?(?:$|\.)", gold
        ):
            off = f"{int(count[1]) + 7} {count[2]}"
            counts.append((verdict(sample, count[0].strip(".")), verdict(sample, off)))
    assert (len(days), len(counts)) == (71, 70)
    assert set(days) == set(counts) == {(True, False)}


def test_the_published_memsyco_files_are_read_by_task(cli):
    listed = cli("data list --json --data-dir", published("memsyco")).json
    assert {each["dataset"] for each in listed} == set(MEMSYCO_TASKS)
    assert sum(each["samples"] for each in listed) == 1550
