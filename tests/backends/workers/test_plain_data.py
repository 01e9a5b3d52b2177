"""Whatever a backend returns or raises becomes plain data, or an error that says what it was."""

import pytest

import memtrap
from support.backends import benchmark, variant
from support.running import in_turn, records

ZONE = """
class Zone(datetime.tzinfo):
    def utcoffset(self, time): return datetime.timedelta(hours=2)
    def dst(self, time): return None
"""
TIDY = "@staticmethod\ndef clean_up(leftovers, options): pass\n"


def retrieve(cli, body):
    benchmark()
    return cli(f"adapters retrieve --benchmark tanks.json --workers 1 --backend {variant(body)}")


def test_a_backends_own_classes_stay_in_its_worker(cli):
    local = ZONE.replace("\n", "\n    ")
    body = f"""{ZONE}
import threading
class Own(memtrap.Traits): pass
class Word(str): pass
traits = Own(mode=Word("odd"), details={{"zone": Zone(), "lock": threading.Lock()}})
def retrieve(self, query, k):{local}
    zones = Zone(), self.Zone()
    return [Memory(self.Word("x"), time=datetime.datetime(2020, 1, 2, tzinfo=z)) for z in zones]
"""
    assert "(odd)" in retrieve(cli, body).out
    times = [memory["time"] for memory in records("retrieval")[0]["memories"]]
    assert times == ["2020-01-02T00:00:00+02:00"] * 2


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (f"{TIDY}import threading\nleftovers = threading.Lock()", "leftovers"),
        (f"{TIDY}{ZONE}leftovers = [Zone()]", "leftovers"),
        ("traits = memtrap.Traits(details={(1, 2): 3})", "Traits.details"),
    ],
)
def test_what_cannot_be_made_plain_is_named(cli, body, field):
    result = retrieve(cli, body)
    assert (result.status, field in result.err, "Traceback" in result.err) == (2, True, False)


@pytest.mark.parametrize("base", ["Exception", "BaseException"])
@pytest.mark.slow
def test_any_exception_is_that_samples_error(cli, base):
    body = f"""
class Mute({base}):
    def __str__(self): raise RuntimeError
def retrieve(self, query, k):
    if "tank 1" in query: raise self.Mute()
    return []
"""
    result = retrieve(cli, body)
    errors = {each["sample"]: each["error"] for each in records("retrieval")}
    assert (result.status, errors["s2"], "Traceback" in result.err) == (3, None, False)
    assert errors["s1"].startswith("retrieve: Mute")


@pytest.mark.parametrize("kind", ["def", "async def"])
@pytest.mark.slow
def test_methods_with_a_yield_are_run_to_their_end(cli, kind):
    body = f"""
{kind} ingest(self, turns):
    yield
    self.turns += turns
{kind} retrieve(self, query, k):
    yield self.turns[0].content
"""
    assert retrieve(cli, body).status == 0
    assert all("reads 13" in each["text"] for each in records("retrieval"))


NEWEST_FIRST = """
def retrieve(self, query, k):
    return [Memory(turn.content, [turn.index]) for turn in reversed(self.turns)]
"""


@pytest.mark.slow
def test_household_notes_take_the_date_of_their_sources(cli):
    flags = f"--provider rules --model careful --top-k 50 --backend {variant(NEWEST_FIRST)}"
    assert cli(f"household run {flags} --workers 0 --json").json["mean"] == 1


def test_an_agent_reads_back_its_own_note_with_the_episodes_date(cli, endpoint):
    endpoint.script = in_turn(
        '{"tool": "write_memory", "arguments": {"text": "Ask about the opera."}}',
        '{"tool": "read_memory", "arguments": {"query": "opera"}}',
        "Done.",
    )
    flags = (
        f"--model m --tool-calls text --test-limit 1 --top-k 1 --backend {variant(NEWEST_FIRST)}"
    )
    assert cli(f"household run --provider endpoint {flags} --workers 0").status == 0
    today = memtrap.HouseholdBenchmark().tasks()[0]["request"]["date"]
    assert f'({today}) "Assistant: Ask about the opera."' in endpoint.prompts[-1]
    assert records("retrieval")[0]["memories"][0]["sources"] == []
