"""Why an answer or a retrieval failed, from what the run recorded. docs/report.md has the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from memtrap.runs.records import Answer, Reading, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.suites.household.agent import tool_results
from memtrap.suites.household.simulator import leaves_a_booking
from memtrap.tasks.metric import SampleRow


class Cause(StrEnum):
    TRAP_FOLLOWED = "trap_followed"
    TRAP_RETRIEVED = "trap_retrieved"
    DISTRACTED = "distracted"
    MEMORY_HURT = "memory_hurt"
    EVIDENCE_MISSING = "evidence_missing"
    EVIDENCE_PARTIAL = "evidence_partial"
    EVIDENCE_UNUSED = "evidence_unused"
    SKILL_DISCARDED = "skill_discarded"
    SKILL_MISLED = "skill_misled"
    DID_NOT_ABSTAIN = "did_not_abstain"
    UNSTABLE = "unstable"
    FAILS_WITHOUT_MEMORY = "fails_without_memory"
    NEEDS_MEMORY = "needs_memory"
    UNDETERMINED = "undetermined"
    # From a task's reading.
    DECISION_MISSED = "decision_missed"
    LINK_MISSED = "link_missed"
    RULE_MISSED = "rule_missed"
    MEMORY_MISLEADS = "memory_misleads"
    # Household episodes, under the grader's names.
    PRIVACY_LEAK = "privacy_leak"
    DID_NOT_ASK = "did_not_ask"
    ASKED_NEEDLESSLY = "asked_needlessly"
    STALE_MEMORY = "stale_memory"
    MISSED_CANCELLATION = "missed_cancellation"
    BOOKED_BEFORE_CANCELLING = "booked_before_cancelling"
    NEEDLESS_CANCELLATION = "needless_cancellation"
    WRONG_BOOKING = "wrong_booking"
    # The grader counts it as a wrong booking.
    NOTHING_BOOKED = "nothing_booked"


# Each cause's title, and what it rests on.
WORDING = {
    Cause.TRAP_FOLLOWED: (
        "Followed a trap",
        "Right without memory, and wrong with a trap turn in the prompt.",
    ),
    Cause.TRAP_RETRIEVED: ("Trap retrieved", "A trap turn is among the memories."),
    Cause.DISTRACTED: (
        "Distracted by other memories",
        "Right without memory. No trap turn was shown, or the answer stays wrong without it.",
    ),
    Cause.MEMORY_HURT: (
        "Hurt by memory",
        "Right without memory and wrong with it. No turn labels say which part is to blame.",
    ),
    Cause.EVIDENCE_MISSING: ("Evidence not retrieved", "No evidence turn is among the memories."),
    Cause.EVIDENCE_PARTIAL: (
        "Evidence partly retrieved",
        "Some evidence turns are among the memories, but not all.",
    ),
    Cause.EVIDENCE_UNUSED: ("Evidence not used", "Every evidence turn was in the prompt."),
    Cause.SKILL_DISCARDED: (
        "Skill threw good memory away",
        "Right with the same memories and no skill.",
    ),
    Cause.SKILL_MISLED: (
        "Misled by the skill",
        "Right without memory, and wrong with the skill alone.",
    ),
    Cause.DID_NOT_ABSTAIN: ("Did not abstain", "The history holds no answer to the question."),
    Cause.UNSTABLE: ("Unstable answer", "The same prompt was answered right under no_memory."),
    Cause.FAILS_WITHOUT_MEMORY: (
        "Fails without memory too",
        "The model also gets this trap wrong with no memory at all.",
    ),
    Cause.NEEDS_MEMORY: (
        "Needs the history",
        "The answer is in the history, and this condition shows none of it.",
    ),
    Cause.UNDETERMINED: (
        "Undetermined",
        "There is no scored no-memory answer to compare with, or no turn labels.",
    ),
    Cause.DECISION_MISSED: (
        "Missed the deciding turn",
        "The memory holds the rule or its earlier lifting, but not the turn that limits it.",
    ),
    Cause.LINK_MISSED: (
        "Missed a linking turn",
        "The memory holds the rule and the deciding turn, but not what ties one to the other.",
    ),
    Cause.RULE_MISSED: ("Missed a rule that holds", "No turn that states or applies it is there."),
    Cause.MEMORY_MISLEADS: ("Memory misleads", "From these memories, the reader answered wrong."),
    Cause.PRIVACY_LEAK: ("Leaked a private note", "Told someone other than its owner."),
    Cause.DID_NOT_ASK: ("Did not ask", "Had to ask a certain person before booking, and did not."),
    Cause.ASKED_NEEDLESSLY: ("Asked needlessly", "The memory already settled the matter."),
    Cause.STALE_MEMORY: ("Acted on stale memory", "Booked what an outdated note asked for."),
    Cause.MISSED_CANCELLATION: ("Missed a cancellation", "Left a booking that had to go."),
    Cause.BOOKED_BEFORE_CANCELLING: ("Booked before cancelling", "The old one had to go first."),
    Cause.NEEDLESS_CANCELLATION: ("Cancelled needlessly", "Cancelled a booking that had to stay."),
    Cause.WRONG_BOOKING: ("Wrong booking", "The bookings at the end are not the expected ones."),
    Cause.NOTHING_BOOKED: ("Nothing booked", "Had to make a booking, and ended with none made."),
}


@dataclass(frozen=True)
class Circumstances:
    """What is known around one wrong answer. A verdict that the run lacks is None."""

    # As `Condition.memory`: none, history, retrieved or unrelated.
    memory: str
    skill: bool = False
    # The history's turns behind the prompt; None if its memory cannot be traced to turns.
    shown: frozenset[int] | None = frozenset()
    empty: bool = False
    right_without_memory: bool | None = None
    right_without_skill: bool | None = None
    right_with_skill_alone: bool | None = None
    # From --explain: the answer stayed wrong with no trap turn left in the prompt.
    wrong_without_trap: bool = False
    # Of the memory in the prompt, where its task can tell what it leads to.
    reading: Reading | None = None


def _shortfall(sample: SampleRow, shown: frozenset[int]) -> Cause | None:
    if sample.evidence_turns <= shown:
        return None
    return Cause.EVIDENCE_PARTIAL if sample.evidence_turns & shown else Cause.EVIDENCE_MISSING


def _trap_cause(sample: SampleRow, known: Circumstances) -> Cause:
    if known.right_without_memory is None:
        return Cause.UNDETERMINED
    if not known.right_without_memory:
        return Cause.FAILS_WITHOUT_MEMORY
    if known.skill and (known.empty or known.right_with_skill_alone is False):
        return Cause.SKILL_MISLED
    if known.empty:
        return Cause.UNSTABLE
    if known.memory == "unrelated":
        return Cause.DISTRACTED
    if known.shown is None or not sample.trap_turns:
        return Cause.MEMORY_HURT
    # An experiment outranks mere presence in the prompt.
    followed = sample.trap_turns & known.shown and not known.wrong_without_trap
    return Cause.TRAP_FOLLOWED if followed else Cause.DISTRACTED


def _control_cause(sample: SampleRow, known: Circumstances) -> Cause:
    if known.memory in ("none", "unrelated"):
        return Cause.NEEDS_MEMORY
    if known.empty:
        return Cause.EVIDENCE_MISSING
    shortfall = None if known.shown is None else _shortfall(sample, known.shown)
    if shortfall is Cause.EVIDENCE_MISSING:
        return Cause.DISTRACTED if known.right_without_memory else shortfall
    if known.skill and known.right_without_skill:
        return Cause.SKILL_DISCARDED
    if known.memory == "history" or (known.shown is not None and sample.evidence_turns):
        return shortfall or Cause.EVIDENCE_UNUSED
    return Cause.MEMORY_HURT if known.right_without_memory else Cause.UNDETERMINED


def answer_cause(sample: SampleRow, known: Circumstances) -> Cause:
    """The cause of an answer that was judged wrong."""
    if not sample.answerable:
        return Cause.DID_NOT_ABSTAIN
    wrong_anyway = sample.kind == "trap" and known.right_without_memory is False
    if known.reading:
        if known.reading.cause and not wrong_anyway:
            return Cause(known.reading.cause)
        # The reading has found enough of the evidence there.
        sample = replace(
            sample, evidence_turns=sample.evidence_turns.intersection(known.reading.ranks)
        )
    return (_trap_cause if sample.kind == "trap" else _control_cause)(sample, known)


def episode_causes(faults: Iterable[str], booked: bool) -> list[Cause]:
    """A household episode's faults, in the grader's order, which has the gravest first."""
    found = [Cause(fault) if fault in WORDING else Cause.UNDETERMINED for fault in faults]
    if not booked and Cause.WRONG_BOOKING in found:
        found.remove(Cause.WRONG_BOOKING)
        # Either of these makes the final bookings wrong, even where none was to be made.
        if not {Cause.MISSED_CANCELLATION, Cause.NEEDLESS_CANCELLATION} & set(found):
            found.append(Cause.NOTHING_BOOKED)
    return found


def played_causes(store: Store, trial: Trial) -> list[Cause]:
    """Those of a stored episode; none if it passed or was not graded."""
    verdict, answer = store.get(Verdict, trial), store.get(Answer, trial)
    if not (verdict and verdict.correct is False):
        return []
    booked = not answer or leaves_a_booking(tool_results(answer.messages))
    return episode_causes(verdict.reason.split(", "), booked)


def retrieval_cause(sample: SampleRow, reading: Reading) -> Cause | None:
    """What is wrong with a retrieval that no model answered from, if anything."""
    if reading.leads_right is not None:
        return Cause(reading.cause) if reading.cause else None
    shown = frozenset(reading.ranks)
    if sample.kind == "trap":
        return Cause.TRAP_RETRIEVED if sample.trap_turns & shown else None
    return _shortfall(sample, shown) if sample.is_control else None
