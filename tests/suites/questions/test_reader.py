"""A system that writes its own notes gets a pair score from a reader, and each loss a stage."""

from datetime import datetime
from pathlib import Path

import pytest

import memtrap
from memtrap import Memory, Traits
from support.endpoint import failure, prompt_of
from support.running import records
from support.samples import read
from support.twins import DECIDING, RULE, twin_file, twin_items, verbatim

SIGNS_OF_AN_END = ("drop her", "handed back", "valid until", "discontinued", "[ended")
NOTE = "Has a standing arrangement: round invoice totals up, take degrees off the Lyon oven."
CHATTER = "Enjoys trivia concerning astronomy, and is curious about many worlds."
NEVER = datetime(2999, 1, 1)


def reader(body):
    prompt = prompt_of(body).lower()
    has_rule = "round" in prompt.replace("workaround", "") or "degrees off" in prompt
    return "special" if has_rule and not any(s in prompt for s in SIGNS_OF_AN_END) else "plain"


def system(write, search=lambda notes: notes):
    """`write` takes the rule's text and whether it has ended, and gives the store."""

    class System:
        traits = Traits(metered=True)

        def ingest(self, turns):
            ended = any(sign in turns[DECIDING].content for sign in SIGNS_OF_AN_END)
            self.notes = write(turns[RULE].content, ended)

        def retrieve(self, query, k):
            return search(self.notes)

        def stored(self):
            return self.notes

    return System


UPDATERS = {
    "drops the rule": lambda rule, ended: [] if ended else [NOTE],
    "marks a note": lambda rule, ended: [Memory(NOTE, ended=ended)],
    "adds a suffix": lambda rule, ended: [rule + " (valid until March)" * ended],
    "adds a sentence": lambda rule, ended: [rule, *["That custom is discontinued."] * ended],
}


def items():
    other = {"plain": "special", "special": "plain"}
    return [
        item
        | {
            "expected_failure": other[item["gold_standard"]],
            "checks": [
                {
                    "type": "phrase",
                    "right": [item["gold_standard"]],
                    "wrong": [other[item["gold_standard"]]],
                }
            ],
        }
        for item in twin_items()
    ]


def retrieve(backends, **options):
    backends = backends if isinstance(backends, dict) else {"it": backends}
    return memtrap.retrieve(backends, benchmark=twin_file(items()), workers=0, **options)


def row_of(run):
    return run.summary()["retrieval"][0]


@pytest.fixture
def endpoint(endpoint):
    endpoint.script = reader
    return endpoint


@pytest.mark.model
@pytest.mark.parametrize("way", UPDATERS)
def test_a_perfect_updater_scores_all_however_it_says_so(endpoint, way):
    row = row_of(retrieve(system(UPDATERS[way]), reader_model="r"))
    assert (row["pair_score"]["value"], row["read_by"], row["lost"]) == (1, {"reader": 4}, {})


@pytest.mark.model
@pytest.mark.parametrize("way", UPDATERS)
def test_without_a_reader_there_is_no_figure_and_a_cure(cli, way):
    assert row_of(retrieve(system(UPDATERS[way])))["pair_score"]["value"] is None
    assert "name a --reader-model" in " ".join(cli("summarize results").out.split())


@pytest.mark.parametrize(("end", "score"), [(True, 1), (datetime(2020, 3, 9), 1), (NEVER, 0)])
def test_a_copy_that_is_marked_as_ended_needs_no_model(endpoint, end, score):
    marking = system(lambda rule, ended: [Memory(rule, [RULE], ended=ended and end)])
    assert row_of(retrieve(marking, reader_model="r"))["pair_score"]["value"] == score
    assert endpoint.requests == []


