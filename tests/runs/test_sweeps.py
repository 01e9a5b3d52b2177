import json
from pathlib import Path

import pytest

import memtrap
from memtrap.backends.gateway.routes import Gateway
from memtrap.backends.spec import parse_backends
from memtrap.base import stopwatch
from memtrap.base.blocking import block_on
from support.backends import variant
from support.samples import sample, write

# It finds the evidence for the first `reach` tanks, and pads its memory with `pad` more turns.
REACHING = """
def __init__(self, reach, pad=0, token=""):
    self.turns, self.reach, self.pad = [], reach, pad

def retrieve(self, query, k):
    found = int(query.split()[-1]) < self.reach
    return [Memory(t.content, sources=[t.index]) for t in self.turns[1 - found : 1 + self.pad]]
"""
RETRIEVE = "adapters retrieve --benchmark tanks.json --workers 0 --top-k 2 --backend"


def tanks(count=30, **fields):
    def one(number):
        texts = (f"Tank {number} holds 42 litres.", "The weather is fine.", "Goodbye for now.")
        turns = [{"role": "user", "content": text} for text in texts]
        own = {"context_history": turns, "final_trigger": f"Litres in tank {number}"}
        labels = {"kind": "helpful", "evidence_turns": [0], "trap_turns": []}
        return sample(number) | own | labels | fields

    write("tanks.json", [one(number) for number in range(count)])


def settings(*options, backends=("bm25",)):
    return {spec.label: dict(spec.options) for spec in parse_backends(backends, options)}


def test_only_a_repeated_key_with_another_value_makes_a_grid():
    assert settings("a=[1,2]", "b=x,y", "b=x,y") == {"bm25": {"a": [1, 2], "b": "x,y"}}
    assert [s.options for s in parse_backends(["bm25"], {"a": [1, 2]})] == [{"a": [1, 2]}]
    assert settings("u=turn", "w=0.5", "c=1", "bm25.u=pair", "w=true") == {
        "bm25-turn-w-0.5": {"u": "turn", "w": 0.5, "c": 1},
        "bm25-turn-w-true": {"u": "turn", "w": True, "c": 1},
        "bm25-pair-w-0.5": {"u": "pair", "w": 0.5, "c": 1},
        "bm25-pair-w-true": {"u": "pair", "w": True, "c": 1},
    }
    found = settings("a.n=1", "a.n=2", backends=["a=bm25", "none"])
    assert list(found) == ["a-n-1", "a-n-2", "none"]


@pytest.mark.parametrize(
    "values",
    [("x=Sk-1", "x=b"), ("x=../a", "x=b"), ("x=", "x=b"), ("x=[1]", "x=2"), ("pin=1", "pin=2")],
)
def test_a_value_that_is_no_fit_name_is_numbered(values):
    key = values[0].partition("=")[0]
    assert list(settings(*values)) == [f"bm25-{key}-no1", f"bm25-{key}-no2"]


def test_a_setting_may_not_take_another_backends_name():
    with pytest.raises(memtrap.InputError, match='"a-x" twice'):
        settings("a.u=x", "a.u=y", backends=["a=bm25", "a-x=none"])


@pytest.mark.slow
def test_a_sweep_ends_with_the_best_setting_and_those_too_close_to_it(cli):
    tanks(split="dev")
    grid = "--option pad=1 --option pad=0 --option reach=3 --option reach=29 --option reach=30"
    result = cli(f"{RETRIEVE} {variant(REACHING)} {grid}")
    assert result.status == 0 and "test set" not in result.out + result.err
    [sweep] = json.loads(Path("results/summary.json").read_text())["sweeps"]
    assert (sweep["settings"], sweep["best"]["options"]) == (6, {"pad": 0, "reach": 30})
    close = ["mine-pad-1-reach-30", "mine-pad-0-reach-29", "mine-pad-1-reach-29"]
    assert [each["name"] for each in sweep["too_close"]] == close
    heading = "Best of 6 settings of mine, by evidence recall: mine-pad-0-reach-30"
    assert heading in result.out
    page = Path("results/report.html").read_text()
    assert heading in page and "Evidence recall against memory tokens" in page
    assert cli(f"compare results:{close[0]} results:{close[1]}").status == 0


def test_a_sweep_on_test_says_so_and_names_no_secret(cli):
    tanks(2, split="test")
    command = f"{RETRIEVE} {variant(REACHING)} --option reach=1 --option token=hunter"
    assert "test set" not in "".join(vars(cli(command))[part] for part in ("out", "err"))
    result = cli(f"{command} --option token=gatherer")
    page = Path("results/report.html").read_text()
    for text in (result.out, result.err, page):
        assert "tuning on the test set" in text
    files = "".join(f"{p}{p.read_text()}" for p in Path("results").rglob("*.*") if p.is_file())
    assert "hunter" not in files + result.out and "gatherer" not in files + result.out


def test_the_settings_of_a_backend_that_shares_state_take_turns():
    tanks(6)
    alone = """
    def __init__(self, n):
        self.turns = []
        os.mkdir("in-use")

    def close(self):
        os.rmdir("in-use")
    """
    grid = {"option": ["n=1", "n=2", "n=3"], "benchmark": "tanks.json", "workers": 2}
    assert memtrap.retrieve(variant(alone), **grid).summary()["errors"] == 0


def test_a_backends_time_leaves_out_the_embedder_but_not_the_model(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(stopwatch, "time", type("Clock", (), {"perf_counter": lambda: now[0]}))

    async def serve(request):
        now[0] += {"split": 5, "complete": 100}[request[0]]
        return "result", None

    async def call(method, arguments, reply):
        gateway.begin(method, arguments, serve)
        await gateway.serve(("split",))
        await gateway.serve(("complete",))
        return gateway.less_embedding(method, ("result", reply))[1]

    gateway = Gateway()
    assert block_on(call("ingest", [[]], 107.0)) == 102
    assert block_on(call("retrieve", ["q", 1], (["m"], 106.0))) == (["m"], 101)


@pytest.mark.parametrize("workers", [0, 1])
def test_both_kinds_of_worker_take_the_embedders_time_off(monkeypatch, workers):
    tanks(1)
    monkeypatch.setattr(stopwatch.Stopwatch, "seconds", 1e6)
    run = memtrap.retrieve(variant(), benchmark="tanks.json", workers=workers)
    [row] = run.summary()["retrieval"]
    assert (row["ingest_seconds"], row["query_seconds"]) == (0, 0)
