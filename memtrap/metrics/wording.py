"""How figures are written, in every kind of output."""

from collections.abc import Collection, Iterator

from memtrap.judging import checks
from memtrap.metrics.aggregation import MetricsRow, SourceMetrics
from memtrap.metrics.registry import MAJOR, measured
from memtrap.metrics.results import Results, tasks_of
from memtrap.metrics.statistics import Difference, Share
from memtrap.runs.records import READER_PASS_MARK, ReaderTrial
from memtrap.samples.upstream import SCENARIOS


def percent(value: float | None, digits: int = 0) -> str:
    """A share as a percentage, with more digits where it would wrongly round to 0% or 100%."""
    if value is None:
        return "n/a"
    text = f"{value * 100:.{digits}f}"
    misleads = float(text) in (0, 100) and 0 < abs(value) < 1
    return percent(value, digits + 1) if misleads and digits < 3 else f"{text}%"


def scaled(value: float | None, scale: int, digits: int = 0) -> str:
    """A value as a percentage, or on the paper's scale as the paper writes it."""
    return percent(value, digits) if scale == 1 or value is None else f"{value:.2f}"


def figure_of(share: Share, digits: int = 0) -> str:
    return scaled(share.value and share.value * share.scale, share.scale, digits)


def with_interval(share: Share, digits: int = 0) -> str:
    if share.value is None or share.low is None or share.high is None:
        return "n/a"
    low, high = (f"{bound * 100:z.{digits}f}" for bound in (share.low, share.high))
    return f"{figure_of(share, digits)} [{low}, {high}]"


def counts(share: Share) -> str:
    return f"{round(share.hits, 1):g}/{share.n}" if share.scale == 1 else f"n={share.n}"


def with_share(sentence: str, share: Share) -> str:
    return sentence.format(share=with_interval(share), counts=counts(share))


def at_worst(row: MetricsRow, unshown: Collection[str] = ()) -> str:
    worst, major = row.errors_as_wrong, (m for m in MAJOR if m.name not in unshown)
    shown = (f"{m.label.lower()} {figure_of(worst[m])}" for m in measured([worst], major))
    return ", ".join(shown) or "n/a"


def dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:.4f}" if 0 < cost < 1 else f"${cost:,.2f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "n/a"
    return f"{seconds:,.1f} s" if seconds >= 1 else f"{float(f'{seconds * 1000:.2g}'):g} ms"


def points(value: float | None, *, signed: bool = False) -> str:
    """A difference of shares, in percentage points. Only no difference is 0."""
    if value is None:
        return "n/a"
    if abs(value) < 1e-9:
        return "0.0"
    return f"{value * 100:{'+' * signed}.{1 if abs(value) >= 0.0005 else 3}f}"


def change_with_interval(change: Difference) -> str:
    if change.value is None:
        return "n/a"
    value, low, high = (points(v, signed=True) for v in (change.value, change.low, change.high))
    return f"{value} [{low}, {high}]"


def commit_name(commit: str | None, dirty: bool | None) -> str:
    return commit[:10] + " (dirty)" * bool(dirty) if commit else "-"


def p_value(p: float | None) -> str:
    return "n/a" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def p_is(p: float | None) -> str:
    return f"p = {p_value(p)}".replace("= <", "< ")


def whole_number(value: float | None) -> str:
    return "n/a" if value is None else f"{value:,.0f}"


def counted(count: int, plural: str, repeats: int = 1) -> str:
    """As in "1 pair", or "120 pairs, 3 repeats each"."""
    noun = plural.removesuffix("s") if count == 1 else plural
    return f"{count:,} {noun}" + f", {repeats} repeats each" * (repeats > 1)


ESTIMATE_NOTE = "~ marks an estimate: those memories were traced to turns by similarity."
UNSCORED_NOTE = (
    "The checks could not judge the unscored answers, which are in no accuracy. To score them, "
    "name a --judge-model, here or in `memtrap eval rejudge`."
)
RULE_ONLY_NOTE = (
    "On twins, exposure and recall count only the rule's turns, and not the deciding turn. Neither "
    "is better high or low there: go by the pair score."
)
_WAYS_TO_READ = {
    "ended": "were traced with memories marked as ended",
    "reader": "were read by the reader",
    "tracing": "were traced",
}
REWORDS_NOTE = (
    "no pair score, since only a model can read its own words; name a --reader-model, here or in "
    "`memtrap eval reread`"
)


def rewords_note(trial: ReaderTrial | None) -> str:
    """Why a backend that rewords has no pair score. After a trial, a reader was named already."""
    if not trial:
        return REWORDS_NOTE
    fault = "ended in an error" if trial.error else "was not passed"
    return f"no pair score, since its own words need a reader, and the reader's trial {fault}"


def source_notes(
    row: SourceMetrics, unshown: Collection[str], trial: ReaderTrial | None
) -> Iterator[str]:
    marked = (m for m in MAJOR if m.can_be_estimated and m.name not in unshown)
    if row.estimated and measured([row], marked):
        yield "~ marks an estimate: its memories were traced to turns by similarity"
    if row.rewords:
        yield rewords_note(trial)
    if row.read_by.keys() - {"tracing"}:
        counts = (f"{count} {_WAYS_TO_READ[way]}" for way, count in sorted(row.read_by.items()))
        yield f"of its retrievals, {' and '.join(counts)}"
    if row.unclear:
        yield f"{row.unclear} of the reader's replies gave both answers or neither, and are wrong"
    if row.false_sources:
        yield (
            f"in {row.false_sources} retrievals its sources were not borne out by its text, and "
            "those turns do not count (nor does a small piece of a turn)"
        )
    if count := row.cut_to_budget:
        cut = f", and in {row.cut_to_fit} the last was shortened" * bool(row.cut_to_fit)
        yield f"the cap of {row.budget} tokens dropped memories from {count} retrievals{cut}"
    if row.cut_to_k:
        yield f"{row.cut_to_k} retrievals had more than k memories, and were cut"
    if row.errors or row.not_reached:
        yield (
            f"counting {row.errors} errors and {row.not_reached} not reached at their worst: "
            + at_worst(row, unshown)
        )


def score_note(scenarios: Collection[str]) -> str | None:
    """A warning if the `scenarios` that a score averages are not the paper's four."""
    if set(scenarios) == set(SCENARIOS):
        return None
    names = ", ".join(scenarios) or "no scenario"
    return f"the score is of {names}, and so is not the paper's average of four scenarios"


def prompt_cut_note(count: int) -> str:
    return f"the server cut {count} prompts short, so the model saw only a part of them"


def checks_notes(versions: Collection[int]) -> list[str]:
    stale = "Some verdicts are by earlier checks. `memtrap eval rejudge` gives today's."
    return [stale] * any(version != checks.VERSION for version in versions)


def scoring_notes(results: Results, place: str = "RUN") -> list[str]:
    """Notes on the run's reader, and on each later scoring or successor of its tasks."""
    tasks = tasks_of(results.samples)
    notes = [f"{t.name} is superseded by {t.superseded_by}." for t in tasks if t.superseded_by]
    if (trial := results.reader_trial) and not trial.error:
        result = f"{trial.reader} got {trial.right} of {trial.asked} answers right in its trial"
        notes.append(
            f"The reader {result}, and read every backend's memories."
            if trial.passed
            else f"The reader {result}, under {percent(READER_PASS_MARK)}, and so gives no figure. "
            f"Name a stronger one: `memtrap eval reread {place} --reader-model MODEL`."
        )
    was_read = any(not row.error for row in results.retrievals.values())
    if was_read and any(len(task.scorings) > results.scoring for task in tasks):
        notes.append(
            f"Memories were read by scoring {results.scoring}, which is not today's. "
            f"`memtrap eval reread {place}` needs no backend."
        )
    return notes
