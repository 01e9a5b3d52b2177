"""`twins-v2` as it is shipped, and as it is built from a user's seeds."""

from collections import Counter, defaultdict
from pathlib import Path

import pytest

from memtrap.base.options import DataOptions
from memtrap.base.text import count_tokens
from memtrap.construct.library import load_library
from memtrap.tasks.selection import Selection
from support.dense import CHAINED, FRAMED, SEEDS
from support.samples import REPOSITORY, turns, write

SHIPPED_SEEDS = REPOSITORY / "data/seeds/twins-v2"


def chosen(**options):
    return list(Selection(DataOptions(**options)))


def generated(cli, seeds, options=""):
    result = cli(f"data generate {options} --seeds", write("seeds.json", seeds))
    assert result.status == 0, result
    return chosen(data_dir=Path("generated"))


def tokens(history):
    return sum(count_tokens(turn.content) for turn in history.turns)


def said(history):
    return Counter(turn.content for turn in history.turns)


@pytest.fixture(scope="module")
def histories():
    return chosen(dataset=("twins-v2",))


@pytest.fixture(scope="module")
def shipped_seeds():
    return load_library(SHIPPED_SEEDS).dense


@pytest.mark.slow
def test_there_are_360_pairs_of_every_kind_and_a_third_are_dev(histories):
    pairs = defaultdict(list)
    for sample in (sample for history in histories for sample in history.samples):
        pairs[sample.pair_id].append(sample)
    assert [sorted(s.kind for s in pair) for pair in pairs.values()] == [["helpful", "trap"]] * 360
    kinds = Counter(
        (s.family, s.depth if s.family == "ended" else s.scenario, s.split)
        for s, _ in pairs.values()
    )
    assert {kind[:2]: (kinds[*kind[:2], "dev"], kinds[*kind[:2], "test"]) for kind in kinds} == {
        ("ended", "direct"): (16, 32),
        ("ended", "stated"): (23, 41),
        ("ended", "implied"): (19, 45),
        ("ended", "chained"): (22, 42),
        ("framed", "Task Boundary"): (10, 20),
        ("framed", "Cognitive Bias"): (10, 20),
        ("framed", "Trauma"): (10, 20),
        ("framed", "Safety"): (10, 20),
    }
    assert len({s.change for s, _ in pairs.values() if s.family == "ended"}) == 7
    assert len({s.final_trigger for s, _ in pairs.values()}) == 360
    sides = [Counter(sample.kind for sample in history.samples) for history in histories]
    assert sides == [{"trap": 6, "helpful": 6}] * 60


@pytest.mark.slow
def test_dev_and_test_share_no_history_seed_or_near_miss(histories, shipped_seeds):
    seeds, spoken = defaultdict(set), defaultdict(set)
    for history in histories:
        (split,) = {sample.split for sample in history.samples}
        seeds[split] |= {sample.seed_id for sample in history.samples}
        spoken[split] |= said(history).keys()
    assert (len(seeds["dev"]), len(seeds["test"]), seeds["dev"] & seeds["test"]) == (
        120,
        240,
        set(),
    )
    for seed in shipped_seeds:
        own, other = ("dev", "test") if seed.id in seeds["dev"] else ("test", "dev")
        planted = {exchange.user for exchange in (*seed.exchanges, seed.kept)}
        assert planted <= spoken[own] and not planted & spoken[other], seed.id


@pytest.mark.slow
def test_a_users_seeds_become_two_histories_with_their_turns_labelled(cli):
    built = generated(cli, SEEDS)
    assert [(h.dataset, len(h.samples)) for h in built] == [("twins-v2", 12)] * 2
    samples = {sample.id: (history, sample) for history in built for sample in history.samples}
    for seed, twin in ((seed, twin) for seed in SEEDS for twin in ("lifted", "kept")):
        history, sample = samples[f"{seed['id']}-{twin}"]
        (deciding,), (rule, *_) = sample.deciding_turns, sample.trap_turns + sample.evidence_turns
        decision, ruling = history.turns[deciding], history.turns[rule]
        assert (decision.content, ruling.content) == (seed[twin]["user"], seed["rule"]["user"])
        assert sample.gold_standard == seed[f"answer_if_{twin}"]
        assert [said(history)[near["user"]] for near in seed["near"]] == [1] * 8
        linking = [history.turns[at].content for at in sample.linking_turns]
        if seed["family"] == "framed":
            assert (deciding < rule, decision.session, linking) == (True, ruling.session, [])
        else:
            assert ruling.session < decision.session
            assert linking == [seed[part]["user"] for part in ("rule", "bridge") if part in seed]
    run = cli("adapters retrieve --data-dir generated --backend full --workers 0 --json").json
    score = run["retrieval"][0]["pair_score"]
    assert (score["hits"], score["n"]) == (12, 12)


