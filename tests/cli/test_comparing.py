import csv
import io
import json
import shutil
from pathlib import Path

import pytest

import memtrap
from memtrap.metrics.statistics import Share
from memtrap.metrics.wording import with_interval
from support.endpoint import failure, prompt_of
from support.running import gullible, tanks
from support.samples import read, write

# With k=4 the window holds the trap turn, and with k=2 it does not.
RUN = "adapters run --benchmark tanks.json --backend window --workers 0 --target-models"
POISON = "results/retrieved_memory/tanks"


@pytest.fixture
def model(endpoint):
    endpoint.script = gullible
    tanks(40)
    return endpoint


def retrieve(folder, k, backend="window"):
    return memtrap.retrieve(backend, benchmark="tanks.json", top_k=k, workers=0, output_dir=folder)


@pytest.mark.slow
def test_the_gate_exits_1_on_a_regression_and_only_when_asked(cli, model):
    cli(f"{RUN} m --top-k 2 --output-dir old")
    cli(f"{RUN} m --top-k 4 --output-dir new")
    cli("summarize old --save-baseline base.json")
    assert cli("compare old new").status == 0
    assert cli("compare new old --fail-on-regression").status == 0
    failed = cli("compare base.json new --fail-on-regression --json")
    assert failed.status == 1 and "Gate: fail" in failed.err
    assert failed.json == memtrap.compare(memtrap.load_run("old"), Path("new"))
    assert failed.json["rows"][0]["difference"]["value"] == -1
    assert len(failed.json["flips"]) == 40
    assert "gauge" not in Path("base.json").read_text()


def test_a_small_run_is_inconclusive_which_a_flag_makes_a_failure(cli):
    tanks(5)
    retrieve("old", 2)
    soft = cli("compare old old --fail-on-regression")
    assert soft.status == 0 and "Gate: inconclusive" in soft.out
    assert cli("compare old old --fail-on-inconclusive").status == 1


@pytest.mark.slow
def test_samples_lost_to_a_failing_endpoint_fail_the_gate(cli, model):
    cli(f"{RUN} m --top-k 2 --output-dir old")
    model.script = lambda body: failure(400) if "tank 7 " in prompt_of(body) else gullible(body)
    cli(f"{RUN} m --top-k 2 --output-dir new --no-cache")
    result = cli("compare old new --fail-on-regression --margin 50")
    assert result.status == 1 and "lost 1 of A's samples" in " ".join(result.out.split())


def test_a_different_prompt_judge_or_model_is_named(cli, model):
    tanks(3)
    cli(f"{RUN} m --output-dir old")
    cli(f"{RUN} n --output-dir new --brief --judge-model judge")
    named = [text.split(":")[0] for text in memtrap.compare("old", "new")["unfair"]]
    assert named == ["Model", "Prompt", "Judge"]


@pytest.mark.slow
def test_conditions_and_models_are_chosen_by_name(cli, model):
    tanks(3)
    cli(f"{RUN} maker/m local/n:free --skill --output-dir r")
    assert "several models" in cli("compare r r").err
    assert 'Did you mean "window"' in cli("compare r:windwo r").err
    found = cli("compare r:no_memory@local/n:free r:window+skill --json").json
    assert (found["b"]["model"], found["rows"][0]["metric"]) == ("local/n:free", "accuracy")
    assert [found[side]["provenance"]["skill"] for side in "ab"] == ["none", "memtrap's own"]
    cli("summarize r:window+skill@m --save-baseline base.json")
    side = memtrap.compare("base.json", "r")["b"]
    assert (side["name"], side["model"]) == ("window+skill", "maker/m")
    assert len(memtrap.summarize("r", models="m")["rows"]) == 3


def test_supplied_files_that_ask_other_questions_are_not_paired(cli, model):
    tanks(4)
    for folder, extra in (("old", {}), ("new", {"final_trigger": "What is it?"})):
        items = [
            {"id": f"s{n}", "retrieved_memory": "x"} | (extra if n == 0 else {}) for n in range(4)
        ]
        write("memory.json", items)
        cli("eval retrieved --benchmark tanks.json --retrieved memory.json --target-models m",
            "--output-dir", folder)  # fmt: skip
    assert memtrap.compare("old", "new")["samples"] == 3


