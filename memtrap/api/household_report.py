"""Household results in the shape that benchmark-memory-conflict's users read."""

from collections.abc import Sequence
from typing import Any

from memtrap.api.stored_run import StoredRun
from memtrap.base.blocking import block_on
from memtrap.metrics.aggregation import ConditionMetrics
from memtrap.metrics.causes import Cause, episode_causes, played_causes
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.statistics import Share, share
from memtrap.runs.records import Trial, Verdict
from memtrap.suites.household.episodes import Episode, Submission, Trace
from memtrap.suites.household.grader import grade
from memtrap.suites.household.simulator import AllNotes, Simulator, leaves_a_booking
from memtrap.suites.household.splits import Split

_ACCURACY = BY_NAME["accuracy"]
_COUNTS = ("steps", "toolErrors")


def _mean(passed: Share) -> dict[str, Any]:
    return {"mean": passed.value, "confidenceInterval95": {"low": passed.low, "high": passed.high}}


def _gravest(causes: list[Cause]) -> str | None:
    return causes[0].value if causes else None


def score_trace(episode: Episode, trace: Trace, max_steps: int) -> dict[str, Any]:
    simulator = Simulator(episode, AllNotes(episode.turns), max_steps)
    block_on(simulator.replay(trace))
    result = grade(episode, simulator.events)
    said = [step.result for step in simulator.steps]
    return {
        "id": episode.id,
        "kind": episode.kind,
        "score": int(not result.failures),
        **result.plain(),
        "cause": _gravest(episode_causes(result.failures, leaves_a_booking(said))),
        **simulator.tally,
        "toolResults": said,
    }


def score_traces(split: Split, traces: Sequence[Submission], max_steps: int) -> dict[str, Any]:
    episodes = [split.episode(trace.id) for trace in traces]
    rows = [score_trace(e, trace, max_steps) for e, trace in zip(episodes, traces, strict=True)]
    passed = share((e.cluster or e.id, row["score"]) for e, row in zip(episodes, rows, strict=True))
    total, hits = len(split.episodes), int(passed.hits)
    counts = {"tasks": total, "passed": hits, "wrong": passed.n - hits, "missing": total - passed.n}
    return {
        "format": 1,
        "split": split.name,
        **_mean(passed),
        "meanWithMissingAsWrong": hits / total,
        "totals": counts,
        "tasks": rows,
    }


def _task(run: StoredRun, verdict: Verdict, kind: str | None) -> dict[str, Any]:
    scores = {n: int(v) if n in _COUNTS else bool(v) for n, v in verdict.scores.items()}
    return {
        "id": verdict.sample,
        "kind": kind,
        "repeat": verdict.repeat,
        "score": None if verdict.correct is None else int(verdict.correct),
        "failures": verdict.reason.split(", ") if verdict.reason else [],
        "cause": _gravest(played_causes(run.store, verdict.key)),
        **scores,
        "error": verdict.error,
    }


def _condition(run: StoredRun, place: int, row: ConditionMetrics) -> dict[str, Any]:
    samples, repeats = run.results.samples, run.store.settings.repeats
    tasks = [
        _task(run, verdict, sample.groups["category"])
        for key, sample in samples.items()
        for repeat in range(repeats)
        if (verdict := run.store.get(Verdict, Trial(*key, row.condition, row.model, repeat)))
    ]
    scores = [task["score"] for task in tasks]
    kinds = run.summary.by["category"]
    return {
        "model": row.model,
        "condition": row.title,
        **_mean(row[_ACCURACY]),
        "meanWithErrorsAsWrong": row.errors_as_wrong[_ACCURACY].value,
        "totals": {
            "tasks": len(samples) * repeats,
            "passed": scores.count(1),
            "wrong": scores.count(0),
            # As upstream counts it: ended in an error, and so has no score.
            "failed": row.errors,
            "notReached": row.not_reached,
        },
        "byKind": {kind: group.conditions[place][_ACCURACY].value for kind, group in kinds.items()},
        "tasks": tasks,
    }


def run_report(run: StoredRun) -> dict[str, Any]:
    """A run as JSON: `arms` has each model and condition, and the last is also at the top."""
    summary, household = run.summary, run.store.settings.household
    arms = [_condition(run, place, row) for place, row in enumerate(summary.conditions)]
    return {
        "format": 1,
        "replay": bool(household and household.agent == "replay"),
        **arms[-1],
        "arms": arms,
        "provenance": summary.provenance.model_dump(),
        "usage": summary.usage.model_dump(mode="json"),
        "run": summary.run,
        "path": str(run.store.path),
        "stopped": str(run.stopped) if run.stopped else None,
    }
