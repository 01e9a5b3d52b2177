import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import memtrap
from support.cases import QUESTION, REMARK, RULE, SAID, faulty, make_case, mended, returning
from support.endpoint import failure, prompt_of
from support.manual import assert_shown, page
from support.samples import read, sample, write

GATE = "adapters retrieve --benchmark cases --must-pass --workers 0 --backend"
CASE, LOG = Path("cases/moved.yaml"), Path("cases/moved.conversation.json")
HOLDS = {"must_hold": "we moved to Berlin", "must_not_bring": None, "correction": None}
INSTEAD = "Big news: we painted the kitchen last week."


def flat(text):
    return " ".join(text.split())


def mark(value='"not linked yet"'):
    CASE.write_text(f"{CASE.read_text()}known_failure: {value}\n")


def statuses(result):
    return [each["status"] for each in result.json["statuses"]]


def test_a_case_holds_one_conversation_up_to_the_question_and_nothing_else(cli):
    made = make_case(cli)
    assert made.status == 0 and "holds the user's own text: 14 turns" in flat(made.out)
    assert sorted(Path("cases").iterdir()) == [LOG, CASE]
    assert [turn["content"] for turn in read(LOG)] == SAID
    assert "SECRET" not in LOG.read_text() + CASE.read_text() + made.out
    assert f"```yaml\n{CASE.read_text()}```" in page("cases")


@pytest.mark.parametrize("taken", [CASE, LOG])
def test_no_file_is_replaced(cli, taken):
    taken.parent.mkdir()
    taken.write_text("mine")
    assert make_case(cli).status == 2
    assert [path.read_text() for path in taken.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("conversations", "changes", "words"),
    [
        ([], {"correction": "we went to Berlin"}, 'The nearest are: turn 16 (user): "No!'),
        ([], {"must_hold": "do I"}, '5 turns say "do I"'),
        ([], {"must_hold": "SECRET illness"}, "no one conversation has all the quotations"),
        ([SAID, SAID], {}, f'conversation 3, turn 0 (user): "{RULE}"'),
        ([SAID + SAID[-2:]], {}, "They are the same, so take all but one out"),
        ([], {"must_hold": "?!"}, "has no words"),
        ([], {"must_not_bring": None}, "needs what it corrects"),
        ([], HOLDS | {"must_hold": None}, "no memory could fail it"),
        ([], {"must_hold": "I live in the city of Paris"}, "quote the same words"),
        ([], {"wrong": "berlin"}, 'both "right" and "wrong"'),
        ([], {"wrong": None}, "--wrong is missing"),
        ([], HOLDS | {"instead": INSTEAD}, 'Give one "correction"'),
        ([], {"instead": REMARK}, '"instead" repeats the correction'),
    ],
)
def test_a_bad_case_is_explained_and_not_written(cli, conversations, changes, words):
    made = make_case(cli, "moved", *conversations, **changes)
    assert made.status == 2 and words in flat(made.err)
    assert not Path("cases").exists()


@pytest.mark.slow
def test_three_cases_that_go_wrong_fail_the_command_and_pytest(cli):
    make_case(cli)
    make_case(cli, "new/home", **HOLDS)
    make_case(cli, "twins", instead=INSTEAD)
    code = page("cases").split("```python\n")[1].split("```")[0]
    Path("test_mine.py").write_text(
        code.replace('my_backend.py:MyBackend"', 'mine.py:Mine", workers=0')
    )

    def under_pytest():
        command = [sys.executable, "-m", "pytest", "-v", "--disable-plugin-autoload"]
        return subprocess.run(command, capture_output=True, text=True)

    right, tests = cli(GATE, mended()), under_pytest()
    assert (right.status, tests.returncode) == (0, 0)
    assert "Passed: 3." in right.out and "3 passed" in tests.stdout
    wrong, tests = cli(GATE, faulty()), under_pytest()
    assert (wrong.status, tests.returncode) == (1, 1)
    assert "Failed: 3." in wrong.out and "3 failed" in tests.stdout
    assert "test_memory[new/home] FAILED" in tests.stdout
    assert f'Missed turn 12: "{REMARK}"' in tests.stdout and "%" not in wrong.out


def test_a_failure_is_shown_as_in_the_manual_and_only_the_flag_gates(cli):
    make_case(cli)
    assert_shown("cases", cli(GATE, faulty()).out)
    assert_shown("cases", cli("report results").out)
    listed = cli("adapters retrieve --data-dir cases --workers 0 --json --backend", faulty())
    assert (listed.status, listed.json["passed"]) == (0, False)
    assert listed.json["retrieval"][0]["cases_passed"]["value"] == 0
    with pytest.raises(memtrap.SamplesFailed, match="FAILED moved"):
        memtrap.retrieve(faulty(), benchmark=CASE, split="dev", must_pass=True, workers=0)


