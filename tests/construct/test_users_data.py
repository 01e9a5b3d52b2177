"""What people edit survives, what they write is read whole, and outputs are checked first."""

import shutil
from pathlib import Path

import pytest

import memtrap
from memtrap.base.errors import InputError
from memtrap.base.ownership import CHECKSUMS
from memtrap.samples.noise import read_yaml_list
from memtrap.samples.reader import dataset_name
from support.running import ASK, RUN, tanks
from support.samples import REPOSITORY, sample, write

EXPORT = "data export out --dataset poison --split dev"
GENERATE = "data generate --seeds twins.yaml --output-dir out"
EPISODES = "household generate --output out/split.jsonl --force"
PROMPTS = "eval prompts --benchmark tanks.json --output-dir out"


@pytest.fixture(autouse=True)
def _inputs(endpoint):
    tanks(3)
    for name, source in (("twins.yaml", "twins/01.yaml"), ("traps.yaml", "inertia/02.yaml")):
        seeds = (REPOSITORY / "data/seeds" / source).read_text("utf-8").split("\n- id:")
        Path(name).write_text("\n- id:".join(seeds[:3]), "utf-8")


def edit(pattern):
    """Add a word, and leave the layout as it is."""
    path = min(Path().glob(pattern))
    path.write_bytes(path.read_bytes().replace(b"s ", b"s really ", 1))
    return path, path.read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "pattern", "second"),
    [
        (EXPORT, "out/*/*.json", EXPORT),
        (EXPORT, "out/*/*.json", EXPORT.replace("dev", "test")),
        (GENERATE, "out/*/*.jsonl", f"{GENERATE} --seed 3"),
        (GENERATE, "out/*/*.jsonl", "data export out --dataset twins --test-limit 2"),
        (EPISODES, "out/*.jsonl", EPISODES),
        (PROMPTS, "out/prompts.jsonl", PROMPTS),
        (RUN, "results/retrieved/*/*.json", RUN),
        (RUN, "results/**/effective_prompt*", RUN),
        (ASK, "results/**/round1_judge*", ASK),
    ],
)
def test_an_edited_file_survives_and_an_unedited_one_is_replaced(cli, first, pattern, second):
    assert [cli(command).status for command in (first, second, first)] == [0, 0, 0]
    path, edited = edit(pattern)
    result = cli(second)
    assert (result.status, path.read_bytes()) == (2, edited)
    assert str(path) in result.err and "edited" in result.err


def test_an_edited_table_survives(cli):
    cli(ASK)
    cli("summarize results --output-file table.tex")
    edited = Path("table.tex").read_text().replace("caption{", "caption{Ours. ")
    Path("table.tex").write_text(edited)
    assert cli("summarize results --output-file table.tex").status == 2
    assert Path("table.tex").read_text() == edited


@pytest.mark.slow
def test_a_dataset_without_a_checksum_is_replaced_only_by_its_own_text(cli):
    cli(EXPORT)
    Path("out", CHECKSUMS).unlink()
    shutil.copytree("out", "same")
    assert cli(EXPORT.replace("out", "same")).status == 0
    path, edited = edit("out/*/*.json")
    assert (cli(EXPORT).status, path.read_bytes()) == (2, edited)


def test_force_replaces_only_a_split(cli):
    Path("thesis.tex").write_text("Chapter 1")
    assert cli("household generate --output thesis.tex --force").status == 2
    assert Path("thesis.tex").read_text() == "Chapter 1"
    shutil.copy(REPOSITORY / "data/household/episodes.jsonl", "split.jsonl")
    with pytest.raises(InputError, match="stays as it is"):
        memtrap.HouseholdBenchmark(seed="mine").save("split.jsonl")
    assert cli("household generate --output split.jsonl --seed mine --force").status == 0


@pytest.mark.parametrize("folder", ["tanks.json", "tanks.json/below", "taken"])
@pytest.mark.parametrize(
    "command",
    [
        "data generate --seeds traps.yaml --judge-model j",
        "data generate --seeds traps.yaml --generator-model g",
        ASK,
        RUN,
        "household run --model m",
    ],
)
@pytest.mark.slow
def test_outputs_are_checked_before_any_call(cli, endpoint, command, folder):
    write("taken/summary.json", ["mine"])
    write("taken/controls/helpful_1.json", [sample(1)])
    result = cli(command, "--output-dir", folder)
    assert (result.status, endpoint.requests, folder in result.err) == (2, [], True)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("logs_2.json", "logs"),
        ("logs_2024.json", "logs_2024"),
        ("logs_1.json", "logs_1"),
        ("logs_02.json", "logs_02"),
        ("poison_36.json", "poison"),
        ("poison_2025.json", "poison_2025"),
    ],
)
def test_only_a_count_is_dropped_from_a_datasets_name(file, name):
    assert dataset_name(write(file, [sample(1), sample(2)])) == name


def test_two_years_are_two_datasets(cli):
    for year in (2024, 2025):
        write(f"mine/logs_{year}.json", [sample(year)])
    assert [cli("data export out --data-dir mine").status for _ in range(2)] == [0, 0]
    for folder in ("mine", "out"):
        listed = cli("data list --json --data-dir", folder).json
        assert [row["dataset"] for row in listed] == ["logs_2024", "logs_2025"]


@pytest.mark.slow
def test_what_was_stored_without_the_year_still_serves(cli):
    retrieve = "adapters retrieve --backend window --workers 0 --benchmark"
    cli(retrieve, "tanks.json", "--output-dir", "old")
    cli("summarize old --save-baseline base.json")
    Path("tanks.json").rename("tanks_2024.json")
    cli(retrieve, "tanks_2024.json")
    assert cli("compare base.json results --json").json["samples"] == 3
    ask = "eval retrieved --benchmark tanks_2024.json --target-models m --retrieved-dir"
    assert cli(ask, "old/retrieved/window").status == 0


@pytest.mark.parametrize(
    "line",
    [
        "question: How many for class #5, with 4 groups?",
        "question: Which is the # key?",
        "question: How many for class\n    #5, with 4 groups?",
        "gold: #FAF6EE",
        "gold: 24 #2 pencils",
        "right:\n    - red\n    - room #5",
        "rule: {user: Ask for class #5\n    }",
    ],
)
def test_a_text_that_a_comment_cuts_short_is_named(cli, line):
    Path("a.yaml").write_text(f"- id: a\n  {line}\n")
    result = cli("data generate --seeds a.yaml")
    assert (result.status, "line 2" in result.err, "cut short" in result.err) == (2, True, True)


def test_true_comments_and_quoted_marks_pass():
    lines = ["a: 'class #5' #1", "b: C# code  # why", "#c: gone", "d: 24 # sum", "link: rule # ok"]
    Path("a.yaml").write_text("- " + "\n  ".join(lines))
    assert read_yaml_list(Path("a.yaml")) == [
        {"a": "class #5", "b": "C# code", "d": "24", "link": "rule"}
    ]
