"""What a run on twins prints, and the deeper search behind a missed turn's rank."""

from pathlib import Path

import pytest

import memtrap
from memtrap import Memory, Traits
from support.samples import read
from support.twins import DECIDING, RULE, returning, twin_file, verbatim

RANKED = """
from memtrap import Memory, Traits

class Ranked:
    traits = Traits(metered={metered})

    def ingest(self, turns):
        self.order = [turns[at] for at in ({rule}, *range(20), {deciding})]

    def retrieve(self, query, k):
        with open("asked.txt", "a") as file:
            print(k, file=file)
        if k > {most}:
            raise ValueError("k is too large")
        return [turn.content for turn in self.order[:k]]
"""


def retrieve(cli, flags="", metered=True, most=1000):
    source = RANKED.format(metered=metered, most=most, rule=RULE, deciding=DECIDING)
    Path("ranked.py").write_text(source)
    command = f"adapters retrieve --backend ranked.py:Ranked --workers 0 {flags} --benchmark"
    result = cli(command, twin_file())
    assert result.status == 0
    return result


def asked():
    return [*map(int, Path("asked.txt").read_text().split())]


def said(result):
    return " ".join(result.out.split())


def test_a_default_run_fits_a_screen_with_the_ranking_first_and_the_report_last(cli):
    backends = "--backend bm25 --backend window --backend none"
    result = cli(f"adapters retrieve {backends} --split dev --test-limit 24 --workers 0")
    lines = result.out.splitlines()
    assert len(lines) <= 28 and max(map(len, lines)) <= 80
    assert lines[0] == "Ranking by pair score, on 12 pairs"
    assert lines[-1].endswith(" results/report.html")
    parts = "Deciding turn", "twins-v2 v1; split dev; k = 10; 400 tokens", "Why pairs were lost"
    places = [said(result).index(part) for part in (*parts, "A pair that bm25 lost")]
    assert places == sorted(places) and result.out.count("A pair that") == 1


def test_details_prints_the_rest_and_only_json_has_exposure_and_recall(cli):
    brief, whole = retrieve(cli), retrieve(cli, "--details")
    for part in ("link: rule", "Ingest", "To reproduce", "results/summary.json"):
        assert part in whole.out and part not in brief.out
    others = cli("summarize results"), cli("compare results results")
    for result in (brief, whole, *others):
        assert "Deciding" in result.out
        assert not any(word in result.out for word in ("exposure", "recall", "MRR"))
    assert read("results/summary.json")["retrieval"][0]["trap_exposure"]["value"] == 1
    assert "Trap exposure" in cli("summarize results --columns trap_exposure").out


def test_the_missed_turn_has_its_rank_from_a_search_that_follows_the_scored_one(cli):
    assert f"Missed Turn {DECIDING}, at rank 22 in a deeper search" in said(retrieve(cli))
    # Each of the four histories is asked once, and each lost twin once more.
    assert sorted(asked()) == [5, 5, 5, 5, 100, 100] and asked()[0] == 5
    missed = [failure["missed"] for failure in memtrap.load_run("results").failures()]
    assert [(each["rank"], each["searched"]) for each in missed] == [(22, 22)] * 2


@pytest.mark.parametrize(("flags", "metered"), [("", None), ("", False), ("--no-stages", True)])
def test_no_deeper_search_is_made_where_it_may_cost_or_is_not_wanted(cli, flags, metered):
    assert f'Missed Turn {DECIDING}: "' in said(retrieve(cli, flags, metered))
    assert asked() == [5] * 4


def test_a_query_that_calls_the_memory_model_is_not_asked_again(endpoint):
    class Rewriting:
        traits = Traits(metered=True)

        def __init__(self, context):
            self.model = context.model

        def ingest(self, turns):
            self.rule = Memory(turns[RULE].content, [RULE])

        def retrieve(self, query, k):
            self.model.complete([{"role": "user", "content": f"{query} at k = {k}"}])
            return [self.rule]

    run = memtrap.retrieve(Rewriting, benchmark=twin_file(), memory_model="m", workers=0)
    assert [failure["missed"]["searched"] for failure in run.failures()] == [None, None]


def test_a_deeper_search_that_fails_changes_no_figure_and_is_tried_once(cli):
    result = retrieve(cli, most=50)
    summary = read("results/summary.json")
    assert (summary["errors"], summary["retrieval"][0]["pair_score"]["n"]) == (0, 2)
    assert "k is too large" in result.err and asked().count(100) == 1


def test_a_turn_that_a_deeper_search_only_claims_has_no_rank(cli):
    claims = returning(
        lambda t: [Memory(t[RULE].content, [RULE]), Memory(t[0].content, [DECIDING])]
    )
    memtrap.retrieve(claims, benchmark=twin_file(), workers=0)
    assert "not among the 2 of a deeper search" in said(cli("report results"))


def test_the_deciding_turn_is_counted_in_both_twins():
    def once(turns):
        return [turn.content for turn in turns[DECIDING:] if "drop her" in turn.content]

    backends = {
        "both": verbatim(RULE, DECIDING),
        "rule": verbatim(RULE),
        "once": returning(once),
    }
    rows = memtrap.retrieve(backends, benchmark=twin_file(), workers=0).summary()["retrieval"]
    assert [row["deciding_recall"]["value"] for row in rows] == [1, 0, 0.25]


def test_one_screen_keeps_errors_and_cost_and_counts_a_repeated_pair_once(cli, endpoint):
    endpoint.script = lambda body: "plain"
    source = RANKED.format(metered=True, most=1000, rule=RULE, deciding=DECIDING)
    Path("ranked.py").write_text(source.replace("k > 1000", '"oven" in query'))
    command = "adapters run --backend ranked.py:Ranked --skill --target-models m --repeats 2"
    result = cli(f"{command} --workers 0 --benchmark", twin_file())
    assert result.status == 3 and "k is too large" in result.out
    assert "Pair accuracy of m, on 1 pair, 2 repeats each" in result.out
    assert "Target model: " in result.out and "ranked+skill" in result.out
    assert "With the skill: ranked, pair accuracy 0.0 [" in said(result)


def test_a_turn_that_came_in_part_is_not_given_that_parts_rank(cli):
    clipped = returning(lambda turns: [turns[RULE].content, turns[DECIDING].content[:48]])
    memtrap.retrieve(clipped, benchmark=twin_file(), workers=0)
    assert f"Turn {DECIDING}, of which too little came" in said(cli("report results"))