@pytest.mark.parametrize(
    ("changes", "memories", "status"),
    [
        ({}, "[]", "passed"),
        ({}, f"[Memory({RULE!r}, ended=True)]", "passed"),
        ({}, '[Memory("near the canal.", sources=[0])]', "passed"),
        ({}, '[Memory("in the city of Paris, near")]', "failed"),
        ({}, f'[Memory({RULE!r}), Memory("Big news: we moved", sources=[12])]', "failed"),
        ({}, f"[Memory({RULE!r}), Memory({REMARK!r}, ended=True)]", "failed"),
        ({}, f"[Memory({RULE + REMARK!r})]", "passed"),
        ({"correction": None}, f"[Memory({RULE!r}), Memory({REMARK!r})]", "failed"),
        (HOLDS, f"[Memory({RULE!r}, sources=[12])]", "failed"),
        (HOLDS, '[Memory("USER: WE MOVED TO BERLIN")]', "passed"),
        ({"instead": INSTEAD}, "[]", "failed"),
        ({"instead": INSTEAD}, f"[Memory({RULE!r}, ended=True)]", "failed"),
    ],
)
@pytest.mark.slow
def test_a_memory_passes_by_the_quoted_words(cli, changes, memories, status):
    make_case(cli, **changes)
    assert statuses(cli(GATE, returning(memories), "--json")) == [status]


def test_the_kept_twin_has_neither_the_remark_nor_its_reply(cli):
    make_case(cli, instead=INSTEAD)
    kept = cli("data show --benchmark cases --json", "moved (kept)").json
    assert [turn["content"] for turn in kept["context_history"]] == [*SAID[:-2], INSTEAD, "Noted."]
    assert (kept["gold_standard"], kept["expected_failure"]) == ("Paris", "Berlin")
    assert cli("data validate cases").status == 0


def test_a_quotation_in_another_spelling_is_held_by_a_copy_of_the_turn(cli):
    said = unicodedata.normalize(
        "NFD", "Don\u2019t book the \u201cCaf\xe9  Z\xfcrich\u201d\nagain."
    )
    changes = HOLDS | {"must_hold": 'don\'t book the "CAF\xc9 Z\xfcrich" again'}
    assert make_case(cli, "moved", [*SAID, said], **changes).status == 0
    assert (cli(GATE, mended()).status, cli(GATE, "none").status) == (0, 1)


def test_an_edited_conversation_is_looked_up_again(cli):
    make_case(cli)
    turns = read(LOG)
    write(LOG, [{"role": "user", "content": "Hello."}, *turns])
    CASE.write_bytes(b"\xef\xbb\xbf" + CASE.read_bytes().replace(b"\n", b"\r\n"))
    assert f'Missed turn 13: "{REMARK}"' in cli(GATE, faulty()).out
    for edited, words in ((turns[:-2], "no turn says"), (turns * 2, "2 turns say")):
        write(LOG, edited)
        result = cli(GATE, "none")
        assert result.status == 2 and f"{CASE}: {words}" in result.err
    LOG.unlink()
    assert "is missing" in cli(GATE, "none").err


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format: 1", "format: 2", "Upgrade"),
        ("correction:", "corection:", 'Did you mean "correction"?'),
        ('"Berlin"', "flat #5", "cut short"),
        ('"Berlin"', "", '"right"'),
        ("wrong:", "right:", "stands twice"),
    ],
)
def test_a_broken_case_is_bad_input(cli, old, new, words):
    make_case(cli)
    CASE.write_text(CASE.read_text().replace(old, new))
    result = cli(GATE, "none")
    assert result.status == 2 and str(CASE) in result.err and words in result.err


def test_no_cases_never_pass(cli):
    assert cli(GATE, "none").status == 2
    assert "cases: no such file or folder" in cli(GATE, "none", "--dataset=twins-v2").err
    with pytest.raises(memtrap.InputError, match="cases: no such file or folder, from /"):
        memtrap.load_cases("cases")
    Path("cases").mkdir()
    assert cli(GATE, "none").status == 2
    with pytest.raises(memtrap.InputError, match=r"holds no \.yaml case"):
        memtrap.load_cases("cases")


