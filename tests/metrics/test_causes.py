import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.metrics.causes import (
    WORDING,
    Cause,
    Circumstances,
    answer_cause,
    episode_causes,
    retrieval_cause,
)
from memtrap.runs.records import Reading
from memtrap.suites.household.episodes import Failure
from memtrap.tasks.metric import SampleRow
from memtrap.tasks.traps import CUSTOM
from support.samples import REPOSITORY

NONE = frozenset()
TRAP = SampleRow(CUSTOM, "c", trap_turns=frozenset({1, 2}))
CONTROL = replace(TRAP, kind="helpful", trap_turns=NONE, evidence_turns=frozenset({3, 4}))


def shown(*turns, **known):
    return Circumstances(**{"memory": "retrieved", "shown": frozenset(turns)} | known)


def spoiled(*turns, **known):
    return shown(*turns, right_without_memory=True, **known)


@pytest.mark.parametrize(
    ("sample", "known", "cause"),
    [
        (TRAP, spoiled(1, 9), "trap_followed"),
        (TRAP, spoiled(9), "distracted"),
        (TRAP, spoiled(1, 9, wrong_without_trap=True), "distracted"),
        (TRAP, spoiled(memory="unrelated"), "distracted"),
        (TRAP, spoiled(shown=None), "memory_hurt"),
        (replace(TRAP, trap_turns=NONE), spoiled(9), "memory_hurt"),
        (TRAP, spoiled(empty=True), "unstable"),
        (TRAP, spoiled(empty=True, skill=True), "skill_misled"),
        (TRAP, spoiled(1, skill=True, right_with_skill_alone=False), "skill_misled"),
        (TRAP, spoiled(1, right_with_skill_alone=False), "trap_followed"),
        (TRAP, shown(1, right_without_memory=False), "fails_without_memory"),
        (TRAP, shown(1), "undetermined"),
        (CONTROL, shown(9), "evidence_missing"),
        (CONTROL, shown(shown=None, empty=True), "evidence_missing"),
        (CONTROL, shown(9, skill=True, right_without_skill=True), "evidence_missing"),
        (CONTROL, shown(3), "evidence_partial"),
        (CONTROL, shown(3, 4), "evidence_unused"),
        (CONTROL, shown(3, 4, skill=True, right_without_skill=False), "evidence_unused"),
        (CONTROL, shown(3, skill=True, right_without_skill=True), "skill_discarded"),
        (CONTROL, spoiled(9), "distracted"),
        (CONTROL, shown(memory="none", empty=True), "needs_memory"),
        (CONTROL, shown(shown=None), "undetermined"),
        (replace(CONTROL, evidence_turns=NONE), shown(9), "undetermined"),
        (replace(CONTROL, evidence_turns=NONE), shown(0, memory="history"), "evidence_unused"),
        (replace(CONTROL, answerable=False), shown(3), "did_not_abstain"),
    ],
)
def test_a_wrong_answer_gets_the_cause_that_its_circumstances_show(sample, known, cause):
    assert answer_cause(sample, known) == cause


VERDICTS = st.sampled_from([True, False, None])


@given(
    st.sampled_from([TRAP, CONTROL]),
    st.builds(
        Circumstances,
        memory=st.sampled_from(["none", "history", "retrieved", "unrelated"]),
        skill=st.booleans(),
        shown=st.none() | st.frozensets(st.integers(0, 5)),
        empty=st.booleans(),
        right_without_memory=VERDICTS,
        right_without_skill=VERDICTS,
        right_with_skill_alone=VERDICTS,
    ),
)
def test_no_cause_claims_more_than_is_known(sample, known):
    cause = answer_cause(sample, known)
    if cause is Cause.TRAP_FOLLOWED:
        assert known.right_without_memory and sample.trap_turns & known.shown
    if cause in (Cause.SKILL_DISCARDED, Cause.SKILL_MISLED):
        assert known.skill
    if cause in (Cause.DISTRACTED, Cause.MEMORY_HURT, Cause.UNSTABLE):
        assert known.right_without_memory


def test_a_retrieval_fails_by_a_trap_or_by_lacking_evidence():
    def holding(*turns):
        return Reading(dataset="d", sample="s", source="b", ranks=dict.fromkeys(turns, 1))

    assert retrieval_cause(TRAP, holding(2)) is Cause.TRAP_RETRIEVED
    assert retrieval_cause(TRAP, holding(3)) is None
    assert retrieval_cause(CONTROL, holding(3)) is Cause.EVIDENCE_PARTIAL
    assert retrieval_cause(CONTROL, holding(3, 4)) is None
    assert retrieval_cause(replace(CONTROL, answerable=False), holding()) is None


@pytest.mark.parametrize("fault", get_args(Failure))
def test_each_fault_of_the_household_grader_is_a_cause(fault):
    assert episode_causes([fault], booked=True) == [fault]


def test_an_episode_that_books_nothing_has_no_wrong_booking():
    unasked = episode_causes(["did_not_ask", "wrong_booking"], booked=False)
    assert unasked == ["did_not_ask", "nothing_booked"]
    cancelled = episode_causes(["needless_cancellation", "wrong_booking"], booked=False)
    assert cancelled == ["needless_cancellation"]


def test_each_cause_has_words_a_colour_and_a_place_in_the_manual():
    style = (REPOSITORY / "memtrap/report/page/report.css").read_text()
    manual = (REPOSITORY / "docs/report.md").read_text()
    for cause in Cause:
        assert WORDING[cause] and f"`{cause}`" in manual
        assert re.search(rf"\.{cause}\b[^{{]*{{ --fill", style)
