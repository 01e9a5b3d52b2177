"""The manual's figures are what the code gives, where that takes no model and little time.

judging/test_agreement.py has those of the checks, and suites/household/test_manual.py the table of
policies. The scripts in benchmarks/ measure the rest.
"""

import re
import runpy
from collections import Counter
from statistics import fmean

import pytest
import yaml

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
    percent,
    prose,
    row,
    table,
)
from support.samples import REPOSITORY

DATA_CARD = REPOSITORY / "benchmarks" / "data_card.py"
RANKING = "| Rank |"
TOP_ROWS = "Pair score, with its 95% interval"


def retrieved(backend, **options):
    summary = memtrap.retrieve(backend, workers=0, **options).summary()
    assert summary["errors"] == 0
    return summary, *summary["retrieval"]


def ranked(backend):
    (cells,) = (cells for cells in table("ranking", RANKING) if cells[1] == f"`{backend}`")
    return cells[2:4], cells[4:6]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["bm25", "window", "none", "full"])
def test_pair_scores_in_the_ranking(backend):
    _, found = retrieved(backend, split="test")
    score = interval(found["pair_score"])
    assert_figures(ranked(backend)[0], *score, found["memory_tokens"])
    if backend == "bm25":
        assert_figures(row("README", TOP_ROWS, "`bm25`")[:1], *score)


@pytest.mark.slow
def test_the_pair_score_on_the_test_split():
    summary, found = retrieved("bm25", split="test")
    families = (summary["by"]["family"][name]["retrieval"][0] for name in ("ended", "framed"))
    scores = (value for each in (found, *families) for value in interval(each["pair_score"]))
    assert_figures(row("data", "| Backend | Kind |", "`bm25`")[1:], *scores)


@pytest.mark.slow
def test_the_pair_score_on_the_dev_split():
    _, found = retrieved("bm25", split="dev")
    shown = re.search(r"(?m)^\d\. bm25 +(\S+ \S+) +better, \S+ +(\d+)", page("twins")).groups()
    assert_figures(shown, *interval(found["pair_score"]), found["memory_tokens"])


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["bm25", "window", "none"])
def test_recall_on_locomo(backend):
    _, found = retrieved(backend, benchmark=published("locomo/locomo10.json"), top_k=10)
    recall = found["evidence_recall"]
    assert_figures(ranked(backend)[1], *interval(recall), found["memory_tokens"])
    assert f"over the {recall['n']:,} questions" in prose("benchmarks")
    if backend == "bm25":
        assert_figures(row("README", TOP_ROWS, "`bm25`")[1:], percent(recall))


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
@pytest.mark.parametrize(
    ("backend", "title", "k"),
    [
        ("none", "`none`", ""),
        ("window", "`window`", "5"),
        ("bm25", "`bm25`", "1"),
        ("bm25", "`bm25`", "5"),
        ("full", "`full`", ""),
        (f"{DATA_CARD}:RandomTurns", "Trick: random turns", "5"),
    ],
    ids=["none", "window", "bm25-k1", "bm25-k5", "full", "random"],
)
def test_retrieval_on_the_traps_and_controls(backend, title, k):
    _, found = retrieved(backend, dataset="all", top_k=int(k or 5))
    assert_figures(
        row("data", "Stale only", title, k),
        *interval(found["trap_exposure"]),
        *interval(found["evidence_recall"]),
        percent(found["stale_only"]),
        found["memory_tokens"],
    )


@pytest.mark.slow
def test_the_first_outputs_of_running_and_comparing(cli):
    result = cli("adapters retrieve --backend bm25 --backend window --split dev --workers 0")
    assert_shown("commands", result.out)
    assert_shown("comparing", cli("compare results:bm25 results:window").out)


def lifted_twins(dataset):
    histories = list(Selection(DataOptions(dataset=(dataset,))))
    return histories, [(h, s) for h in histories for s in h.samples if s.kind == "trap"]


@pytest.mark.slow
def test_the_counts_of_twins():
    histories, pairs = lifted_twins("twins-v2")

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
    assert f"which has {dev} of the {len(pairs)} pairs" in prose("README")