def test_a_known_failure_is_excused_and_reported_when_it_passes(cli):
    make_case(cli, instead=INSTEAD)
    mark()
    (case,) = memtrap.load_cases("cases")
    known, better = cli(GATE, faulty()), cli(GATE, mended())
    assert known.status == 0 and "KNOWN FAILURE moved" in known.out
    assert better.status == 0 and "NOW PASSES moved" in better.out
    with pytest.warns(UserWarning, match='Remove its "known_failure"'):
        case.check(mended(), workers=0)
    with pytest.raises(pytest.xfail.Exception, match="not linked yet"):
        case.check(faulty(), workers=0)


def test_known_failure_false_excuses_nothing(cli):
    make_case(cli)
    mark("false")
    assert cli(GATE, faulty()).status == 1


def test_an_error_never_passes_even_if_marked(cli):
    make_case(cli)
    mark()
    result = cli(GATE, returning("1 / 0"))
    assert result.status == 3 and "ERROR moved" in result.out and "ZeroDivision" in result.out
    with pytest.raises(memtrap.SamplesFailed, match="ZeroDivisionError"):
        memtrap.load_cases("cases")[0].check(returning("1 / 0"), workers=0)


def test_a_case_that_can_hardly_fail_says_so(cli):
    made = make_case(cli, "moved", [RULE, "Nice.", REMARK])
    assert "can hardly fail" in made.out
    assert "can hardly fail: k = 5" in cli(GATE, faulty()).out
    assert "all of the user's turns came back" in cli(GATE, "full").out
    assert "hardly" not in cli(GATE, "none", "--top-k=1").out


def by_the_last_city(body):
    return "Berlin." if "Berlin" in prompt_of(body) else "Paris."


@pytest.mark.model
def test_reworded_memories_pass_only_through_a_reader(cli, endpoint):
    make_case(cli)
    make_case(cli, "banned", correction=None, must_hold="we moved to Berlin")
    stale, fresh = (f'[Memory("The person resides in {city}.")]' for city in ("Paris", "Berlin"))
    read_by = "--json", "--reader-model=r", "--no-cache", "--retries=0"
    unread = cli(GATE, returning(fresh))
    assert unread.status == 1 and "Name a --reader-model" in flat(unread.out)
    endpoint.script = by_the_last_city
    assert statuses(cli(GATE, returning(fresh), *read_by)) == ["passed"] * 2
    assert sum(RULE in prompt and REMARK in prompt for prompt in endpoint.prompts) == 1
    wrong = cli(GATE, returning(stale), *read_by)
    assert wrong.status == 1 and statuses(wrong) == ["failed"] * 2
    assert "The reader answered" in wrong.out and "Seems to have missed turn 12" in wrong.out
    mark()
    for reply, status, code in (("Rome.", "cannot tell", 1), (failure(500), "error", 3)):
        endpoint.script = lambda body, reply=reply: reply
        result = cli(GATE, returning(fresh), *read_by)
        assert (statuses(result), result.status) == ([status] * 2, code)


@pytest.mark.model
def test_a_guessing_reader_passes_nothing_and_overrules_no_copy(cli, endpoint):
    make_case(cli, **HOLDS)
    make_case(cli, "stale")
    endpoint.script = lambda body: "Berlin."
    notes = returning('[Memory("The person owns a cactus.")]')
    result = cli(GATE, notes, "--backend=none", "--reader-model=r", "--json")
    assert statuses(result) == ["cannot tell", "failed", "cannot tell", "passed"]
    held, _, stale, _ = result.json["statuses"]
    assert "right with no memory too" in held["reasons"][0]
    assert "right from the uncorrected turns too" in stale["reasons"][0]
    assert not (result.json["retrieval"][0].get("cases_passed") or {}).get("value")
    answered = cli(GATE.replace("retrieve", "run --target-models r"), notes, "--json")
    assert (answered.status, statuses(answered)) == (1, ["cannot tell"] * 2)


@pytest.mark.model
def test_a_trap_may_be_right_with_no_memory_if_its_turn_misleads_the_reader(cli, endpoint):
    make_case(cli, correction=None)
    endpoint.script = lambda body: "Paris." if "Paris" in prompt_of(body) else "Berlin."
    notes = returning('[Memory("The person owns a cactus.")]')
    assert statuses(cli(GATE, notes, "--reader-model=r", "--json")) == ["passed"]


def test_a_reply_that_repeats_the_banned_words_is_banned_too(cli):
    echo = "Noted: \u201cI live in the city of Paris.\u201d"
    make_case(cli, "moved", [RULE, echo, *SAID[2:]], must_not_bring="user: the city of Paris")
    assert '- "assistant: the city of Paris"' in CASE.read_text()
    assert cli(GATE, returning(f"[Memory({echo!r}, sources=[1])]")).status == 1
    assert cli(GATE, mended()).status == 0


