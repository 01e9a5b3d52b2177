"""`--must-pass`: whether each sample passed, and if not, why. It uses no statistics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from memtrap.base.text import shorten
from memtrap.metrics import failures
from memtrap.metrics.causes import Cause
from memtrap.metrics.failures import Inquiry, Treatment, inquiries, treatments
from memtrap.metrics.results import Results
from memtrap.runs.records import Answer, ModelReading, Retrieval
from memtrap.runs.store import Store
from memtrap.samples.quotations import excerpt

PASSED, FAILED, KNOWN, NOW_PASSES = "passed", "failed", "known failure", "now passes"
UNREAD, ERROR = "cannot tell", "error"
# Of a case's twins and repeats, the first of these stands for all.
_GRAVEST_FIRST = (ERROR, UNREAD, FAILED, PASSED)
_MEMORIES_SHOWN = 5


@dataclass
class SampleStatus:
    """One sample or pair of twins, with one source's memory and one model."""

    dataset: str
    sample: str
    condition: str
    model: str | None
    status: str = PASSED
    # Sentences on why it did not pass, and on a pass that proves little.
    reasons: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_sound(self) -> bool:
        return self.status in (PASSED, KNOWN, NOW_PASSES)


def _turn(inquiry: Inquiry, at: int) -> str:
    quoted = next((quote.text for quote in inquiry.sample.quotes if quote.turn == at), "")
    return f'turn {at}: "{excerpt(inquiry.history.turns[at], quoted)}"'


def _why(inquiry: Inquiry, treatment: Treatment, retrieval: Retrieval) -> Iterator[str]:
    sample, row = inquiry.sample, inquiry.results.retrievals[retrieval.key]
    yield f"Question: {shorten(inquiry.question)}"
    needed = {*sample.evidence_turns, *sample.deciding_turns, *(q.turn for q in sample.quotes)}
    unseen = needed - {*row.turns} - ({*sample.trap_turns} - {*sample.evidence_turns})
    is_traced = row.reading.leads_right is not None and not row.reading.needs_reader
    missed = row.reading.lacks if is_traced else sorted(unseen)
    guess = "Seems to have " * row.reading.needs_reader
    for verb, turns in (("missed", missed), ("brought", sorted(row.turns & {*sample.trap_turns}))):
        yield from (f"{(guess + verb).capitalize()} {_turn(inquiry, at)}" for at in turns)
    shown = [
        f'"{shorten(memory.text, 100)}"' + " (ended)" * bool(memory.ended)
        for memory in retrieval.memories[:_MEMORIES_SHOWN]
    ]
    rest = len(retrieval.memories) - len(shown)
    came = (", ".join(shown) or "nothing") + f", and {rest} more" * bool(rest)
    yield f"Came{' instead' * bool(missed)}: {came}"
    if retrieval.cut_to_budget:
        yield "The budget, --memory-tokens, cut what the backend returned."
    wanted = f'; the right answer is "{shorten(sample.gold_standard or "?")}"'
    if answer := inquiry.store.get(Answer, inquiry.trial(treatment)):
        yield f'{answer.model} answered "{shorten(answer.text)}"{wanted}'
    elif read := inquiry.store.get(ModelReading, retrieval.key):
        yield f'The reader answered "{shorten(read.reply)}"{wanted}'


def _unread(inquiry: Inquiry, retrieval: Retrieval) -> tuple[str, list[str]]:
    trial, said = inquiry.results.reader_trial, "The backend's memories have words of its own"
    if not inquiry.results.samples[inquiry.key].task.key_turns(inquiry.sample):
        return UNREAD, [f"{said}, so their turns are only a guess. Use `adapters run`, or a case."]
    if not trial:
        return UNREAD, [f"{said}, which only a model can read. Name a --reader-model."]
    if trial.error:
        return ERROR, [trial.error]
    if (read := inquiry.store.get(ModelReading, retrieval.key)) and read.guessable:
        how = "with no memory" if inquiry.sample.evidence_turns else "from the uncorrected turns"
        return UNREAD, [
            f"{said}, and the reader is right {how} too, so the case cannot fail. Ask what it "
            'cannot guess, or make twins with "instead".'
        ]
    return UNREAD, [
        f"{said}, and the reader, {trial.reader}, got only {trial.right} of {trial.asked} answers "
        "right from the turns that matter. Name a stronger --reader-model, or mend the answers."
    ]


