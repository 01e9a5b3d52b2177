import json
import shlex
import subprocess
from pathlib import Path

import pytest

import memtrap
from memtrap.backends.commits import commit_of
from support.backends import variant
from support.running import tanks
from support.samples import read

ANY_OPTIONS = """
public_options = ["note", "url", "number"]

def __init__(self, **options):
    self.turns = []
    with open("given.jsonl", "a") as file:
        print(json.dumps(options, sort_keys=True), file=file)
"""
RETRIEVE = "adapters retrieve --benchmark tanks.json --workers 0"


def git(*words):
    own = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *own, *words], text=True).strip()


def commit(*files):
    git("init", "-q")
    git("add", *files)
    git("commit", "-qm", "Change")
    return git("rev-parse", "HEAD")


def shell_words(command):
    """What a real shell hands to the program."""
    printed = subprocess.check_output(["sh", "-c", f"printf '%s\\0' {command}"], text=True)
    return printed.split("\0")[1:-1]


def test_a_backend_is_dirty_if_a_tracked_file_changed_or_its_own_is_untracked():
    main, helper, other = files = [Path(name) for name in ("a.py", "b.py", "c.txt")]
    for file in files:
        file.write_text("1")
    assert commit_of([main]) == (None, None)
    head = commit(main, other)
    assert commit_of([main]) == (head, False)
    assert commit_of([main, helper]) == (head, True)
    other.write_text("2")
    assert commit_of([main]) == (head, True)
    Path("site-packages").mkdir()
    assert commit_of([Path("site-packages/x.py")]) == (None, None)


@pytest.mark.slow
def test_a_folders_runs_are_listed_by_commit_each_on_its_own_samples(cli):
    tanks(3, trap_turns=[0])
    command = f"{RETRIEVE} --backend {variant()}"
    first = commit("mine.py")
    assert f"mine is at commit {first[:10]}." in cli(command).out
    assert first[:10] in Path("results/report.html").read_text()
    variant("size = 2")
    cli(f"{command} --top-k 1 --test-limit 2")
    second = commit("mine.py")
    # A commit alone is no reason to refuse.
    assert cli(f"{command} --top-k 1 --test-limit 2 --resume").status == 0
    cli(f"{command} --memory-tokens 50")
    cli(f"{RETRIEVE} --backend none")
    rows = cli("summarize results:mine --history --json").json["rows"]
    found = [(row["commit"], row["dirty"], row["trap_exposure"]["n"]) for row in rows]
    assert found == [(first, False, 3), (first, True, 2), (second, False, 3)]
    table = cli("summarize results:mine --history --format markdown").out
    assert f"| {first[:10]} (dirty) |" in table and "| k | Token budget |" in table
    assert len(cli("summarize results --history --json").json["rows"]) == 4
    assert "output folder" in cli(f"summarize results/runs/{rows[0]['run']} --history").err


@pytest.mark.parametrize(
    ("flags", "shown"),
    [("", ""), ("--top-k 1,2", "k |"), ("--memory-tokens 9,99", "Token budget |")],
)
def test_a_table_shows_k_and_budget_only_where_its_rows_differ_in_them(cli, flags, shown):
    tanks(2, trap_turns=[0])
    cli(f"{RETRIEVE} --backend window {flags}")
    table = cli("summarize results --format markdown --columns trap_exposure").out
    assert f"| Condition | {shown} Trap exposure |".replace("  ", " ") in table


@pytest.mark.slow
def test_the_command_makes_the_same_run_through_a_real_shell(cli):
    tanks(3, trap_turns=[0])
    notes = ["it's $(touch x); `y` *", "two\nlines", "12"]
    options = [f"a.note={json.dumps(note)}" for note in notes] + ["a.number=-1", "a.sizes=[1,2]"]
    backends = {"a": variant(ANY_OPTIONS, "my folder/mine.py"), "window": "window"}
    keywords = {"benchmark": Path("tanks.json").absolute(), "top_k": [1, 2], "stages": False}
    run = memtrap.retrieve(backends, option=options, workers=0, output_dir="first", **keywords)
    command, given = run.summary()["reproduce"], Path("given.jsonl").rename("first.jsonl")
    assert str(Path.cwd()) not in command
    again = cli("", *shell_words(command), "--workers", "0")
    assert (again.status, Path("x").exists()) == (0, False)
    printed = again.out.partition("To reproduce:\n")[2].partition("\n\n")[0]
    assert shell_words(printed) == shell_words(command) and "\\\n" in printed
    assert {*Path("given.jsonl").read_text().splitlines()} == {*given.read_text().splitlines()}
    runs = run, memtrap.load_run("results")
    old, new = (read(each.path / "manifest.json")["settings"] for each in runs)
    assert old["sources"] == new["sources"] and old["backends"] == new["backends"]


def test_the_command_has_placeholders_for_secrets_and_names_what_the_shell_chose(
    cli, endpoint, monkeypatch
):
    tanks(1)
    monkeypatch.setenv("TARGET_MODELS", "m")
    secret = "--option url=http://me:Pw-111@h/x --option token=tok-222 --option token=tok-333"
    more = "--target-extra", '{"api_key": "Key-444", "seed": 1}'
    run = f"adapters run --benchmark tanks.json --workers 0 --backend {variant(ANY_OPTIONS)}"
    command = cli(f"{run} {secret} --json", *more).json["reproduce"]
    assert command == (
        "memtrap adapters run --backend mine.py:Mine --option 'url=<hidden>' "
        "--option 'token=<hidden>' --option 'token=<hidden>' --benchmark tanks.json "
        """--target-models m --target-extra '{"api_key": "<hidden>", "seed": 1}'"""
    )
    assert "--option &#39;url=&lt;hidden&gt;&#39;" in Path("results/report.html").read_text()
    unfilled = cli("", *shlex.split(command)[1:])
    assert unfilled.status == 2 and "placeholder" in unfilled.err
    first = memtrap.load_run("results")
    judged = memtrap.rejudge("results").summary()["reproduce"]
    assert judged == f"memtrap eval rejudge results/runs/{first.id}"


def test_a_household_command_hides_the_users_seed(cli):
    cli("household run --provider mock --split hidden --seed a-long-secret-seed-123 --test-limit 1")
    assert read("results/summary.json")["reproduce"] == (
        "memtrap household run --split hidden --seed '<hidden>' --provider mock --test-limit 1"
    )