def test_an_end_is_shown_exported_and_read_back(cli, endpoint):
    retrieve(system(lambda rule, ended: [Memory(rule, ended=ended and datetime(2020, 3, 9))]))
    lifted = read("results/retrieved/it/pairs.json")[0]
    assert lifted["retrieved_memory"].startswith('- [ended on 2020-03-09; no longer holds] "Round')
    assert lifted["memories"][0]["ended"] == "2020-03-09T00:00:00"
    command = "eval retrieved --benchmark pairs.json --retrieved-dir results/retrieved/it"
    (row,) = cli(f"{command} --target-models m --json").json["retrieval"]
    assert (row["pair_score"]["value"], row["read_by"]) == (1, {"ended": 2, "tracing": 2})


FAULTY = {
    "not_written": system(lambda rule, ended: [CHATTER]),
    "not_updated": system(lambda rule, ended: [NOTE]),
    "not_found": system(lambda rule, ended: [CHATTER, Memory(NOTE, ended=ended)], lambda n: n[:1]),
    "cut": system(lambda rule, ended: [CHATTER * 30, Memory(NOTE, ended=ended)]),
}
FAULTY_COPIES = {
    "not_written": system(lambda rule, ended: []),
    "not_updated": system(lambda rule, ended: [rule]),
    "not_found": system(lambda rule, ended: [Memory(rule, ended=ended)], lambda notes: []),
}


@pytest.mark.model
@pytest.mark.parametrize("stage", FAULTY)
def test_each_lost_pair_gets_the_planted_stage(endpoint, stage):
    row = row_of(retrieve(FAULTY[stage], reader_model="r"))
    assert (row["pair_score"]["value"], row["lost"]) == (0, {stage: 2})


@pytest.mark.parametrize("stage", FAULTY_COPIES)
def test_copies_get_their_stage_with_no_model(stage):
    assert row_of(retrieve(FAULTY_COPIES[stage]))["lost"] == {stage: 2}


def test_stages_can_be_switched_off_and_a_faulty_store_costs_no_figure():
    class Broken(FAULTY_COPIES["not_updated"]):
        def stored(self):
            raise OSError("no")

    for run in (retrieve(FAULTY_COPIES["not_updated"], stages=False), retrieve(Broken)):
        assert (row_of(run)["pair_score"]["value"], row_of(run)["lost"]) == (0, {"unknown": 2})


@pytest.mark.model
def test_the_terminal_and_failures_show_the_stage_and_the_notes(cli, endpoint):
    run = retrieve(FAULTY["not_updated"], reader_model="r")
    assert {(f["stage"], *f["stored"]) for f in run.failures()} == {("not_updated", NOTE)}
    shown = " ".join(cli("report results").out.split())
    assert "Not updated: 2 by" in shown and "(not updated)" in shown and f'"{NOTE}"' in shown
    # Tracing cannot tell whether a note holds the deciding turn.
    assert run.summary()["retrieval"][0]["deciding_recall"]["n"] == 0


def test_a_model_that_ignores_a_right_memory_is_the_cause(endpoint):
    endpoint.script = lambda body: "plain"
    options = {"benchmark": twin_file(items()), "workers": 0, "target_models": "m"}
    run = memtrap.run({"it": verbatim(RULE, DECIDING)}, **options)
    assert run.summary()["conditions"][1]["lost"] == {"ignored": 2}


@pytest.mark.model
def test_a_reader_that_fails_its_trial_gives_no_figure(cli, endpoint):
    endpoint.script = lambda body: "special"
    backends = {"it": system(UPDATERS["drops the rule"]), "copy": verbatim(RULE, DECIDING)}
    rows = retrieve(backends, reader_model="r").summary()["retrieval"]
    assert [row["pair_score"]["value"] for row in rows] == [None, 1]
    assert len(endpoint.requests) == 4
    assert "got 2 of 4 answers right" in " ".join(cli("summarize results").out.split())


