"""The dates that a prompt shows: of supplied memories, and of turns in several zones."""

import json
import re
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.backends.contract import Memory
from memtrap.backends.rendering import is_rendered, render
from support.samples import sample, write

SUPPLIED = "eval retrieved --benchmark b.json --retrieved memory.json --target-models m"
ATTIC, CELLAR = "2025-05-14T16:00:00+00:00", "2025-05-14T11:30:00-07:00"


def history(*times):
    said = [{"role": "user", "content": f"Note {n}.", "time": t} for n, t in enumerate(times)]
    write("b.json", [sample(0, id="a", context_history=said, trap_turns=None)])


def test_a_supplied_memory_shows_its_date_if_it_has_one(cli, endpoint):
    history(None)
    memories = [
        {"memory": "mill", "timestamp": "2:10 pm on 6 February, 2023"},
        {"text": "annex", "time": 1695123900},
        {"page_content": "barn", "metadata": {"timestamp": "4 Mar 2021"}},
        {"memory": "Note 0.", "timestamp": None, "created_at": "2026-01-01"},
    ]
    write("memory.json", [{"id": "a", "retrieved_memory": memories}])
    cli(SUPPLIED)
    notes = '- (2023-02-06) "mill"\n- (2023-09-19) "annex"\n- (2021-03-04) "barn"\n- "Note 0."\n'
    assert notes in endpoint.prompts[0]
    memories[0]["timestamp"] = "04/03/2021"
    write("memory.json", [{"id": "a", "retrieved_memory": memories}])
    assert 'item 1 (id "a"): cannot read the date' in " ".join(cli(SUPPLIED).err.split())


@pytest.mark.parametrize(
    ("command", "times", "shown"),
    [
        ("adapters run --backend full --no-baselines", (ATTIC, CELLAR), ("14 09:00", "14 11:30")),
        ("eval with-memory", ("2025-05-15T01:00+09:00", CELLAR), ("14", "14")),
        ("eval with-memory", (CELLAR, ATTIC), ("14 11:30", "14 09:00")),
    ],
)
def test_a_prompt_is_in_the_zone_of_its_latest_time(cli, endpoint, command, times, shown):
    history(*times)
    cli(f"{command} --benchmark b.json --target-models m")
    assert tuple(re.findall(r"\(2025-05-(.*?)\)", json.dumps(endpoint.requests))) == shown


ZONES = st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters)))


@given(st.lists(st.tuples(st.integers(0, 200_000), ZONES), unique_by=lambda each: each[0]))
def test_notes_sort_as_their_instants_do(moments):
    memories = [
        Memory(str(seconds), time=datetime.fromtimestamp(1e9 + seconds, zone))
        for seconds, zone in moments
    ]
    order = [int(line.split('"')[1]) for line in sorted(render(memories).splitlines())]
    assert order == sorted(order)


def test_the_year_one_is_no_fault():
    times = datetime.min.replace(tzinfo=UTC), datetime.fromisoformat(CELLAR)
    assert render([Memory("a", time=time) for time in times]).endswith('- (2025-05-14) "a"')


def test_an_export_that_ignored_zones_is_still_known_as_ours():
    memories = [Memory("a", time=datetime.fromisoformat(time)) for time in (ATTIC, CELLAR)]
    assert is_rendered('- (2025-05-14 16:00) "a"\n- (2025-05-14 11:30) "a"', memories)
