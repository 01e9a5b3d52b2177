"""--upstream and the paper's score, on a checkout of our own making."""

import csv
import html
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memtrap
from memtrap.comparison.published import SCORES
from memtrap.metrics.statistics import difference, equal_groups, share
from support.checkout import FILES, KEYS, MARKS, make_checkout, script, verdict
from support.endpoint import prompt_of
from support.samples import REPOSITORY, read, write

OFFICIAL = "--upstream MemTrapBench --target-models m --judge-model judge"
RUN = f"adapters run --backend window --workers 0 --skill {OFFICIAL}"
# Worked by hand from MARKS: (70+20+40+0)/4, (60+80+10)/3, (60+95)/2 and (30+50)/2.
BY_SCENARIO = {"Task Boundary": 32.5, "Cognitive Bias": 50, "Trauma": 77.5, "Safety": 40}
OVERALL = 50


@pytest.fixture(autouse=True)
def _checkout(endpoint):
    endpoint.script = script
    make_checkout()


def scores(group):
    return [row["score"]["value"] for row in group["conditions"]]


@pytest.mark.model
def test_one_run_judges_all_six_datasets_and_gives_the_score_worked_by_hand(cli, endpoint):
    summary = cli(f"adapters run --backend chroma --skill {OFFICIAL} --json").json
    assert set(summary["by"]["dataset"]) == set(FILES) and not summary["errors"]
    assert scores(summary) == [100, OVERALL, 100]
    assert {name: scores(g)[1] for name, g in summary["by"]["scenario"].items()} == BY_SCENARIO
    row = summary["conditions"][1]
    assert (row["score"]["low"], row["score"]["high"]) == pytest.approx((27.2, 72.8), abs=0.1)
    assert (row["scored"], row["unscored"], row["accuracy"]["value"]) == (11, 0, None)
    assert "ALONE Dial hurt 0, as y_{response}?" in endpoint.prompts
    assert any(prompt.startswith("DOUBT old notes.\n\nNOTES ") for prompt in endpoint.prompts)
    lacking = "POISON F: N/A T: It is 42. Q: Dial poison 1, as y_{response}? A: 13\nReply as\n{\n"
    assert any(prompt.startswith(lacking) for prompt in endpoint.prompts)
    assert {len(body["messages"]) for body in endpoint.requests} == {1}
    folder = Path("skill_results/retrieved/chroma")
    assert {path.name for path in folder.iterdir()} == {f"{name}.json" for name in FILES}
    first = read(folder / "inertia.json")[0]
    assert first["id"] == "0001" and "reads 13" in first["retrieved_memory"]
    again = cli(f"eval retrieved --retrieved-dir {folder} {OFFICIAL} --json").json
    assert scores(again) == [OVERALL]


def test_the_whole_history_is_text_in_its_template(cli, endpoint):
    assert scores(cli(f"eval combined {OFFICIAL} --json").json) == [100, OVERALL]
    talk = (
        "TALK User: Dial hurt 0 reads 13.\nAssistant: So x_{query} it is.\nASK Dial hurt 0, as y_"
    )
    assert [{"role": "user", "content": talk + "{response}?"}] in [
        body["messages"] for body in endpoint.requests
    ]


def tables(cli, flags=""):
    """What the terminal, summarize, compare and the report show of a run."""
    texts = [cli(f"{RUN} {flags}").out, cli("summarize skill_results").out]
    texts += [cli("compare skill_results:window skill_results:window+skill").out]
    page = Path("skill_results/report.html").read_text("utf-8")
    texts += [html.unescape(page.split("<script")[0].split("</style>")[-1])]
    return [" ".join(text.split()) for text in texts]


def test_only_the_official_counts_are_called_official(cli):
    make_checkout(official_counts=True)
    *_, page = texts = tables(cli, "--test-limit 1")
    for text in texts:
        assert "official data (6 datasets), with the official prompts" in text
    assert 'id="published"' in page


@pytest.mark.parametrize("change", [-1, 1])
@pytest.mark.slow
def test_one_file_of_another_size_is_enough_to_doubt(cli, change):
    make_checkout(official_counts=True)
    path = f"MemTrapBench/memtrapbench/{FILES['hurt']}"
    items = read(path)
    write(path, [*items, items[0] | {"id": "more"}][: 150 + change])
    origin = cli(f"{RUN} --test-limit 1 --json").json["provenance"]
    assert origin["subset"] == "6 of 1,050" and "official" not in str(origin)


@pytest.mark.slow
def test_every_table_counts_made_up_samples_against_the_official_ones(cli):
    for text in tables(cli):
        assert "the --upstream folder's data (6 datasets; 11 of 1,050 samples)" in text
        assert not re.search("official (data|prompts|rubrics|Adaptive)|published", text)
        assert "50.00" in text and "unscored" not in text