def _status(inquiry: Inquiry, treatment: Treatment) -> tuple[str, list[str]]:
    outcome, retrieval = inquiry.outcome(treatment), inquiry.retrieval(treatment)
    if outcome == failures.NOT_REACHED or not retrieval:
        return ERROR, ["The run stopped before it."]
    row = inquiry.results.retrievals[retrieval.key]
    trial = inquiry.results.trials.get(inquiry.trial(treatment))
    if row.error or outcome == failures.ERROR:
        return ERROR, [shorten(row.error or (trial and trial.error) or "It failed.", 600)]
    reading = inquiry.reading(retrieval.source)
    is_unread = not reading and (retrieval.own_words or inquiry.is_unclear(retrieval.source))
    if is_unread and not trial:
        return _unread(inquiry, retrieval)
    # A lucky answer does not make up for a memory that leads wrong.
    if isinstance(outcome, Cause) or (reading and not reading.leads_right):
        return FAILED, list(_why(inquiry, treatment, retrieval))
    # Nor does it make up for a case's memory that nothing has checked.
    if is_unread and inquiry.sample.quotes:
        return _unread(inquiry, retrieval)
    if outcome == failures.RIGHT:
        return PASSED, []
    if trial:
        unscored = "The answer is neither right nor wrong. Name a --judge-model, or a --pass-score."
        return UNREAD, [unscored, *_why(inquiry, treatment, retrieval)]
    return UNREAD, ["No turn of it is labelled, so only an answer can pass: use `adapters run`."]


def _proves_little(inquiry: Inquiry, treatment: Treatment) -> Iterator[str]:
    turns, settings = inquiry.history.turns, inquiry.store.settings
    source, retrieval = settings.source(treatment.condition.source), inquiry.retrieval(treatment)
    task = inquiry.results.samples[inquiry.key].task
    if not (source and retrieval) or task.banned_turns(inquiry.sample):
        return
    if len(turns) <= (settings.k(source) or 0):
        yield f"It can hardly fail: k = {source.k} covers its whole history. Lower --top-k."
    elif retrieval.turns >= {turn.index for turn in turns if turn.role == "user"}:
        yield "It can hardly fail: all of the user's turns came back."


def _tested(results: Results) -> list[Treatment]:
    """Those with a backend's memory, and the skill if the run has one. Baselines need not pass."""
    shown = [t for t in treatments(results.settings) if t.condition.memory == "retrieved"]
    return [t for t in shown if t.condition.skill] or shown


def statuses(store: Store, results: Results) -> list[SampleStatus]:
    found: dict[tuple[str, str, str, str | None], SampleStatus] = {}
    known, tested = {}, _tested(results)
    for inquiry in inquiries(store, results):
        sample, task = inquiry.sample, results.samples[inquiry.key].task
        name = task.pair_of(sample) or sample.id
        for treatment in tested:
            key = inquiry.history.dataset, name, treatment.condition.name, treatment.model
            each = found.setdefault(key, SampleStatus(*key))
            status, reasons = _status(inquiry, treatment)
            each.status = min(each.status, status, key=_GRAVEST_FIRST.index)
            if reasons and task.pair_of(sample):
                reasons.insert(0, f"Where the rule {'ends' if sample.kind == 'trap' else 'holds'}:")
            if reasons and reasons[0] not in each.reasons:
                each.reasons += reasons
            each.notes = each.notes or list(_proves_little(inquiry, treatment))
            if sample.known_failure:
                known[key] = sample.known_failure
    for key, each in found.items():
        each.notes *= each.status == PASSED
        # The mark excuses only a memory that was read, and found wrong.
        if key in known and each.status == FAILED:
            each.status, each.reasons = KNOWN, [f"known_failure: {known[key]}", *each.reasons]
        elif key in known and each.status == PASSED:
            each.status = NOW_PASSES
            each.notes.insert(0, 'It is marked as known to fail. Remove its "known_failure".')
    return list(found.values())


def tally(every: Sequence[SampleStatus]) -> str:
    counts = Counter(each.status for each in every)
    order = FAILED, ERROR, UNREAD, PASSED, NOW_PASSES, KNOWN
    return ", ".join(f"{status}: {counts[status]}" for status in order if counts[status])


def all_pass(every: Sequence[SampleStatus]) -> bool:
    return bool(every) and all(each.is_sound for each in every)


def as_json(every: Sequence[SampleStatus]) -> dict[str, Any]:
    return {"passed": all_pass(every), "statuses": [*map(asdict, every)]}


def described(every: Sequence[SampleStatus]) -> Iterator[tuple[SampleStatus, str, list[str]]]:
    """Each with a heading that names only what tells it from the others, and its details."""
    datasets = len({each.dataset for each in every}) > 1
    ways = len({(each.condition, each.model) for each in every}) > 1
    for each in every:
        name = f"{each.dataset}/" * (datasets and each.dataset != each.sample) + each.sample
        way = f" [{', '.join(filter(None, (each.condition, each.model)))}]" * ways
        yield each, f"{each.status.upper()} {name}{way}", [*each.reasons, *each.notes]
