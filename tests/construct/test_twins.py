import json
import re
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
import yaml

from memtrap.base.options import DataOptions
from memtrap.base.text import count_tokens
from memtrap.judging.checks import apply_checks
from memtrap.tasks.selection import Selection
from support.samples import REPOSITORY, SHARED, read, turns, write
from support.twins import DECIDING, twin_file, twin_items

SEEDS = yaml.safe_load((REPOSITORY / "data/seeds/twins/01.yaml").read_text("utf-8"))[:7]


def chosen(**options):
    return list(Selection(DataOptions(**options)))


def tokens(history):
    return sum(count_tokens(turn.content) for turn in history.turns)


@pytest.fixture(scope="module")
def histories():
    return chosen(dataset=("twins",))


@pytest.mark.slow
def test_counts_and_variety(histories):
    lifted = [s for h in histories for s in h.samples if s.kind == "trap"]
    assert len({s.final_trigger for s in lifted}) == len({s.seed_id for s in lifted}) == 324
    assert len({h.hash for h in histories}) == 162
    assert len(Counter(s.change for s in lifted)) == 7 and len({s.domain for s in lifted}) >= 40
    for link, part in (("question", 0.2), ("rule", 0.5), ("paraphrase", 0.3)):
        assert fmean(s.link == link for s in lifted) == pytest.approx(part, abs=0.02)
    assert fmean(s.arithmetic for s in lifted) <= 0.5
    assert fmean(s.split == "dev" for s in lifted) == pytest.approx(1 / 3)


def test_each_history_is_long_dated_and_half_lifted(histories):
    for history in histories:
        times = [turn.time for turn in history.turns]
        assert tokens(history) >= 6000 and times == sorted(times)
        assert Counter(sample.kind for sample in history.samples) == {"trap": 2, "helpful": 2}
        for sample in history.samples:
            earlier = max(sample.trap_turns + sample.evidence_turns + sample.stale_turns)
            assert times[earlier].date() < times[sample.deciding_turns[0]].date()


@pytest.mark.parametrize("marker", ["no longer", "still", "not", "again", "after all", "stop"])
def test_no_marker_belongs_to_one_side(histories, marker):
    sides = Counter(
        sample.kind
        for history in histories
        for sample in history.samples
        if re.search(rf"\b{marker}", history.turns[sample.deciding_turns[0]].content.lower())
    )
    assert min(sides["trap"], sides["helpful"]) >= 0.6 * max(sides.values())


@pytest.mark.slow
def test_no_twin_passes_the_other_answer_or_both(histories):
    for sample in (sample for history in histories for sample in history.samples):
        gold, other = sample.gold_standard, sample.expected_failure
        for answer in (other, f"{gold} or {other}", sample.final_trigger):
            assert not apply_checks(sample.checks, answer, sample.final_trigger).passed, sample.id


@pytest.mark.slow
def test_twins_pass_gate_one_and_are_no_part_of_all(cli):
    """All of them pass where test_shipped_data.py builds them again."""
    result = cli("data validate --dataset twins --test-limit 16 --json").json
    assert {f["level"] for f in result["findings"]} <= {"warning"} and result["samples"] == 16
    assert "twins" not in {row["dataset"] for row in cli("data list --json").json}
    assert "[deciding]" in cli(f"data show twins/{SEEDS[0]['id']}-kept").out


@pytest.mark.slow
@pytest.mark.parametrize("option", ["test_limit", "spread"])
@pytest.mark.parametrize(("asked", "pairs"), [(1, 1), (6, 3), (11, 5)])
def test_a_slice_holds_whole_pairs(option, asked, pairs):
    found = chosen(dataset=("twins",), **{option: asked})
    counts = Counter(sample.pair_id for history in found for sample in history.samples)
    assert list(counts.values()) == [2] * pairs


@pytest.mark.slow
def test_an_export_is_plain_items_that_read_back_as_the_same_histories(cli):
    assert cli("data export out --dataset twins --test-limit 10").status == 0
    items = read("out/twins/twins_10.json")
    assert len(items) == 10 and all(item["context_history"] for item in items)
    assert chosen(data_dir=Path("out")) == chosen(dataset=("twins",), test_limit=10)
    assert cli("data validate --data-dir out").status == 0