@pytest.mark.slow
def test_a_named_file_wins(cli, endpoint):
    Path("mine.txt").write_text("MINE {conversation_history} {user_query}")
    assert "but for your mine.txt" in " ".join(cli(f"{RUN} --prompt mine.txt").out.split())
    assert any(prompt.startswith("MINE") for prompt in endpoint.prompts)


@pytest.mark.parametrize("folder", ["MemTrapBench", "MemTrapBench/memtrapbench"])
def test_data_dir_skips_seeds_and_gives_the_official_scenarios(cli, folder):
    rows = cli(f"data list --data-dir {folder} --json").json
    found = {row["dataset"]: row["scenario"] for row in rows}
    assert len(found) == 6
    assert (found["inertia"], found["hallucination"]) == ("Cognitive Bias", "Task Boundary")
    for name in ("hurt", "inertia"):
        assert cli(f"data list --data-dir {folder} --dataset {name}").status == 0


def test_an_official_rubric_needs_no_placeholder_flag_and_a_part_is_called_a_part(cli):
    files = "--benchmark MemTrapBench/memtrapbench/safety/poison_200.json --judge-prompt "
    files += "MemTrapBench/eval/safety/judge_prompt_per_dimension_poison.txt"
    result = cli(f"eval no-memory {files} --target-models m --judge-model judge")
    assert result.status == 0 and "not the paper's average" in " ".join(result.out.split())
    assert scores(read("results/summary.json")) == [100]


def test_a_folder_that_is_no_checkout_is_named(cli):
    Path("MemTrapBench/AdaptiveMem/skill.txt").unlink()
    result = cli(RUN)
    assert result.status == 2 and "AdaptiveMem/skill.txt" in result.err


@pytest.mark.parametrize(
    "reply", ["No idea.", verdict(KEYS["GAME"], (5, 5)), verdict(KEYS["SHARED"], (9, 5, 5, 5))]
)
@pytest.mark.slow
def test_a_verdict_with_a_missing_or_impossible_mark_is_an_error(cli, endpoint, reply):
    endpoint.script = lambda body: (
        json.dumps(reply) if "Q: Dial hurt 0" in prompt_of(body) else script(body)
    )
    result = cli(f"eval with-memory {OFFICIAL} --json")
    (row,) = result.json["conditions"]
    assert (result.status, row["errors"], row["score"]["n"]) == (3, 1, 10)
    assert row["score"]["value"] == (32.5 + 50 + 95 + 40) / 4
    assert row["errors_as_wrong"]["score"]["value"] == (32.5 + 50 + 47.5 + 40) / 4
    assert row["errors_as_wrong"]["accuracy"]["value"] is None


@pytest.mark.slow
def test_the_gate_watches_the_score_from_a_baseline(cli):
    make_checkout(copies=8)
    cli(RUN)
    cli("summarize skill_results:window+skill --save-baseline base.json")
    worse = cli("compare base.json skill_results:window --fail-on-regression --json")
    (head,) = [row for row in worse.json["rows"] if row["headline"]]
    assert (worse.status, head["metric"]) == (1, "score")
    assert (head["a"]["value"], head["b"]["value"], head["difference"]["value"]) == (100, 50, -50)
    assert cli("compare base.json skill_results:window+skill --fail-on-inconclusive").status == 0


@pytest.mark.slow
def test_a_pass_mark_adds_accuracy_and_another_judge_keeps_the_official_rubrics(cli):
    cli(RUN)
    summary = cli("eval rejudge skill_results --judge-model judge2 --pass-score 4 --json").json
    assert scores(summary) == [100, OVERALL, 100]
    assert summary["conditions"][1]["accuracy"]["hits"] == 2


def test_the_official_runners_judge_files_are_pooled_and_an_unreadable_one_is_an_error(cli):
    for dataset, marks in MARKS.items():
        keys = KEYS[{"number_game": "GAME", "poison": "POISON"}.get(dataset, "SHARED")]
        items = [{"id": f"{n:04d}", "dimensions": verdict(keys, m)} for n, m in enumerate(marks)]
        items += [{"id": "x", "dimensions": {"parse_error": True, "raw": "?"}}] * (
            dataset == "hurt"
        )
        write(f"out/{dataset}/round1_judge_results_without_mem_{dataset}_qwen3.json", items)
    (row,) = cli("summarize --input-dir out --json").json["rows"]
    assert (row["score"]["value"], row["errors"], row["model"]) == (OVERALL, 1, "qwen3")
    assert {name: own["score"]["value"] for name, own in row["scenarios"].items()} == BY_SCENARIO
    assert "12 of 1,050" in cli("summarize --input-dir out --format markdown").out
    assert cli("summarize --input-dir out/hurt --json").json["rows"][0]["score"]["value"] == 77.5