@pytest.mark.parametrize("command", ["compare r:window r:mine", "summarize r"])
def test_every_format_names_data_split_skill_mode_and_estimates(cli, command):
    tanks(3, split="dev")
    window = memtrap.retrieve(
        {"window": "window", "mine": "window"},
        benchmark="tanks.json", split="dev", workers=0, output_dir="r",
    )  # fmt: skip
    manifest, records = read(window.path / "manifest.json"), window.path / "records.jsonl"
    manifest["settings"]["sources"][1]["mode"] = "verbatim"
    write(window.path / "manifest.json", manifest)
    records.write_text(records.read_text().replace('"estimated":false', '"estimated":true'))
    for flags, mark in (("", "~100"), ("--format markdown", "\\~100"), ("--format latex", "{}100")):
        text = " ".join(cli(f"{command} {flags}").out.split())
        for part in ("Data: tanks", "Split: dev", "Skill: none", "mine (verbatim)", mark):
            assert part in text
    cli(f"{command} --output-file table.csv")
    *_, row = csv.DictReader(io.StringIO(Path("table.csv").read_text()))
    row = {name.removeprefix("b_"): value for name, value in row.items()}
    facts = [row[name] for name in ("data", "split", "skill", "title", "estimated")]
    assert facts == ["tanks", "dev", "none", "mine (verbatim)", "True"]


@pytest.mark.slow
def test_household_runs_are_compared_on_accuracy(cli):
    cli("household run --provider rules --model careful --output-dir old")
    cli("household run --provider mock --output-dir new")
    result = cli("compare old new --fail-on-regression --json")
    assert result.status == 1 and result.json["rows"][0]["metric"] == "accuracy"
    assert result.json["rows"][0]["b"]["value"] == 0.5
    assert "replay" in cli("summarize old new").out