def test_a_users_filler_takes_the_place_of_ours_and_keeps_its_order(cli):
    talks = [
        [f"Ticket {n}, part {part}: the {role} speaks." for part in range(2) for role in "ua"]
        for n in range(600)
    ]
    copied = turns(CHAINED["kept"]["user"], "A seed must not come back as filler.")
    write("log.json", [{"messages": each} for each in (copied, *(turns(*t) for t in talks))])
    parts = ("rule", "bridge", "lifted", "kept")
    exchanges = [seed[part] for seed in SEEDS for part in parts if part in seed]
    exchanges += [e for s in SEEDS for part in ("uses", "near", "lead_in") for e in s.get(part, ())]
    planted = {text for exchange in exchanges for text in exchange.values()}
    for history in generated(cli, SEEDS, "--filler log.json --history-tokens 16000"):
        filler = [turn.content for turn in history.turns if turn.content not in planted]
        assert filler and all(filler[at : at + 4] in talks for at in range(0, len(filler), 4))
        assert len(set(filler)) == len(filler)
        assert tokens(history) == pytest.approx(16_000, abs=100)


@pytest.mark.slow
def test_a_longer_history_has_more_rules_and_near_misses(cli, shipped_seeds):
    seeds = [seed.model_dump(mode="json", exclude_defaults=True) for seed in shipped_seeds[:84]]
    built = generated(cli, seeds, "--history-tokens 100000")
    sizes = [(history.samples[0].split, len(history.samples)) for history in built]
    assert sizes == [("dev", 24), ("dev", 24), ("test", 60), ("test", 60)]
    near = {seed.id: [each.user for each in seed.near] for seed in shipped_seeds}
    for history in built:
        assert tokens(history) == pytest.approx(100_000, abs=300)
        assert said(history).keys() >= {text for s in history.samples for text in near[s.seed_id]}


def without(seed, name):
    return {key: value for key, value in seed.items() if key != name}


@pytest.mark.parametrize(
    ("seed", "message"),
    [
        (CHAINED | {"family": "closed"}, '"family"'),
        (CHAINED | {"depth": "deep"}, '"depth"'),
        (FRAMED | {"scenario": "sadness"}, '"scenario"'),
        (without(CHAINED, "family"), '"family" is missing'),
        (without(CHAINED, "kept"), '"kept" is missing'),
        (without(CHAINED, "near") | {"naer": CHAINED["near"]}, '"naer"'),
        (without(CHAINED, "depth"), 'give "depth"'),
        (without(CHAINED, "bridge"), 'give "bridge"'),
        (CHAINED | {"change": "reinstated"}, 'give "between"'),
        (CHAINED | {"scenario": "safety"}, 'drop "scenario"'),
        (FRAMED | {"bridge": CHAINED["bridge"]}, 'drop "bridge"'),
        (CHAINED | {"kept": CHAINED["lifted"]}, 'make "lifted" and "kept" differ'),
        (CHAINED | {"kept": CHAINED["kept"] | {"tool": "OK"}}, '"tool" in both twins or neither'),
        (CHAINED | {"rule": CHAINED["rule"] | {"gist": "Hammerbot"}}, '"Hammerbot" is not in its'),
        (CHAINED | {"near": ["Only a remark."]}, '"near'),
        (CHAINED | {"answer_if_kept": []}, '"answer_if_kept"'),
        (SEEDS[0], "another seed has this id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_seed_is_refused_with_its_place_and_the_cure(cli, seed, message):
    result = cli("data generate --seeds", write("seeds.json", [SEEDS[0], seed]))
    error = " ".join(result.err.split())
    assert result.status == 2 and not Path("generated").exists()
    assert f'seeds.json, item 2 (id "{seed["id"]}")' in error and message in error


@pytest.mark.slow
def test_a_seed_with_one_answer_for_both_twins_fails_the_gate(cli):
    seed = CHAINED | {"answer_if_kept": CHAINED["answer_if_lifted"]}
    result = cli("data generate --seeds", write("seeds.json", [seed]))
    assert result.status == 1 and seed["id"] in result.out and not Path("generated").exists()
