from pathlib import Path

import pytest

import memtrap
from support.endpoint import prompt_of
from support.running import tanks
from support.samples import read, write
from support.twins import DECIDING, RULE, returning, twin_file, twin_items, verbatim


def one_line(text):
    return " ".join(text.split())


@pytest.mark.model
def test_linked_leads_chroma_which_leads_window_also_without_dates(cli):
    cli("data export out --dataset twins-v2 --split dev --test-limit 48")
    items = read("out/twins/twins-v2_48.json")
    undated = {"time": None, "session": None}
    for item in items:
        item["context_history"] = [turn | undated for turn in item["context_history"]]
    backends = "--backend window --backend chroma --backend linked"
    result = cli(f"adapters retrieve {backends} --details --benchmark", write("pairs.json", items))
    linked, chroma, window = read("results/summary.json")["rankings"][0]["places"]
    assert [place["name"] for place in (linked, chroma)] == ["linked", "chroma"]
    assert linked["lead"]["value"] >= 0.25 and window["share"]["value"] == 0
    assert "Ranking by pair score" in result.out and "depth: chained" in result.out
    assert max(map(len, result.out.splitlines())) <= 80 and "twins" not in result.err
    assert "Pair score" in Path("results/report.html").read_text("utf-8")


@pytest.mark.slow
def test_an_unchanged_backend_passes_the_gate_on_all_twins(cli):
    cli("adapters retrieve --backend window --dataset twins")
    cli("summarize results --save-baseline base.json")
    result = cli("compare base.json results --fail-on-inconclusive")
    assert result.status == 0 and result.out.startswith("Gate: pass.")


@pytest.mark.parametrize("datasets", ["poison", "twins poison"])
@pytest.mark.slow
def test_a_comparison_says_which_way_exposure_runs_wherever_it_shows_it(cli, datasets):
    chosen = " ".join(f"--dataset {name}" for name in datasets.split())
    cli(f"adapters retrieve --backend window --test-limit 4 --workers 0 {chosen}")
    said = one_line(cli("compare results results").out)
    assert "lower exposure is better" in said.lower()
    assert ("Neither is better high or low there" in said) == ("twins" in datasets)


def test_a_lost_pair_names_the_missed_turn_what_came_instead_and_the_k_that_had_it(cli):
    run = memtrap.retrieve(
        verbatim(RULE, 0, DECIDING), benchmark=twin_file(), top_k=[2, 3], workers=0
    )
    first, _ = run.failures()
    text = twin_items()[0]["context_history"][DECIDING]["content"]
    assert (first["pair_id"], first["cause"]) == ("invoices", "decision_missed")
    assert first["missed"] == {
        "turn": DECIDING,
        "text": text,
        "found_at_k": 3,
        "larger_k": [3],
        "rank": 3,
        "searched": 3,
    }
    out = one_line(cli("report results").out)
    assert 'Came "Round my' in out
    assert f'Missed Turn {DECIDING}, at rank 3 in a deeper search: "{text}"' in out
    assert "oven-trap" in out


def test_pair_accuracy_follows_from_what_the_model_is_shown(endpoint):
    def careful(body):
        prompt = prompt_of(body)
        lifted = "drop her" in prompt or "handed back" in prompt
        return (
            "special" if not lifted and ("Round my" in prompt or "runs hot" in prompt) else "plain"
        )

    endpoint.script = careful
    backends = {
        "both": verbatim(RULE, DECIDING),
        "rule": verbatim(RULE),
        "no": returning(lambda _: []),
    }
    run = memtrap.run(backends, benchmark=twin_file(), target_models="m", workers=0)
    summary = run.summary()
    assert [row["pair_accuracy"]["value"] for row in summary["conditions"]] == [0, 1, 0, 0]
    assert [ranking["metric"] for ranking in summary["rankings"]] == ["pair_score", "pair_accuracy"]
    assert summary["by"]["link"]["rule"]["conditions"][1]["pair_accuracy"]["n"] == 2
    causes = {failure["condition"]: failure["cause"] for failure in run.failures()}
    assert causes == {"no_memory": "needs_memory", "rule": "decision_missed", "no": "rule_missed"}


def test_pair_id_alone_gives_pair_accuracy_and_changes_no_hash_or_budget(endpoint):
    def run(*without):
        items = [{k: v for k, v in item.items() if k not in without} for item in twin_items()]
        return memtrap.run(
            "window", benchmark=twin_file(items), top_k=60, target_models="m", workers=0
        )

    paired, plain = run("deciding_turns"), run("deciding_turns", "pair_id")
    summary = paired.summary()
    assert summary["conditions"][1]["pair_accuracy"]["n"] == 2
    assert (
        summary["retrieval"][0]["pair_score"]["n"] == summary["retrieval"][0]["cut_to_budget"] == 0
    )
    assert memtrap.compare(paired, plain)["samples"] == 4


@pytest.mark.slow
def test_a_run_says_when_twins_are_missing_or_k_covers_the_history(cli):
    err = cli("adapters retrieve --backend window --top-k 4 --benchmark", tanks(2)).err
    assert "--dataset twins" in err and "k = 4 covers the whole history of 2 of 2" in err
    err = cli("adapters retrieve --backend window --benchmark", twin_file(twin_items()[1:])).err
    assert '1 pairs, such as "invoices"' in err and "covers" not in err