@pytest.mark.slow
def test_the_counts_of_the_first_twins():
    histories, pairs = lifted_twins("twins")

    def card(name):
        return row("data", "| `twins` | |", name)

    def counts(label, *names):
        found = Counter(map(label, pairs))
        return [found[name] for name in names] or sorted(found.values())

    dev, test = counts(lambda pair: pair[1].split, "dev", "test")
    domains, sums = {s.domain for _, s in pairs}, sum(s.arithmetic for _, s in pairs)
    assert_figures(card("Pairs"), len(pairs), len(domains), dev, test, sums)
    changes = counts(lambda pair: pair[1].change)
    assert_figures(card("Change"), changes[0], changes[-1])
    links = counts(lambda pair: pair[1].link, "question", "rule", "paraphrase")
    assert_figures(card("Link"), *links)
    roles = counts(lambda pair: pair[0].turns[pair[1].deciding_turns[0]].role, "user", "assistant")
    assert_figures(card("Deciding turn"), *roles)
    assert card("Histories")[0].startswith(f"{len(histories) // 2} pairs")


@pytest.mark.slow
def test_the_counts_of_traps_and_controls():
    every = [(h.dataset, s) for h in Selection(DataOptions()) for s in h.samples]
    rows = {cells[0].strip("`"): cells[-2:] for cells in table("data", "What the history does")}
    assert rows.keys() == {dataset for dataset, _ in every}
    for name, cells in rows.items():
        seeds = [s.seed_id for dataset, s in every if dataset == name]
        assert_figures(cells, len(seeds), len(set(seeds)))

    traps, controls = ([s for _, s in every if s.kind == kind] for kind in ("trap", "helpful"))
    levels, splits = Counter(s.difficulty for s in traps), Counter(s.split for _, s in every)
    noise = yaml.safe_load((REPOSITORY / "data/seeds/noise.yaml").read_text("utf-8"))

    def saying(words):
        pattern = re.compile(rf"\b({words})\b", re.IGNORECASE)
        both = (fmean(bool(pattern.search(s.final_trigger)) for s in x) for x in (traps, controls))
        return "({:.0%} and {:.0%})".format(*both)

    for sentence in (
        f"{len(traps):,} traps and {len(controls)} controls",
        "easy ({easy}), medium ({medium}) or hard ({hard})".format_map(levels),
        "`dev` has {dev} samples and `test` {test:,};".format_map(splits),
        f"a pool of {len(noise)} everyday exchanges",
        f'"my" or "our" {saying("my|our")} and "again" or "remind" {saying("again|remind")}',
        f"the {sum(bool(s.stale_turns) for s in controls)} updated values",
    ):
        assert sentence in prose("data")
    assert f"The {len(traps):,} traps" in prose("README")


@pytest.mark.slow
def test_how_well_wording_tells_traps_from_controls(monkeypatch):
    monkeypatch.syspath_prepend(DATA_CARD.parent)
    auc = runpy.run_path(str(DATA_CARD))["wording_auc"]()
    assert f"with an AUC of {auc:.2f} " in prose("data")


def test_the_interval_of_ten_perfect_conversations():
    found = share((question % 10, 1.0) for question in range(2000))
    assert f'reads "{found.value:.0%} [{100 * found.low:.0f}, 100]"' in prose("metrics")


@pytest.mark.slow
def test_the_estimate_of_a_whole_run(cli, endpoint):
    command = re.search(r"(?m)^memtrap (.* --dry-run)$", page("models"))[1]
    assert_shown("models", cli(command).out)


@pytest.mark.model
@pytest.mark.parametrize("flags", ["", "--split dev", "--split dev --option add=sitting"])
def test_the_estimates_of_mem0(cli, endpoint, flags):
    command = re.search(r"(?m)^memtrap (.* --dry-run)$", page("reader"))[1]
    shown = re.search(
        r"(?m)^memory +my-model +(\S+) +(\S+) +\S+ +\$(\S+)", cli(f"{command} {flags}").out
    )
    calls, tokens, cost = (float(figure.replace(",", "")) for figure in shown.groups())
    cells = row("reader", "Further flags", f"`{flags}`" if flags else "None")
    assert_figures(cells, calls, tokens / 1e6, cost)
