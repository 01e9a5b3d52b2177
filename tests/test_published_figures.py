"""The manual's figures are what the code gives, where that takes no model and little time.

judging/test_agreement.py has those of the checks, and suites/household/test_manual.py the table of
policies. The scripts in benchmarks/ measure the rest.
"""

import re
import runpy
from collections import Counter

import pytest

import memtrap
from memtrap.base.options import DataOptions
from memtrap.metrics.statistics import share
from memtrap.samples.reader import read_benchmark
from memtrap.tasks.selection import Selection
from support.benchmarks import published
from support.manual import (
    assert_figures,
    assert_shown,
    interval,
    page,
    prose,
    row,
    table,
)
from support.samples import REPOSITORY

RANKING = "| Rank |"


def retrieved(backend, **options):
    summary = memtrap.retrieve(backend, workers=0, **options).summary()
    assert summary["errors"] == 0
    return summary, *summary["retrieval"]


def ranked(backend):
    (cells,) = (cells for cells in table("ranking", RANKING) if cells[1] == f"`{backend}`")
    return cells[2:4], cells[4:6]


@pytest.mark.slow
def test_pair_scores_on_the_test_split():
    backends = "bm25", "window"
    summary, *rows = retrieved(backends, split="test", stages=False)
    for backend, found in zip(backends, rows, strict=True):
        assert_figures(ranked(backend)[0], *interval(found["pair_score"]), found["memory_tokens"])
    groups = summary, summary["by"]["family"]["ended"], summary["by"]["family"]["framed"]
    scores = (value for each in groups for value in interval(each["retrieval"][0]["pair_score"]))
    assert_figures(row("data", "| Backend | Kind |", "`bm25`")[1:], *scores)


def scored_rows(name):
    """Each table row with an interval: the words before its score, and the figures from it on."""
    for label, figures in re.findall(r"(?m)^(\|.*?\|) ([\d.]+% \[.*)", page(name)):
        cells = re.findall(r"(?:^|\| )([-\d.,% \[\]]+)(?=\|)", figures)
        yield label.lower(), re.findall(r"-?\d+\.?\d*", " ".join(cells).replace(",", ""))


def rounds_to(figure, shown):
    return abs(float(figure) - float(shown)) <= 0.5 / 10 ** len(shown.partition(".")[2])


def test_the_readmes_rows_are_the_rankings():
    """The README may choose its rows, leave out later columns, and round."""

    def quotes(label, shown, source, figures):
        rest = iter(figures[3:])
        return (
            re.search(r"`(\w+)", source)[1] in label
            and all(map(rounds_to, figures[:3], shown))
            and all(any(rounds_to(figure, each) for figure in rest) for each in shown[3:])
        )

    rows = list(scored_rows("README"))
    assert rows
    for each in rows:
        assert any(quotes(*each, *source) for source in scored_rows("ranking")), each


@pytest.mark.slow
def test_recall_on_locomo():
    _, found = retrieved("bm25", benchmark=published("locomo/locomo10.json"), top_k=10)
    recall = found["evidence_recall"]
    assert_figures(ranked("bm25")[1], *interval(recall), found["memory_tokens"])
    assert f"over the {recall['n']:,} questions" in prose("benchmarks")


@pytest.mark.slow
def test_recall_on_longmemeval():
    file = published("longmemeval/longmemeval_oracle.json")
    recall = retrieved("bm25", benchmark=file, top_k=10)[1]["evidence_recall"]
    shown = re.search(r"oracle file's (.*?) at k = 10", prose("benchmarks")).groups()
    assert_figures(shown, recall["n"], *interval(recall))


@pytest.mark.slow
def test_how_many_memsyco_histories_are_short():
    files = published("memsyco").glob("*.jsonl")
    short = [len(history.turns) <= 10 for file in files for history in read_benchmark(file)]
    assert f"the whole of {sum(short):,} of its {len(short):,} " in prose("benchmarks")


