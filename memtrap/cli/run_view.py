"""Prints a run: how well its memory did, why it lost, and where to read on."""

from memtrap.api.stored_run import StoredRun
from memtrap.cli import loss_view, ranking_view, summary_view
from memtrap.cli.terminal import say
from memtrap.metrics.results import tasks_of
from memtrap.metrics.wording import scoring_notes
from memtrap.runs.export_layout import REPORT_FILE


def _is_brief(run: StoredRun, details: bool) -> bool:
    """Whether the ranking says it all, as it does of twins that were retrieved for or answered."""
    tasks = tasks_of(run.results.samples)
    of_pairs = all(metric.of_pair for task in tasks for metric in task.headline)
    return of_pairs and not details and run.store.settings.command != "prompts"


def _print_basis(run: StoredRun) -> None:
    summary, settings = run.summary, run.store.settings
    origin = summary.provenance
    facts = [origin.task]
    facts += [f"data: {origin.data}"] * any(not each.shipped for each in settings.datasets)
    facts.append(f"split {origin.split}")
    if ks := dict.fromkeys(str(k) for source in settings.sources if (k := settings.k(source))):
        facts.append(f"k = {', '.join(ks)}")
    if budgets := dict.fromkeys(str(row.budget) for row in summary.retrieval if row.budget):
        facts.append(f"{', '.join(budgets)} tokens")
    facts += [f"reader {origin.reader}"] * bool(origin.reader)
    facts += [f"skill: {origin.skill}", f"judge: {origin.judge}"] * bool(summary.conditions)
    terms = (
        "Twins differ in one deciding turn. Pair score: how often the memories lead to the right "
        "answer in both, less how often in neither. "
    )
    say(
        terms * bool(summary.retrieval)
        + f"In brackets: 95% intervals. Task: {'; '.join(facts)}. --details prints more.",
        "dim",
    )


def print_figures(run: StoredRun, details: bool) -> None:
    summary, brief = run.summary, _is_brief(run, details)
    ranking_view.print_rankings(run, details=not brief)
    ranking_view.print_model_tokens(summary)
    if brief:
        ranking_view.print_skill(run)
        _print_basis(run)
        summary_view.print_caveats(summary)
    else:
        summary_view.print_summary(summary)
        ranking_view.print_skill(run)
        ranking_view.print_groups(run)
    for note in scoring_notes(run.results, str(run.store.path)):
        say(note)
    ranking_view.print_sweeps(summary)
    loss_view.print_stages(summary)
    loss_view.print_examples(run, details)


def print_files(run: StoredRun, details: bool) -> None:
    report = run.store.output_dir / REPORT_FILE
    if _is_brief(run, details) and report in run.files:
        return say(f"\nEvery lost pair and figure: {report}", wrap=False)
    if not (run.must_pass or run.is_listed):
        summary_view.print_origin(run.summary)
    say(f"\nRun:   {run.store.path}", wrap=False)
    for number, path in enumerate(run.files):
        say(f"{'' if number else 'Files:':7}{path}", wrap=False)
