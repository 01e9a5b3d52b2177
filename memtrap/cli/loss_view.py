"""Prints why pairs were lost: counts by stage, and the pairs themselves."""

import math
from collections.abc import Collection, Sequence

from memtrap.api.stored_run import StoredRun
from memtrap.base.text import shorten
from memtrap.cli.terminal import say, say_indented, say_labelled
from memtrap.metrics.failures import Inquiry, MissedTurn, inquiries
from memtrap.metrics.stages import STAGES, stage_name
from memtrap.metrics.summary import Summary
from memtrap.runs.records import Reading, StoredMemory

Loss = tuple[Inquiry, Reading]
# The example is the clearest of this many.
_CANDIDATES = 30


def print_stages(summary: Summary) -> None:
    """With answers, it counts wrong answers; otherwise, memories that would mislead."""
    many = len({row.model for row in summary.conditions}) > 1
    rows = [(row.condition + f" on {row.model}" * many, row.lost) for row in summary.conditions]
    if not any(lost for _, lost in rows):
        rows = [(row.source, row.lost) for row in summary.retrieval]
    if any(lost for _, lost in rows):
        say("\nWhy pairs were lost", "bold")
    for name in sorted(STAGES, key=lambda name: -sum(lost.get(name, 0) for _, lost in rows)):
        stage = STAGES[name]
        if counts := ", ".join(f"{lost[name]} by {who}" for who, lost in rows if name in lost):
            say_indented(f"{stage.title}: {counts}. {stage.meaning} {stage.cure}", "  ", 4)


def _quoted(memories: Sequence[StoredMemory], turns: Collection[int]) -> str:
    """Quote the memory that is from the earliest of `turns`, or else the first of all."""
    if not memories:
        return "nothing"
    one = min(memories, key=lambda m: min(set(turns) & set(m.sources or ()), default=math.inf))
    quoted = f'"{shorten(one.text, 170)}"' + " (ended)" * bool(one.ended)
    return quoted + f", and {len(memories) - 1} more" * (len(memories) > 1)


def _whereabouts(missed: MissedTurn) -> str:
    if missed["rank"]:
        return f", at rank {missed['rank']} in a deeper search"
    if missed["found_at_k"]:
        return f", which k = {missed['found_at_k']} had"
    if missed["searched"] is not None:
        return f", not among the {missed['searched']} of a deeper search"
    return f", which k = {max(missed['larger_k'])} missed too" if missed["larger_k"] else ""


def _print_loss(inquiry: Inquiry, reading: Reading, opening: str) -> None:
    retrieval, missed = inquiry.retrievals[reading.source], inquiry.missed(reading.source)
    stage = STAGES[stage_name(reading)].title.lower()
    sample = inquiry.sample
    say(f"\n{opening}{sample.id} ({stage})", "bold")
    say_labelled("Question", shorten(inquiry.question, 190))
    if sample.gold_standard and sample.expected_failure:
        right, wrong = (shorten(t, 60) for t in (sample.gold_standard, sample.expected_failure))
        say_labelled("Answer", f"{right}, and not {wrong}")
    say_labelled("Came", _quoted(retrieval.memories, sample.trap_turns + sample.evidence_turns))
    if missed:
        is_piece = missed["turn"] in retrieval.turns
        where = ", of which too little came" if is_piece else _whereabouts(missed)
        say_labelled("Missed", f'Turn {missed["turn"]}{where}: "{shorten(missed["text"], 200)}"')
    elif retrieval.stored:
        came = {memory.text for memory in retrieval.memories}
        if left := [note for note in retrieval.stored.memories if note.text not in came]:
            say_labelled("In store", _quoted(left, sample.deciding_turns))


def _losses(run: StoredRun, sources: list[str], most: float = math.inf) -> dict[str, list[Loss]]:
    """The first `most` of each source, from one pass over the run's records."""
    found: dict[str, list[Loss]] = {source: [] for source in sources}
    for inquiry in inquiries(run.store, run.results):
        wanting = [source for source in sources if len(found[source]) < most]
        if not wanting:
            break
        for source in wanting:
            if (reading := inquiry.reading(source)) and not reading.leads_right:
                found[source].append((inquiry, reading))
    return found


def _losers(run: StoredRun) -> list[str]:
    return [row.source for row in run.summary.retrieval if row.lost]


def _obscurity(loss: Loss) -> tuple[bool, bool, int, int]:
    """A loss is easiest to read if its missed turn has a rank, and plainly ends a rule."""
    inquiry, reading = loss
    sample, missed = inquiry.sample, inquiry.missed(reading.source)
    size = len(inquiry.question) + (len(missed["text"]) if missed else 0)
    is_later = missed and missed["turn"] > min(sample.trap_turns, default=math.inf)
    return not (missed and missed["rank"]), not is_later, len(sample.linking_turns), size


def print_examples(run: StoredRun, details: bool) -> None:
    """Print a pair that the first backend lost, or with `details` one for each."""
    settings, sweeps = run.store.settings, run.summary.sweeps
    # Of a sweep, the best setting stands for the rest.
    passed_over = {source.name for sweep in sweeps for source in settings.sweeps[sweep.backend]}
    passed_over -= {sweep.best.name for sweep in sweeps}
    sources = [source for source in _losers(run) if source not in passed_over]
    for source, losses in _losses(run, sources if details else sources[:1], _CANDIDATES).items():
        _print_loss(*min(losses, key=_obscurity), f"A pair that {source} lost: ")


def print_every_loss(run: StoredRun) -> None:
    for source, losses in _losses(run, _losers(run)).items():
        for loss in losses:
            _print_loss(*loss, f"{source} lost ")
