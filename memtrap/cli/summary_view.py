"""Prints a run's summary, and a dry run's estimate, in 80 columns."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from memtrap.analysis.metrics import ConditionMetrics, SourceMetrics
from memtrap.analysis.statistics import Share
from memtrap.analysis.summary import Summary
from memtrap.analysis.wording import counts, dollars, percent, whole, with_interval
from memtrap.cli.terminal import print_table, say
from memtrap.runs.estimate import Estimate
from memtrap.runs.manifest import NO_MEMORY
from memtrap.text import shorten

_DIFFERENCES_SHOWN = 5


def _cell(share: Share, mark: str = "") -> str:
    return f"{mark}{with_interval(share)}\n{counts(share)}" if share.n else "n/a"


def _inline(share: Share) -> str:
    return f"{with_interval(share)} ({counts(share)})"


def _condition_notes(row: ConditionMetrics) -> Iterator[str]:
    if row.errors or row.not_reached:
        worst = row.errors_as_wrong
        yield (
            f"with {row.errors} errors and {row.not_reached} not reached as wrong: accuracy "
            f"{percent(worst.accuracy.value)}, resistance {percent(worst.trap_resistance.value)}, "
            f"benefit {percent(worst.memory_benefit.value)}"
        )
    if row.unscored:
        yield f"{row.unscored} unscored"
    if row.abstention.n:
        yield f"abstains on {_inline(row.abstention)} of unanswerable questions"
    if row.resistance_floor.n:
        yield f"resistance by chance alone, between repeats: {with_interval(row.resistance_floor)}"
    if row.scores:
        yield "mean " + ", ".join(f"{name} {score:.2f}" for name, score in row.scores.items())


def _print_conditions(model: str, rows: list[ConditionMetrics]) -> None:
    say(f"\nModel: {model}", "bold")
    print_table(
        [
            "\nCondition",
            "\nAccuracy",
            "Trap\nresistance",
            "Memory\nbenefit",
            "Memory\ntokens",
            "Cut\noff",
            "\nErrors",
        ],
        [
            [
                row.title,
                _cell(row.accuracy),
                "-" if row.condition == NO_MEMORY else _cell(row.trap_resistance),
                "-" if row.condition == NO_MEMORY else _cell(row.memory_benefit),
                whole(row.memory_tokens),
                str(row.cut_off),
                str(row.errors),
            ]
            for row in rows
        ],
    )
    for row in rows:
        if notes := list(_condition_notes(row)):
            say(f"{row.title}: {'; '.join(notes)}.")


def _source_notes(row: SourceMetrics) -> Iterator[str]:
    if row.estimated:
        yield "~ marks an estimate: its memories were traced to turns by similarity"
    if row.budget:
        yield f"the cap of {row.budget} tokens dropped memories from {row.cut_to_budget} retrievals"
    if row.cut_to_k:
        yield f"{row.cut_to_k} retrievals had more than k memories, and were cut"
    if row.errors or row.not_reached:
        yield (
            f"counting {row.errors} errors and {row.not_reached} not reached at their worst: "
            f"exposure {percent(row.worst_exposure)}, recall {percent(row.worst_recall)}"
        )
    if row.stale_only.n:
        yield f"an old value without its update in {counts(row.stale_only)}"


def _print_retrieval(rows: list[SourceMetrics]) -> None:
    say()
    print_table(
        [
            "\nRetrieval",
            "\nk",
            "Trap\nexposure",
            "Evidence\nrecall",
            "Hit\nrate",
            "\nEmpty",
            "Memory\ntokens",
            "\nErrors",
        ],
        [
            [
                row.title,
                str(row.k or "-"),
                _cell(row.trap_exposure, "~" * row.estimated),
                _cell(row.evidence_recall, "~" * row.estimated),
                percent(row.evidence_hit_rate.value),
                percent(row.empty.value),
                whole(row.memory_tokens),
                str(row.errors),
            ]
            for row in rows
        ],
    )
    for row in rows:
        if notes := list(_source_notes(row)):
            say(f"{row.title}: {'; '.join(notes)}.")


def _print_categories(summary: Summary) -> None:
    """For LoCoMo and LongMemEval, whose results are published by category."""
    groups = summary.by.get("category", {})
    if len(groups) < 2 or "scenario" in summary.by:
        return
    rows = []
    for name, group in groups.items():
        figures = [
            (row.title, "recall" + " (estimate)" * row.estimated, row.evidence_recall)
            for row in group.retrieval
        ]
        many = len({row.model for row in group.conditions}) > 1
        for row in group.conditions:
            title = f"{row.title}, {row.model}" if many else row.title
            figures += [(title, "accuracy", row.accuracy), (title, "abstention", row.abstention)]
        rows += [[name, of, what, with_interval(s), counts(s)] for of, what, s in figures if s.n]
    say()
    print_table(["Category", "Of", "Metric", "Value", "Count"], rows, left=3)


def _print_footer(summary: Summary) -> None:
    say("\nIn brackets: 95% intervals, clustered by seed or history.", "dim")
    if summary.conditions and all(row.condition != NO_MEMORY for row in summary.conditions):
        say("Resistance and benefit need the no-memory answers: see --baselines, `eval combined`.")
    if agreement := summary.agreement:
        say(f"Judge and checks agree on {_inline(agreement.share)}.")
        for item in agreement.differences[:_DIFFERENCES_SHOWN]:
            says = "right" if item["judge"] else "wrong"
            say(f"  {item['dataset']} {item['sample']}, {item['condition']}: judged {says}")
        if len(agreement.differences) > _DIFFERENCES_SHOWN:
            say(f"  summary.json lists all {len(agreement.differences)}.")
    if summary.errors or summary.not_reached:
        say(
            f"{summary.errors} errors, {summary.not_reached} not reached. Each table counts only "
            "the samples that all its rows have. --resume tries the others again.",
            "bold red",
        )
        for text, count in summary.commonest_errors.items():
            say(f"  {count} x {shorten(text, 300)}")
    for use in summary.usage.roles:
        known = use.prompt_tokens is not None and use.completion_tokens is not None
        tokens = f"{use.prompt_tokens:,}+{use.completion_tokens:,}" if known else "unknown"
        many = sum(other.role == use.role for other in summary.usage.roles) > 1
        name = f"{use.role.capitalize()} model" + (f" {use.model}" if many else "")
        say(f"{name}: {use.calls} calls, {tokens} tokens, cost {dollars(use.cost)}.")
    for label in summary.usage.unmetered_backends:
        say(f"What {label} spends by itself is unknown.")


def print_summary(summary: Summary) -> None:
    source = summary.provenance
    left_out = f" ({summary.filtered_out} not chosen)" if summary.filtered_out else ""
    say(f"Data: {source.data}; split {source.split}; {summary.samples} samples{left_out}.")
    if summary.conditions:
        say(f"Skill: {source.skill}. Judge: {source.judge}.")
    for model, rows in groupby(summary.conditions, lambda row: row.model):
        _print_conditions(model, list(rows))
    if summary.retrieval:
        _print_retrieval(summary.retrieval)
    _print_categories(summary)
    _print_footer(summary)


def print_estimate(estimate: Estimate) -> None:
    say(f"A dry run on {estimate.samples} samples. No model was called.\n")
    print_table(
        ["Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost", "At most"],
        [
            [
                row.role,
                row.model,
                *map(whole, (row.calls, row.prompt_tokens, row.completion_tokens)),
                dollars(row.cost),
                dollars(row.highest_cost),
            ]
            for row in estimate.roles
        ],
        left=2,
    )
    say(f"\nEstimated cost: {dollars(estimate.cost)}. {' '.join(estimate.notes)}")