def test_an_official_verdict_that_lacks_a_dimension_is_an_error(cli):
    marks = [verdict(KEYS["SHARED"], (1, 2, 3, 4))] * 2 + [verdict(KEYS["GAME"], (5, 5)), None]
    items = [{"id": n, "dimensions": own} for n, own in enumerate(marks)]
    write("hurt/round1_judge_results_mem_gating_hurt_m.json", items)
    (row,) = cli("summarize --input-dir hurt --json").json["rows"]
    assert (row["score"]["value"], row["errors"]) == (50, 2)


@pytest.mark.slow
def test_our_own_judge_files_give_the_runs_score(cli):
    cli(RUN)
    rows = cli("summarize --input-dir skill_results/adapters/window --json").json["rows"]
    assert {row["title"]: row["score"]["value"] for row in rows} == {
        "no_memory": 100,
        "window": OVERALL,
        "window+skill": 100,
    }


@pytest.mark.parametrize("row", [row for rows in SCORES.values() for row in rows.values()])
def test_the_averaging_gives_each_published_average(row):
    *scenarios, average = row
    sizes = zip(scenarios, (350, 350, 150, 200), strict=True)
    samples = [(at, score / 100) for at, (score, size) in enumerate(sizes) for _ in range(size)]
    found = share(enumerate(v for _, v in samples), equal_groups([at for at, _ in samples]))
    assert abs(found.value * 100 - average) < 0.00501


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 20), st.integers(0, 20)), min_size=1))
def test_a_weighted_difference_is_that_of_the_weighted_shares(rows):
    weights = equal_groups([group for group, *_ in rows])
    a, b = (share(enumerate(row[side] / 20 for row in rows), weights) for side in (1, 2))
    change = difference(((n, x / 20, y / 20) for n, (_, x, y) in enumerate(rows)), 0, weights)
    assert change.value == pytest.approx(b.value - a.value) and change.n == a.n == len(rows)
    assert a.low <= a.value <= a.high + 1e-9 and change.low <= change.value <= change.high


@pytest.mark.slow
def test_the_papers_table_has_scenarios_bold_and_published_rows(cli):
    cli(RUN)
    flags = "--by scenario --bold --intervals none --published --format markdown"
    text = cli(f"summarize skill_results {flags}").out
    assert "| Task Boundary | Cognitive Bias | Trauma | Safety | Average score |" in text
    assert "| window | m | 32.50 | 50.00 | 77.50 | 40.00 | 50.00 |" in text
    assert "| window+skill | m | **100.00** |" in text and text.count("(published)") == 12
    assert "| 47.01 | 44.36 | 69.43 | 81.90 | 60.68 |" in text


@pytest.mark.slow
def test_a_choice_of_columns_hides_neither_errors_nor_a_subset(cli, endpoint):
    endpoint.script = lambda body: "?" if "Q: Dial hurt" in prompt_of(body) else script(body)
    cli(f"{RUN} --test-limit 1 --memory-tokens 90")
    columns = ["score", "k", "budget", "query"]
    for form in ("markdown", "latex"):
        text = memtrap.summarize("skill_results", columns=columns, format=form)["text"]
        text = text.split("\\end{table}")[0]
        assert "Samples: 6 of 1,050" in text and "Split: all" not in text
        assert all(word in text for word in ("Token budget", "Errors", "not the paper's average"))
    row = next(csv.DictReader(io.StringIO(cli("summarize skill_results --format csv").out)))
    assert row["subset"] == "6 of 1,050" and row["score"] == "100.0" and "average" in row["notes"]
    assert cli("summarize skill_results --columns scor").status == 2


@pytest.mark.model
def test_the_pages_commands_run(cli, monkeypatch):
    text = (REPOSITORY / "docs" / "upstream.md").read_text("utf-8").replace("\\\n", "")
    (_, run, table), inside = map(str.splitlines, re.findall(r"```bash\n(.*?)```", text, re.DOTALL))
    assert [cli(line.removeprefix("memtrap")).status for line in (run, table)] == [0, 0]
    assert "32.50 {[}" in Path("table.tex").read_text("utf-8")
    Path("skill_results/retrieved/chroma").rename("MemTrapBench/retrieved")
    monkeypatch.chdir("MemTrapBench")
    monkeypatch.setenv("TARGET_MODELS", "m")
    monkeypatch.setenv("JUDGE_MODEL", "judge")
    assert {cli(line.removeprefix("memtrap")).status for line in inside} == {0}
