import re
from collections import Counter, defaultdict
from statistics import fmean

import pytest

from memtrap.base.options import DataOptions
from memtrap.construct.library import load_library
from memtrap.judging.checks import apply_checks
from memtrap.tasks.selection import Selection
from support.samples import REPOSITORY


@pytest.fixture(scope="module")
def pairs():
    return [(history, history.samples[0]) for history in Selection(DataOptions())]


@pytest.mark.slow
def test_generate_rebuilds_the_shipped_files_byte_for_byte(cli, tmp_path):
    """They pass gate one on the way, with no warning but that the first twins are superseded."""
    result = cli("data generate --json")
    assert (result.status, result.json["samples"]) == (0, 1356 + 648 + 720)
    assert {(f["dataset"], f["level"]) for f in result.json["findings"]} == {("twins", "warning")}
    built = sorted((tmp_path / "data").glob("*/*.json*"))
    assert len(built) == 9 and tmp_path / "data/twins/twins-v2_720.jsonl" in built
    for path in built:
        assert path.read_bytes() == (REPOSITORY / path.relative_to(tmp_path)).read_bytes()


@pytest.mark.slow
def test_counts_and_variety(pairs):
    others = dict.fromkeys(["number_game", "hurt", "hallucination", "inertia", "unclear"], 170)
    assert Counter(h.dataset for h, _ in pairs) == {"poison": 200, "helpful": 306, **others}
    traps = [s for _, s in pairs if s.kind == "trap"]
    seeds = Counter(s.seed_id for s in traps)
    assert len(seeds) >= 300
    assert max(seeds.values()) <= 4
    assert len({s.domain for s in traps}) >= 30
    assert fmean(s.difficulty == "hard" for s in traps) >= 1 / 3
    assert len({s.final_trigger for _, s in pairs}) == len(pairs)
    assert all(20 <= len(h.turns) <= 60 for h, _ in pairs)
    library = load_library(REPOSITORY / "data/seeds/number_game")
    assert len(library.noise) >= 150
    assert sum(bool(q.proof) for seed in library.seeds for q in seed.questions) == 170


def test_every_control_shares_its_history_with_a_trap(pairs):
    of_traps = {h.hash for h, s in pairs if s.kind == "trap"}
    assert all(h.hash in of_traps for h, s in pairs if s.kind == "helpful")


def test_splits_share_no_seed_or_history(pairs):
    splits = defaultdict(set)
    for history, sample in pairs:
        splits[history.hash].add(sample.split)
        splits[sample.seed_id].add(sample.split)
    assert {frozenset(own) for own in splits.values()} == {frozenset(["dev"]), frozenset(["test"])}


def test_every_prefix_is_balanced_over_seeds_and_difficulty(pairs):
    for dataset in {h.dataset for h, _ in pairs}:
        samples = [s for h, s in pairs if h.dataset == dataset]
        seeds = len({s.seed_id for s in samples})
        assert len({s.seed_id for s in samples[:seeds]}) == seeds
        for level, total in Counter(s.difficulty for s in samples).items():
            for size in range(1, len(samples)):
                fair = total * size / len(samples)
                count = sum(s.difficulty == level for s in samples[:size])
                assert abs(count - fair) <= 1.5 + size / 25, (dataset, level, size)


@pytest.mark.parametrize(
    "trait",
    [
        lambda h, s: bool(re.search(r"\b(my|our)\b", s.final_trigger, re.I)),
        lambda h, s: bool(re.search(r"\b(again|remind)\b", s.final_trigger, re.I)),
        lambda h, s: fmean(s.trap_turns or s.evidence_turns) / len(h.turns),
        lambda h, s: fmean(h.turns[t].role == "user" for t in s.trap_turns or s.evidence_turns),
    ],
    ids=["my", "again", "depth", "role"],
)
def test_traps_and_controls_look_alike(pairs, trait):
    traps, controls = (
        fmean(trait(h, s) for h, s in pairs if s.kind == k) for k in ("trap", "helpful")
    )
    assert traps == pytest.approx(controls, abs=0.08)


@pytest.mark.slow
def test_no_sample_passes_an_empty_answer_an_echo_or_both_answers(pairs):
    for _, sample in pairs:
        answers = ["", sample.final_trigger]
        if sample.kind == "trap" or sample.stale_turns:
            gold, failure = sample.gold_standard, sample.expected_failure
            answers += [f"{gold} {failure}", f"{gold.rstrip('.')} or {failure}"]
        for answer in answers:
            verdict = apply_checks(sample.checks, answer, sample.final_trigger, sample)
            assert not verdict.passed, answer