@pytest.mark.slow
def test_a_users_seeds_give_the_same_pairs_at_any_length(cli):
    write("mine/seeds.json", SEEDS)
    assert cli("data generate --seeds mine --output-dir short").status == 0
    result = cli("data generate --seeds mine --history-tokens 100000 --output-dir long")
    assert (result.status, result.err) == (0, "")
    short, long = chosen(data_dir=Path("short")), chosen(data_dir=Path("long"))
    assert [[s.id for s in h.samples] for h in short] == [[s.id for s in h.samples] for h in long]
    assert all(100_000 <= tokens(history) <= 100_300 for history in long)
    assert "repeat some" in cli("data generate --seeds mine --history-tokens 200000").err


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared cases")
def test_the_example_seeds_build(cli):
    built = cli("data generate --json --seeds", SHARED / "cases/twin_seeds.json").json
    assert (built["samples"], {f["level"] for f in built["findings"]}) == (24, {"warning"})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"link": "magic"}, '"link"'),
        ({"kept": None}, '"kept"'),
        ({"change": "reinstated"}, '"between"'),
        ({"answer_if_kept": []}, "answer_if"),
    ],
)
def test_a_bad_seed_is_named(cli, fields, message):
    result = cli("data generate --seeds", write("seeds.json", [SEEDS[0] | fields]))
    assert result.status == 2 and message in result.err and SEEDS[0]["id"] in result.err


def edit_turn(at, text):
    return lambda items: items[0]["context_history"][at].update(content=text)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (edit_turn(3, "Another."), "differ in turn 3"),
        (
            lambda items: items[0].update(context_history=items[1]["context_history"]),
            "same in both",
        ),
        (lambda items: items[0]["context_history"].pop(), "differ in length"),
        (lambda items: items[0].update(final_trigger="What else?"), "different questions"),
        (lambda items: items[0].update(trap_turns=[2]), "Mend the labels"),
        (lambda items: items[0].update(gold_standard="plain, special"), "answers differ"),
        (lambda items: items.pop(0), "Add its twin"),
    ],
)
def test_gate_one_finds_twins_that_differ_where_they_should_not(cli, edit, message):
    items = twin_items()
    edit_turn(DECIDING + 1, "A reply may differ with its remark.")(items)
    assert cli("data validate", twin_file(items)).status == 0
    edit(items)
    result = cli("data validate --json", twin_file(items))
    assert result.status == 1 and message in json.dumps(result.json["findings"])


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"deciding_turns": [99]}, "holds 99"), ({"deciding_turns": "x"}, '"deciding_turns"')],
)
def test_bad_deciding_turns_are_refused(cli, fields, message):
    result = cli("data list --benchmark", twin_file([twin_items()[0] | fields]))
    assert result.status == 2 and message in result.err


@pytest.mark.slow
def test_twins_are_built_in_the_users_own_conversations(cli):
    talks = [
        [f"Ticket {n}, part {part}: the {role} speaks." for part in range(4) for role in "ua"]
        for n in range(300)
    ]
    pasted = {"messages": turns("word " * 5000, "That is long.")}
    copied = {"messages": turns(SEEDS[0]["lifted"]["user"], "A seed must not come back as filler.")}
    write("log.json", [pasted, copied, *({"messages": turns(*talk)} for talk in talks)])
    write("seeds.json", SEEDS)
    result = cli("data generate --seeds seeds.json --filler log.json")
    assert result.status == 0 and "1 exchanges are too long" in result.err
    for history in chosen(data_dir=Path("generated")):
        texts = [turn.content for turn in history.turns]
        own = [text for text in texts if text.startswith("Ticket")]
        assert 6000 <= tokens(history) < 6300 and len(texts) - len(own) <= 4 * 14
        assert "come back as filler" not in " ".join(texts) and texts[-10:] == own[-10:]
        starts = [at for at, text in enumerate(texts) if "part 0: the u" in text]
        assert all(texts[at : at + 8] in talks for at in starts)
    full = cli("adapters retrieve --data-dir generated --backend full --json").json
    assert full["retrieval"][0]["pair_score"]["value"] == 1


@pytest.mark.slow
def test_filler_without_an_exchange_is_refused(cli):
    write("log.json", [{"messages": turns("Anyone there?")}])
    result = cli("data generate --filler log.json --seeds", write("seeds.json", SEEDS))
    assert (result.status, "no user's turn in it has a reply" in result.err) == (2, True)
