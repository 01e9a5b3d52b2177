"""memtrap replaces and deletes only what it wrote, and names a store that is not whole."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import memtrap
from memtrap.base.ownership import CHECKSUMS
from support.running import ASK, BENCH, RUN, gullible, tanks
from support.samples import REPOSITORY, read, sample, write

FOLDER = Path("results/no_memory/tanks")
WRITERS = (
    f"{RUN} --skill --repeats 2 --output-dir out",
    f"{RUN} --skill --output-dir out",
    f"eval combined {BENCH} --output-dir out",
    f"eval retrieved {BENCH} --retrieved-dir kept/retrieved/window --output-dir out",
    "eval prompts --benchmark tanks.json --output-dir out",
    "eval rejudge kept --output-dir out",
    "export kept --output-dir out",
    "export kept --output-dir out --cost-file out/bill.json",
    "report kept -o out/page.html",
    "summarize kept --save-baseline out/baseline.json",
    *(f"summarize kept --output-file out/table.{end}" for end in ("md", "tex", "csv", "json")),
    *(
        f"compare kept:no_memory kept --output-file out/b.{end}"
        for end in ("md", "tex", "csv", "json")
    ),
    "data export out --benchmark tanks.json",
    "data export out --benchmark tanks.json --test-limit 1",
    "data review sheet.csv --benchmark tanks.json --output-dir out",
    "data generate --seeds seeds.yaml --output-dir out",
)
# Another harness's, with our fields but not our layout.
THEIRS = json.dumps([sample(1) | {"model_response": "42", "retrieved_memory": "x"}], indent=1)


@pytest.fixture(autouse=True)
def _benchmark(endpoint):
    endpoint.script = gullible
    tanks(3)


def files(folder):
    every = (path for path in Path(folder).rglob("*") if path.is_file() and path.name != CHECKSUMS)
    return {path: path.read_bytes() for path in every if "runs" not in path.parts}


@pytest.mark.slow
def test_every_command_replaces_its_own_files_and_no_strangers(cli):
    cli(f"{RUN} --output-dir kept")
    cli("data export sheet.csv --benchmark tanks.json")
    with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
        rows = [row | {"decision": "accept"} for row in csv.DictReader(file)]
    with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
    seeds = (REPOSITORY / "data/seeds/twins/01.yaml").read_text("utf-8").split("\n- id:")
    Path("seeds.yaml").write_text("\n- id:".join(seeds[:3]), "utf-8")
    writer_of = {}
    for command in WRITERS * 2:
        result = cli(command)
        assert result.status == 0, (command, result.err)
        writer_of = dict.fromkeys(files("out"), command) | writer_of
    assert len(writer_of) > 30
    writer_of[Path("out/other/tanks_2024.json")] = WRITERS[-2]
    writer_of[Path("out/twins/twins_9.jsonl")] = WRITERS[-1]
    # All at once, and then one of each sort alone, so that no refusal stands in for another.
    sorts = {(path.name[:12], path.suffix, command): path for path, command in writer_of.items()}
    for strangers in (writer_of, *([path] for path in sorts.values())):
        shutil.rmtree("out")
        for path in strangers:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(THEIRS)
        for command in WRITERS if len(strangers) > 1 else [writer_of[path]]:
            assert cli(command).status in (0, 2), command
        assert all(path.read_text() == THEIRS for path in strangers)


def test_another_harnesss_further_round_is_left_alone(cli):
    theirs = write(FOLDER / "round2_judge_results_no_memory_tanks_m.json", [{"id": "s0"}])
    result = cli(ASK)
    assert (result.status, read(theirs)) == (0, [{"id": "s0"}])
    assert "brings" not in result.err


@pytest.mark.parametrize(
    "command",
    [
        f"{ASK} --no-cache --cost-file tanks.json",
        f"{ASK} --no-cache --cost-file results/summary.json",
        "export results --cost-file tanks.json",
        "summarize results --save-baseline tanks.json",
        "summarize results --output-file tanks.json",
        "summarize results --save-baseline b.json --output-file b.json",
        "report results -o tanks.json",
    ],
)
def test_an_output_that_is_an_input_is_refused_before_any_cost(cli, endpoint, command):
    cli(ASK)
    before, calls = files("."), len(endpoint.requests)
    result = cli(command)
    assert result.status == 2 and command.split()[-1] in result.err
    assert (files("."), len(endpoint.requests)) == (before, calls)


def test_a_table_replaces_an_empty_file_but_no_page_that_holds_one(cli):
    cli(ASK)
    Path("step.md").touch()
    assert cli("summarize results --output-file step.md").status == 0
    table = Path("step.md").read_text()
    for page in (f"# Results\n\n{table}", f"{table}\n# What this means\n\nLittle.\n"):
        Path("step.md").write_text(page)
        assert cli("summarize results --output-file step.md").status == 2


def test_a_split_is_not_saved_over_another_file():
    with pytest.raises(memtrap.InputError, match="no split that memtrap wrote"):
        memtrap.HouseholdBenchmark().save("tanks.json")


def test_the_first_releases_files_are_replaced(cli):
    shutil.copytree(REPOSITORY / "tests/formats/v1", ".", dirs_exist_ok=True)
    assert cli(f"{RUN} --output-dir output").status == 0
    assert cli("summarize output --save-baseline baseline.json").status == 0


def test_a_prompt_file_is_known_without_its_run(cli):
    Path("skill.txt").write_text("Mind the gauge.")
    cli(f"{RUN} --skill")
    shutil.rmtree("skill_results/runs")
    assert cli(f"{RUN} --gating-prefix skill.txt").status == 0


@pytest.mark.parametrize("lines", [0, 2])
@pytest.mark.parametrize(
    "command",
    [
        "summarize results",
        "report results",
        "compare results results",
        "export results",
        f"{ASK} --resume",
    ],
)
@pytest.mark.slow
def test_a_run_that_lost_samples_is_named_before_anything_is_written(cli, command, lines):
    cli(ASK)
    before = files("results")
    (path,) = Path("results").glob("runs/*/samples.jsonl")
    path.write_bytes(b"".join(path.read_bytes().splitlines(True)[:lines]))
    result = cli(command)
    assert (result.status, "samples.jsonl" in result.err, files("results")) == (2, True, before)


def test_a_finished_run_that_lost_records_does_not_replace_its_exports(cli):
    cli(ASK)
    before = files("results")
    (path,) = Path("results").glob("runs/*/records.jsonl")
    path.write_bytes(b"".join(path.read_bytes().splitlines(True)[:4]))
    result = cli("export results")
    assert (result.status, "records.jsonl" in result.err, files("results")) == (2, True, before)
    assert [cli(command).status for command in (f"{ASK} --resume", "export results")] == [0, 0]


def change_cache(name, statement):
    with closing(sqlite3.connect(f"cache/{name}.sqlite")) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("value", ["substr(value, 1, 20)", "NULL", "'{}'", "7", "x'ff'"])
@pytest.mark.slow
def test_a_bad_cache_entry_is_a_miss(cli, endpoint, value):
    cli(ASK)
    change_cache("calls", f"UPDATE entries SET value = {value}")
    result = cli(ASK)
    assert (result.status, "damaged entries" in result.err) == (0, True)
    assert (cli(ASK).status, len(endpoint.requests)) == (0, 6)


@pytest.mark.model
def test_a_bad_embedding_is_a_miss(cli):
    command = "adapters retrieve --benchmark tanks.json --backend linked --workers 0"
    cli(command)
    before = read("results/retrieved/linked/tanks.json")
    change_cache("embeddings", "UPDATE entries SET value = substr(value, 1, 20)")
    assert "damaged entries" in cli(command).err
    after = read("results/retrieved/linked/tanks.json")
    assert [item["retrieved_memory"] for item in after] == [i["retrieved_memory"] for i in before]


def test_another_programs_database_is_no_cache(cli):
    Path("cache").mkdir()
    change_cache("calls", "CREATE TABLE calls (number)")
    before = files("cache")
    assert (cli(ASK).status, files("cache")) == (2, before)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["md", "tex", "csv", "json"])
def test_every_layout_of_a_table_replaces_the_one_before(cli, ending):
    tanks(3, trap_turns=[0])
    for flags in ("--output-dir other", "--top-k 1,2"):
        cli(f"adapters retrieve --benchmark tanks.json --backend window --workers 0 {flags}")
    layouts = (
        "compare other other --exact --brief",
        "compare other other --fail-on-regression",
        "compare other results:window-k1 --exact",
        "compare other other --brief",
        "summarize results other",
        "summarize other",
        "summarize --history results",
        "compare other other",
    )
    for layout in layouts:
        result = cli(f"{layout} --output-file table.{ending}")
        assert result.status != 2, (layout, result.err, Path(f"table.{ending}").read_text())