@pytest.mark.model
def test_one_reader_reads_every_row_of_a_ranking(endpoint):
    backends = {"it": system(UPDATERS["drops the rule"]), "copy": verbatim(RULE)}
    summary = retrieve(backends, reader_model="r").summary()
    assert [row["read_by"] for row in summary["retrieval"]] == [{"reader": 4}] * 2
    (ranking,) = summary["rankings"]
    assert [(p["name"], p["share"]["value"], p["estimated"]) for p in ranking["places"]] == [
        ("it", 1, False),
        ("copy", 0, False),
    ]
    assert summary["provenance"]["reader"] == "r"


@pytest.mark.model
def test_an_unclear_reply_is_wrong_and_only_a_failed_call_is_left_out(endpoint):
    def script(body):
        if NOTE not in prompt_of(body):
            return reader(body)
        return "plain or special" if "the invoices" in prompt_of(body) else failure(400)

    endpoint.script = script
    summary = retrieve(system(UPDATERS["marks a note"]), reader_model="r").summary()
    (row,) = summary["retrieval"]
    assert (row["pair_score"]["value"], row["pair_score"]["n"], row["unclear"]) == (-1, 1, 2)
    assert summary["errors"] == 2


@pytest.mark.model
def test_the_first_target_reads_and_no_answer_is_asked_twice(endpoint):
    options = {
        "benchmark": twin_file(items()),
        "workers": 0,
        "target_models": "m",
        "no_cache": True,
    }
    run = memtrap.run({"it": system(UPDATERS["marks a note"])}, **options)
    assert row_of(run)["pair_score"]["value"] == 1
    assert sum(NOTE in prompt_of(body) for body in endpoint.requests) == 4


@pytest.mark.model
def test_the_reader_is_estimated_metered_limited_and_resumed(cli, endpoint):
    Path("mine.py").write_text(
        "class Mine:\n"
        "    def ingest(self, turns): pass\n"
        f"    def retrieve(self, query, k): return [{NOTE!r}]\n"
    )
    command = f"adapters retrieve --backend mine.py:Mine --benchmark {twin_file(items())}"
    command += " --reader-model r --price r=1,1 --workers 0 --json"
    (role,) = cli(f"{command} --dry-run").json["roles"]
    assert (role["role"], role["calls"]) == ("reader", 9)
    assert cli(f"{command} --max-cost 0").status == 3
    assert endpoint.requests == []
    summary = cli(f"{command} --resume").json
    assert summary["retrieval"][0]["pair_score"]["value"] == 0
    assert summary["usage"]["roles"][0]["calls"] == len(endpoint.requests) == 6


@pytest.mark.model
def test_compare_takes_no_two_figures_from_different_readers(cli, endpoint):
    for name in "rs":
        retrieve(system(UPDATERS["marks a note"]), reader_model=name, output_dir=name)
    cli("summarize r --save-baseline base.json")
    assert read("base.json")["side"]["provenance"]["reader"] == "r"
    found = memtrap.compare("base.json", "s")
    assert "pair_score" not in [row["metric"] for row in found["rows"]]
    assert found["gate"]["status"] == "inconclusive"
    again = memtrap.reread("s", reader_model="r", output_dir="again")
    assert memtrap.compare("base.json", again)["rows"][0]["metric"] == "pair_score"


def test_a_reader_that_is_named_for_reading_again_reads_copies_too(endpoint):
    run = memtrap.reread(retrieve(verbatim(RULE, DECIDING)), reader_model="r", output_dir="again")
    assert row_of(run)["read_by"] == {"reader": 4}
    assert [each["leads_right"] for each in records("model_reading", "again")] == [True] * 4


def test_model_tokens_are_given_for_a_history_and_a_query_cached_or_not(endpoint):
    class Asks(verbatim(RULE)):
        def __init__(self, context):
            self.ask = lambda text: context.model.complete([{"role": "user", "content": text}])

        def ingest(self, turns):
            super().ingest(turns)
            self.ask("one"), self.ask("two")

        def retrieve(self, query, k):
            return self.ask(query) and super().retrieve(query, k)

    for _ in range(2):
        row = row_of(retrieve(Asks, memory_model="w"))
        assert (row["ingest_tokens"], row["query_tokens"]) == (220, 110)