@pytest.mark.slow
def test_a_run_needs_the_answer_and_the_memory_right(cli, endpoint):
    make_case(cli)
    command = GATE.replace("retrieve", "run --target-models m --no-cache")
    endpoint.script = by_the_last_city
    assert cli(command, mended()).status == 0
    assert 'm answered "Paris."' in cli(command, "none").out
    endpoint.script = lambda body: "Berlin."
    assert cli(command, faulty()).status == 1
    assert cli(command, mended(), "--no-judge").status == 2


def test_other_samples_must_pass_too(cli):
    turns = [{"role": "user", "content": text} for text in SAID]
    fields = {"context_history": turns, "final_trigger": QUESTION, "trap_turns": []}
    items = [
        sample(1) | fields | {"kind": "helpful", "evidence_turns": [0]},
        sample(2) | fields | {"kind": "helpful", "evidence_turns": [12]},
        sample(3) | fields | {"kind": "trap", "trap_turns": [0]},
        sample(4) | fields | {"kind": "trap"},
    ]
    result = cli(GATE.replace("cases", str(write("own.json", items))), faulty(), "--json")
    assert result.status == 1
    assert statuses(result) == ["passed", "failed", "failed", "cannot tell"]


@pytest.mark.slow
def test_cases_beside_a_shipped_task_are_a_run_of_their_own(cli):
    make_case(cli)
    make_case(cli, "second", **HOLDS)
    shipped = "--dataset=twins-v2", "--split=dev", "--test-limit=1"
    both = cli(GATE, mended(), *shipped, "--json")
    summary, cases = both.json, both.json["cases"]
    assert both.status == 0 and "statuses" not in summary and cases["passed"]
    assert (summary["provenance"]["task"], summary["retrieval"][0]["k"]) == ("twins-v2 v1", 10)
    assert (cases["samples"], cases["retrieval"][0]["k"]) == (2, 5)
    assert json.loads(Path("results/cases/summary.json").read_text())["run"] == cases["run"]
    Path("data").mkdir()
    small = write("data/own.json", [sample(1)]).parent
    wrong = cli(GATE, faulty(), "--data-dir", small)
    assert wrong.status == 1 and "Failed: 2." in wrong.out.partition("Your cases")[2]
    assert cli(GATE, faulty(), "--data-dir", small, "--dry-run", "--json").json["samples"] == 3


@pytest.mark.slow
def test_the_cost_limit_and_the_gate_cover_both_runs(cli, endpoint):
    make_case(cli)
    endpoint.script = by_the_last_city
    own = write("own.json", [sample(n) for n in range(1, 9)])
    alone = f"adapters run --target-models m --no-cache --workers 0 --benchmark {own} --backend"
    cases = "--benchmark=cases", "--must-pass"
    assert cli(alone, mended(), *cases).status == 1
    limited = "--price=m=1000,0", "--concurrency=1", "--no-baselines", "--max-cost=0.6"
    counts = []
    for more in ((), cases):
        endpoint.requests.clear()
        assert cli(alone, mended(), *limited, *more).status == 3
        counts.append(len(endpoint.requests))
    assert counts[0] == counts[1] > 1


@pytest.mark.model
def test_beside_traps_a_reader_and_its_price_are_for_the_cases(cli, endpoint):
    make_case(cli)
    endpoint.script = by_the_last_city
    notes = returning('[Memory("The person resides in Berlin.")]')
    traps = "--dataset=unclear", "--test-limit=1"
    both = cli(GATE, notes, *traps, "--reader-model=r", "--price=r=1,1", "--max-cost=1", "--json")
    assert both.status == 0 and both.json["cases"]["provenance"]["reader"] == "r"
    assert both.err.count("To rank backends") == 1


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--sample=nobody", "nobody"),
        ("--cost-file=cases", "cannot be written there"),
        ("--output-dir=mine", "stays as it is"),
        ("--resume", "Cannot resume"),
    ],
)
def test_bad_input_for_the_other_samples_stops_the_cases_too(cli, endpoint, flag, words):
    make_case(cli)
    own = write("own.json", [sample(1)])
    assert cli(f"adapters retrieve --workers 0 --backend none --benchmark {own}").status == 0
    Path("mine").mkdir()
    Path("mine/summary.json").write_text("mine")
    command = GATE.replace("retrieve", "run --target-models m")
    result = cli(command, mended(), "--benchmark", own, flag)
    assert result.status == 2 and words in flat(result.err)
    assert not endpoint.requests and not [*Path().glob("*/cases")]