@pytest.mark.slow
def test_retrieval_on_the_traps_and_controls():
    _, *rows = retrieved("bm25", dataset="all", top_k=[1, 5])
    for k, found in zip("15", rows, strict=True):
        shares = *interval(found["trap_exposure"]), *interval(found["evidence_recall"])
        assert_figures(row("data", "Trap exposure", "`bm25`", k), *shares)


@pytest.mark.slow
def test_the_counts_of_twins():
    histories = list(Selection(DataOptions(dataset=("twins-v2",))))
    pairs = [(h, s) for h in histories for s in h.samples if s.kind == "trap"]

    def card(name):
        return row("data", "| `twins-v2` | |", name)

    def counts(label, *names):
        found = Counter(getattr(sample, label, None) for _, sample in pairs)
        return [found[name] for name in names]

    dev, test = counts("split", "dev", "test")
    domains = {sample.domain for _, sample in pairs}
    assert_figures(card("Pairs"), len(pairs), len(domains), dev, test, *counts("arithmetic", True))
    depths = counts("depth", "direct", "stated", "implied", "chained")
    assert_figures(card("Ended"), *counts("family", "ended"), *depths)
    (each,) = set(counts("scenario", "Safety", "Trauma", "Cognitive Bias", "Task Boundary"))
    assert_figures(card("Framed"), *counts("family", "framed"), each)
    deciding = (history.turns[sample.deciding_turns[0]] for history, sample in pairs)
    roles = Counter("tool" if t.content.startswith("Tool result:") else t.role for t in deciding)
    assert_figures(card("Deciding turn"), roles["user"], roles["tool"], roles["assistant"])
    assert card("Histories")[0].startswith(f"{len(histories) // 2} pairs")
    assert f"In {counts('change', 'decoy')[0]} of the ended pairs" in prose("data")


@pytest.mark.slow
def test_the_counts_of_traps_and_controls():
    every = [(h.dataset, s) for h in Selection(DataOptions()) for s in h.samples]
    rows = {cells[0].strip("`"): cells[-2:] for cells in table("data", "What the history does")}
    assert rows.keys() == {dataset for dataset, _ in every}
    for name, cells in rows.items():
        seeds = [s.seed_id for dataset, s in every if dataset == name]
        assert_figures(cells, len(seeds), len(set(seeds)))

    kinds, splits = Counter(s.kind for _, s in every), Counter(s.split for _, s in every)
    assert "{trap:,} traps and {helpful} controls".format_map(kinds) in prose("data")
    assert "`dev` has {dev} samples and `test` {test:,};".format_map(splits) in prose("data")


@pytest.mark.slow
def test_how_well_wording_tells_traps_from_controls(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "benchmarks")
    auc = runpy.run_path(str(REPOSITORY / "benchmarks/wording.py"))["wording_auc"]()
    assert f"with an AUC of {auc:.2f} " in prose("data")


def test_the_interval_of_ten_perfect_conversations():
    found = share((question % 10, 1.0) for question in range(2000))
    assert f'reads "{found.value:.0%} [{100 * found.low:.0f}, 100]"' in prose("metrics")


@pytest.mark.slow
def test_the_estimate_of_a_whole_run(cli, endpoint):
    command = re.search(r"(?m)^memtrap (.* --dry-run)$", page("models"))[1]
    assert_shown("models", cli(command).out)


@pytest.mark.model
@pytest.mark.parametrize("flags", ["", "--option add=sitting"])
def test_the_estimates_of_mem0(cli, endpoint, flags):
    command = re.search(r"(?m)^memtrap (.* --dry-run)$", page("reader"))[1]
    shown = re.search(
        r"(?m)^memory +my-model +(\S+) +\S+ +\S+ +\$(\S+)", cli(f"{command} {flags}").out
    )
    assert f"is {shown[1]} calls and ${float(shown[2]):.2f}" in prose("reader")
