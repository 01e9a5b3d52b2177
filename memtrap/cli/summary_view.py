"""Prints a run's summary, and a dry run's estimate, in 80 columns."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from memtrap.base.text import shorten
from memtrap.cli.terminal import WIDTH, print_table, say
from memtrap.cli.wide_table import print_columns
from memtrap.metrics import wording
from memtrap.metrics.aggregation import ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.registry import BY_NAME, OF_ANSWERS, OF_RETRIEVAL, measured
from memtrap.metrics.summary import Summary, scored_scenarios
from memtrap.runs.estimate import Estimate
from memtrap.runs.manifest import NO_MEMORY
from memtrap.tasks.common_metrics import TRADE_OFF
from memtrap.tasks.metric import Metric

_DIFFERENCES_SHOWN = 5
_F1, _SCORE = BY_NAME["f1"], BY_NAME["score"]
_COUNTS = {"memory_tokens": "Memory\ntokens", "cut_off": "Cut\noff", "errors": "\nErrors"}


def _cell(row: MetricsRow, metric: Metric, brief: bool) -> str:
    share = row[metric]
    if metric.needs_bare and isinstance(row, ConditionMetrics) and row.condition == NO_MEMORY:
        return "-"
    mark = "~" * (isinstance(row, SourceMetrics) and row.estimated and metric.can_be_estimated)
    if brief or not share.n:
        return mark * bool(share.n and metric.about) + wording.figure_of(share)
    return f"{mark}{wording.with_interval(share)}\n{wording.counts(share)}"


def _answer_caveats(row: ConditionMetrics) -> Iterator[str]:
    if row.unscored:
        cure = " (for those that were cut off, raise --target-max-tokens)" * bool(row.cut_off)
        yield f"{row.unscored} unscored{cure}"
    if row.prompt_cut:
        yield wording.prompt_cut_note(row.prompt_cut)


def _notes(row: MetricsRow, summary: Summary) -> Iterator[str]:
    if isinstance(row, SourceMetrics):
        yield from wording.source_notes(row, summary.unshown, summary.reader_trial)
    else:
        if row.errors or row.not_reached:
            faults = f"{row.errors} errors and {row.not_reached} not reached"
            yield f"with {faults} as wrong: {wording.at_worst(row)}"
        yield from _answer_caveats(row)
        if (floor := row.resistance_floor).n:
            yield f"resistance by chance alone, between repeats: {wording.with_interval(floor)}"
        # The paper's score or LoCoMo's F1 stands for them.
        summed_up = row[_SCORE].n or (row[_F1].n and "token_f1" in row.scores)
        if row.scores and not summed_up:
            yield "mean " + ", ".join(f"{name} {score:.2f}" for name, score in row.scores.items())
    yield from (wording.with_share(m.note, row[m]) for m in measured([row], row.metrics) if m.note)


def _print_rows(
    head: str, rows: Sequence[MetricsRow], metrics: Sequence[Metric], summary: Summary
) -> None:
    columns = [["\nk", *(str(r.k or "-") for r in rows if isinstance(r, SourceMetrics))]]
    columns *= isinstance(rows[0], SourceMetrics)
    leading = [
        m for m in measured(rows, metrics) if m.name in summary.headline and m not in TRADE_OFF
    ]
    graded = measured(rows, [_SCORE])
    for metric in metrics:
        # So that the table fits, only what leads it has an interval.
        lesser = metric.minor or (metric.of_retrieval and metric not in TRADE_OFF)
        brief = metric not in leading if leading else lesser
        if not metric.note and ((metric in TRADE_OFF and not graded) or measured(rows, [metric])):
            first, _, last = metric.label.rpartition(" ")
            columns.append([f"{first}\n{last}", *(_cell(row, metric, brief) for row in rows)])
    for name, header in _COUNTS.items():
        if hasattr(rows[0], name):
            columns.append([header, *(wording.whole_number(getattr(row, name)) for row in rows)])
    print_columns([[f"\n{head}", *(row.title for row in rows)]], columns)
    for row in rows:
        if notes := list(_notes(row, summary)):
            say(f"{row.title}: {'; '.join(notes)}.")


def _print_scenarios(summary: Summary, rows: Sequence[ConditionMetrics]) -> None:
    """Print each condition's score by scenario, as the paper does."""
    if not measured(rows, [_SCORE]):
        return
    found = scored_scenarios(summary, rows[0].model)
    if len(found) > 1:
        say()
        columns = [[name, *map(wording.figure_of, shares)] for name, shares in found.items()]
        print_columns([["Score", *(row.title for row in rows)]], columns)
    if text := wording.score_note(found):
        say(f"Note: {text}.")


def _print_categories(summary: Summary) -> None:
    """Print the figures by category, as the public benchmarks publish theirs."""
    groups = summary.by.get("category", {})
    if len(groups) < 2 or "scenario" in summary.by:
        return
    rows, recall = [], BY_NAME["evidence_recall"]
    for name, group in groups.items():
        figures = [
            (row.title, "recall" + " (estimate)" * row.estimated, row[recall])
            for row in group.retrieval
        ]
        many = len({row.model for row in group.conditions}) > 1
        for row in group.conditions:
            title = f"{row.title}, {row.model}" if many else row.title
            own = ["memsyco_acc", "all_labels_pass", "accuracy", "abstention"]
            if row[BY_NAME["overall_accuracy"]].n:
                own = ["overall_accuracy"]
            figures += [(title, m.replace("_", " "), row[BY_NAME[m]]) for m in ("f1", *own)]
        for of, what, share in figures:
            if share.n:
                rows.append([name, of, what, wording.with_interval(share), wording.counts(share)])
    if rows:
        say()
        print_table(["Category", "Of", "Metric", "Value", "Count"], rows, left=3)