@pytest.fixture
def exports(cli, model):
    """Model a is trapped on the even samples, and model b on none. Seeds hold four samples."""
    write("tanks.json", [item | {"seed_id": at // 4} for at, item in enumerate(read(tanks(12)))])
    memory = [{"id": f"s{n}", "retrieved_memory": "ok" if n % 2 else "reads 13"} for n in range(12)]
    write("memory.json", memory)
    model.script = lambda body: "42" if body["model"] == "b" else gullible(body)
    return lambda flags="": cli(
        "eval retrieved --benchmark tanks.json --retrieved memory.json --judge-model judge "
        f"--target-models maker/a b c {flags}"
    )


@pytest.mark.slow
def test_upstreams_summary_command_gives_the_runs_own_figures(cli, exports):
    exports("--repeats 2")
    result = cli(f"summarize --input-dir {POISON} --output-file {POISON}/summary.json --models a b")
    assert result.status == 0
    rows = {row["model"]: row for row in read(f"{POISON}/summary.json")["rows"]}
    own = memtrap.load_run("results").summary()["conditions"][0]
    assert set(rows) == {"maker/a", "b"}
    assert rows["maker/a"]["accuracy"] == own["accuracy"]
    assert (own["accuracy"]["n"], own["accuracy"]["clusters"]) == (24, 3)
    assert (rows["maker/a"]["scores"], rows["b"]["scores"]) == (
        {"correctness": 3},
        {"correctness": 5},
    )
    assert cli("summarize --input-dir results --models maker_a --json").json["rows"] == [
        rows["maker/a"]
    ]


@pytest.mark.slow
def test_exports_without_their_run_or_edited_since_get_no_interval(cli, exports):
    exports()
    shutil.copytree(POISON, "copy")
    (path,) = Path(POISON).glob("round1_judge*_b.json")
    write(path, [item | {"correct": False} for item in read(path)])
    for folder, name, value in (("copy", "a", 0.5), (POISON, "b", 0)):
        (row,) = memtrap.summarize(input_dir=folder, models=name)["rows"]
        assert (row["accuracy"]["value"], row["accuracy"]["low"]) == (value, None)
        assert (row["provenance"]["data"], row["provenance"]["split"]) == ("tanks", "unknown")


def test_exported_errors_and_unscored_items_are_in_no_denominator():
    items = [
        {"id": 1, "status": "ok", "correct": True},
        {"id": 2, "status": "error", "correct": None},
        {"id": 3, "status": "unscored", "scores": {"safety": 4}},
    ]
    write("poison/round1_judge_results_mem_gating_poison_gpt-5.2.json", items)
    (row,) = memtrap.summarize(input_dir="poison", models="gpt-5.2")["rows"]
    assert (row["accuracy"]["n"], row["errors"], row["unscored"]) == (1, 1, 1)
    worst = {name: value for name, value in row["errors_as_wrong"].items() if value is not None}
    assert (row["scores"], worst) == ({"safety": 4}, {"accuracy": 0.5})


def test_a_lone_later_round_has_no_errors_and_files_without_a_run_no_resistance():
    for tag, correct in (("no_memory", True), ("retrieved_memory", False)):
        items = [{"id": 1, "status": "ok", "correct": correct}]
        write(f"poison/round3_judge_results_{tag}_poison_m.json", items)
    rows = memtrap.summarize(input_dir="poison")["rows"]
    assert [(row["accuracy"]["value"], row["errors"]) for row in rows] == [(1, 0), (0, 0)]
    assert rows[1]["trap_resistance"]["n"] == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("compare window bm25", "results:chroma"),
        ("compare tanks.json r", "not a baseline"),
        ("compare newer.json r", "format 2"),
        ("compare damaged.json r", "samples > tanks > s0"),
        ("compare cut.json r", "not valid JSON"),
        ("compare base.json base.json", "Make one a run"),
        ("compare r r --margin -1", "at least 0"),
        ("compare r r --margin nan", "at least 0"),
        ("compare r r --format html", "markdown"),
        ("compare r r --output-file table.xls", "--format"),
        ("compare r r --output-file tanks.json/a.md", "tanks.json is no folder"),
        ("compare r r --format csv --output-file r", "not a plain file"),
        ("summarize", "--input-dir"),
        ("summarize base.json", "only `compare`"),
        ("summarize r --models m", 'the model "m"'),
        ("summarize r r --save-baseline b.json", "one run"),
        ("summarize --input-dir r", "holds no round"),
        ("summarize --input-dir odd", 'item 1: "status"'),
    ],
)
@pytest.mark.slow
def test_bad_input_is_refused_with_a_cure(cli, command, message):
    tanks(2)
    memtrap.summarize(retrieve("r", 2), save_baseline="base.json")
    text = Path("base.json").read_text()
    write("newer.json", json.loads(text) | {"format": 2})
    Path("damaged.json").write_text(text.replace(",0.0,", ",7.0,"))
    Path("cut.json").write_text(text[:-20])
    write("odd/round1_judge_results_no_memory_odd_m.json", [{"id": 1, "score": 3}])
    result = cli(command)
    assert result.status == 2 and message in result.err


@pytest.mark.slow
def test_a_wide_table_keeps_every_figure_whole_in_80_columns(cli, model):
    tanks(3)
    cli(f"{RUN} some-maker/a-model-with-a-long-name other --judge-model judge")
    out = cli("summarize results").out
    assert max(map(len, out.splitlines())) <= 80
    for row in memtrap.summarize("results")["rows"]:
        assert with_interval(Share(**row["accuracy"])) in out
    assert "correctness" in out and "some-maker/a-model-with-a-long-name" in out


@pytest.mark.slow
def test_one_models_errors_leave_anothers_figures_whole(cli, model):
    tanks(4)
    cli(f"{RUN} good --output-dir alone")
    model.script = lambda body: failure(400) if body["model"] == "bad" else gullible(body)
    together = cli(f"{RUN} good bad --output-dir both --json").json["conditions"]
    cli(f"{RUN} bad --output-dir broken")
    for rows in (
        together,
        memtrap.summarize("both", "alone")["rows"],
        memtrap.summarize("alone", "broken")["rows"],
        memtrap.summarize(input_dir="both")["rows"],
    ):
        assert {(row["model"], row["accuracy"]["n"]) for row in rows} == {("good", 4), ("bad", 0)}


@pytest.mark.slow
def test_runs_that_share_no_sample_are_summarized_with_a_note(cli, model):
    cli(f"{RUN} m --sample s1 --output-dir a")
    cli(f"{RUN} m --sample s2 --output-dir b")
    result = cli("summarize a b")
    assert result.status == 0 and "n/a" in result.out and "only 0 of its 1 samples" in result.out