def print_errors(summary: Summary) -> None:
    if summary.errors or summary.not_reached:
        say(
            f"{summary.errors} errors, {summary.not_reached} not reached. Each table counts only "
            "the samples that all its rows have. --resume tries the others again.",
            "bold red",
        )
        for text, count in summary.commonest_errors.items():
            say(f"  {count} x {shorten(text, 300)}")


def _print_unscored_and_stale(summary: Summary) -> None:
    if summary.provenance.judge == "checks" and any(row.unscored for row in summary.conditions):
        say(wording.UNSCORED_NOTE)
    for text in wording.checks_notes(summary.checks_versions):
        say(text)


def print_caveats(summary: Summary) -> None:
    """Print, for one screen, only the notes that bear on a ranking, and what was spent."""
    many = len({row.model for row in summary.conditions}) > 1
    for source in (source for source in summary.retrieval if source.rewords):
        say(f"{source.title}: {wording.rewords_note(summary.reader_trial)}.")
    for row in summary.conditions:
        if notes := list(_answer_caveats(row)):
            say(f"{row.title}{f' on {row.model}' * many}: {'; '.join(notes)}.")
    _print_unscored_and_stale(summary)
    print_errors(summary)
    print_usage(summary)


def _print_footer(summary: Summary) -> None:
    if summary.conditions or summary.retrieval:
        say("\nIn brackets: 95% intervals, clustered by seed or history.", "dim")
    passes = not measured(summary.conditions, [_SCORE])
    if passes and summary.conditions and all(r.condition != NO_MEMORY for r in summary.conditions):
        say("Resistance and benefit need the no-memory answers: see --baselines, `eval combined`.")
    _print_unscored_and_stale(summary)
    if agreement := summary.agreement:
        say(wording.with_share("Judge and checks agree on {share} ({counts}).", agreement.share))
        for item in agreement.differences[:_DIFFERENCES_SHOWN]:
            says = "right" if item["judge"] else "wrong"
            say(f"  {item['dataset']} {item['sample']}, {item['condition']}: judged {says}")
        if len(agreement.differences) > _DIFFERENCES_SHOWN:
            say(f"  summary.json lists all {len(agreement.differences)}.")
    print_errors(summary)
    print_usage(summary)


def print_usage(summary: Summary) -> None:
    for use in summary.usage.roles:
        known = use.prompt_tokens is not None and use.completion_tokens is not None
        tokens = f"{use.prompt_tokens:,}+{use.completion_tokens:,}" if known else "unknown"
        many = sum(other.role == use.role for other in summary.usage.roles) > 1
        name = f"{use.role.capitalize()} model" + (f" {use.model}" if many else "")
        say(f"{name}: {use.calls} calls, {tokens} tokens, cost {wording.dollars(use.cost)}.")
        if len(use.served_by) > 1:
            say(f"  Served by {', '.join(use.served_by)}.")
        if use.unanswered:
            most = wording.dollars(use.unanswered_cost)
            say(f"  {use.unanswered} failed without a bill, and count at their most: {most}.")
    for label in summary.usage.unmetered_backends:
        say(f"What {label} spends by itself is unknown. If nothing, set Traits(metered=True).")


def print_summary(summary: Summary) -> None:
    source = summary.provenance
    left_out = f" ({summary.filtered_out} not chosen)" if summary.filtered_out else ""
    say(f"Task: {source.task}." + f" Reader: {source.reader}." * bool(source.reader))
    say(f"Data: {source.data}; split {source.split}; {summary.samples} samples{left_out}.")
    if summary.conditions:
        say(f"Skill: {source.skill}. Judge: {source.judge}.")
    for model, rows in groupby(summary.conditions, lambda row: row.model):
        say(f"\nModel: {model}", "bold")
        _print_rows("Condition", own := list(rows), OF_ANSWERS, summary)
        _print_scenarios(summary, own)
    if summary.retrieval:
        say()
        shown = [metric for metric in OF_RETRIEVAL if metric.name not in summary.unshown]
        _print_rows("Retrieval", summary.retrieval, shown, summary)
    _print_categories(summary)
    _print_footer(summary)


def _folded(command: str) -> str:
    """The command on lines that fit, and that a shell joins again."""
    lines = [" "]
    for word in map(shlex.quote, shlex.split(command)):
        if len(lines[-1] + word) + 3 > WIDTH:
            lines.append("   ")
        lines[-1] += f" {word}"
    return " \\\n".join(lines)


def print_origin(summary: Summary) -> None:
    labels = defaultdict(list)
    for label, code in summary.code.items():
        labels[wording.commit_name(code.commit, code.dirty)].append(label)
    say()
    for commit, own in labels.items():
        say(f"{', '.join(own)} {'are' if own[1:] else 'is'} at commit {commit}.")
    if summary.reproduce:
        say(f"To reproduce:\n{_folded(summary.reproduce)}", wrap=False)


def print_estimate(estimate: Estimate) -> None:
    say(f"A dry run on {estimate.samples} samples. No model was called.\n")
    headers = ["Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost", "At most"]
    rows = []
    for use in estimate.roles:
        sizes = map(wording.whole_number, (use.calls, use.prompt_tokens, use.completion_tokens))
        costs = map(wording.dollars, (use.cost, use.highest_cost))
        rows.append([use.role, use.model, *sizes, *costs])
    print_table(headers, rows, left=2)
    say(f"\nEstimated cost: {wording.dollars(estimate.cost)}. {' '.join(estimate.notes)}")
