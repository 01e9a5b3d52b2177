"""Says which of two rows is better, and why wherever the page's tests disagree about that."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from memtrap.comparison.within_run import Finding, Rows
from memtrap.metrics import wording
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.results import Results, tasks_of
from memtrap.metrics.statistics import LEVEL
from memtrap.metrics.summary import Summary
from memtrap.runs.manifest import NO_MEMORY

# The work grows with the square of this.
MOST_ROWS = 60
# With more backends than this, their pairs are too many to list, and the reader picks two.
_FEW_BACKENDS = 4
SKILL_HELPS = "Does the skill help?"


class Claim(NamedTuple):
    """What the ranking, or the choice of a sweep's best, found of two rows."""

    place: str
    differs: bool
    tests: int
    n: int

    def __str__(self) -> str:
        said = "tells them apart" if self.differs else "cannot tell them apart"
        return f"{self.place} {said}, corrected for {wording.counted(self.tests, 'comparisons')}"


class Cell(NamedTuple):
    """One metric's verdict, in the words of the page."""

    label: str
    verdict: str
    tone: str
    change: str
    basis: str
    note: str


@dataclass(frozen=True)
class Matchups:
    """The comparisons among one model's rows."""

    model: str | None
    titles: dict[str, str]
    # By the row that the verdict is about, and the row that it is held against.
    cells: dict[tuple[str, str], list[Cell]]
    # Those that the run was made for, under the question that they answer.
    asked: dict[str, list[tuple[str, str]]]
    rows_left_out: int

    @property
    def has_unasked(self) -> bool:
        return len(self.titles) > 2

    def labels(self, pairs: list[tuple[str, str]]) -> list[str]:
        return list(dict.fromkeys(cell.label for pair in pairs for cell in self.cells[pair]))

    def grid(self) -> list[list[list[Cell]]]:
        return [[self.cells[row, other] for other in self.titles] for row in self.titles]


def _reversed(finding: Finding) -> Finding:
    change = finding.difference
    ends = {"value": change.value, "low": change.high, "high": change.low}
    negated = {name: end and -end for name, end in ends.items()}
    return finding._replace(difference=change.model_copy(update=negated))


def _holds(p: float | None) -> bool:
    return p is not None and p < 1 - LEVEL


class Verdicts:
    def __init__(self, results: Results, summary: Summary) -> None:
        self._results, self._settings, self._summary = results, results.settings, summary
        self._estimated = {row.source for row in summary.retrieval if row.estimated}
        # By metric, model and the two rows' names.
        self._claims: dict[tuple[str, str | None, frozenset[str]], list[Claim]] = defaultdict(list)
        for ranking in summary.rankings:
            for upper, lower in pairwise(ranking.places):
                tests, names = len(ranking.places) - 1, frozenset((upper.name, lower.name))
                claim = Claim("The ranking", bool(upper.differs), tests, upper.share.n)
                self._claims[ranking.metric, ranking.model, names].append(claim)
        for sweep in summary.sweeps:
            best, close = sweep.best, {setting.name for setting in sweep.too_close}
            for name in self._settings_of(sweep.backend, best.name):
                claim = Claim("The sweep", name not in close, sweep.settings - 1, best.share.n)
                self._claims[sweep.metric, sweep.model, frozenset((best.name, name))].append(claim)

    def _settings_of(self, backend: str, best: str) -> list[str]:
        """The names of a sweep's other rows, which have the skill if its best has."""
        shown = self._settings.source_shown(best)
        suffix = best.removeprefix(shown.name) if shown else ""
        return [s.name + suffix for s in self._settings.sweeps[backend] if s != shown]

    def disagreements(self) -> Iterator[str]:
        """Where a sweep's best and its neighbour in the ranking have two verdicts."""
        for (metric, _, names), claims in self._claims.items():
            if len({claim.differs for claim in claims}) > 1:
                rows, label = " and ".join(sorted(names)), BY_NAME[metric].label.lower()
                yield (
                    f"{rows} are a close call on {label}. {claims[0]} of neighbours. "
                    f"{claims[1]} with the best, which are other tests."
                )

    def _note(self, model: str | None, names: tuple[str, str], finding: Finding) -> str:
        metric, rows = finding.metric, frozenset(names)
        if metric.of_retrieval:
            model, rows = None, frozenset(self._settings.name_shown(name) or name for name in names)
        return " ".join(
            f"{claim}, and counts only what every row has."
            if claim.n != finding.difference.n
            else f"{claim}; this verdict is of these two rows alone."
            for claim in self._claims.get((metric.name, model, rows), ())
            if claim.differs != _holds(finding.p_adjusted)
        )

    def _cell(self, names: tuple[str, str], finding: Finding, note: str) -> Cell:
        metric, change = finding.metric, finding.difference
        if change.value is None:
            return Cell(metric.label, "n/a", "", "", "no sample counts in both rows", "")
        better = (change.value > 0) != metric.lower_is_better
        verdict, tone = ("better", "right") if better else ("worse", "wrong")
        if not _holds(finding.p_adjusted):
            verdict, tone = f"may be {verdict}" if _holds(change.p) else "too close", ""
        guessed = metric.can_be_estimated and self._estimated & set(
            map(self._settings.name_shown, names)
        )
        repeats = 1 if metric.of_retrieval else self._settings.repeats
        size = wording.counted(finding.size, metric.unit, repeats)
        basis = f"{wording.p_is(finding.p_adjusted)}, on {size}"
        figure = "~" * bool(guessed) + wording.change_with_interval(change)
        return Cell(metric.label, verdict, tone, figure, basis, note)

    def _titles(self, model: str | None) -> dict[str, str]:
        """A model's rows, the best first where the run says which those are."""
        settings, summary = self._settings, self._summary
        titles = {c.name: settings.title(c) for c in settings.conditions if model}
        titles = titles or {source.name: source.title for source in settings.sources}
        first = [p.name for r in summary.rankings if r.model == model for p in r.places]
        first += [sweep.best.name for sweep in summary.sweeps if sweep.model == model]
        order = dict.fromkeys([*first, *sorted(titles, key=lambda name: name == NO_MEMORY)])
        return {name: titles[name] for name in order}

    def _asked(self, model: str | None, names: list[str]) -> dict[str, list[tuple[str, str]]]:
        conditions = {c.name: c for c in self._settings.conditions if model and c.name in names}
        plain = {(c.memory, c.source): name for name, c in conditions.items() if not c.skill}
        skilled = [name for name, condition in conditions.items() if condition.skill]
        backends = [name for name in names if self._settings.name_shown(name)]
        without = [name for name in backends if name not in skilled]
        with_skill = [name for name in backends if name in skilled]
        rivals = [*combinations(without, 2)]
        rivals += combinations(with_skill, 2) if len(without) <= 2 else ()
        skill = [
            (name, other)
            for name in skilled
            if (other := plain.get((conditions[name].memory, conditions[name].source)))
        ]
        few = max(len(without), len(with_skill)) <= _FEW_BACKENDS
        # Without a model, a ranking has answered already.
        open_question = few and (model or not self._summary.rankings)
        asked = {
            "Which memory is better?": rivals if open_question else [],
            SKILL_HELPS: skill if len(skill) <= 3 * _FEW_BACKENDS else [],
        }
        return {question: pairs for question, pairs in asked.items() if pairs}

    def _matchups(self, model: str | None) -> Matchups:
        titles = self._titles(model)
        names = list(titles)[:MOST_ROWS]
        asked = self._asked(model, names)
        found = Matchups(
            model, {n: titles[n] for n in names}, defaultdict(list), asked, len(titles) - len(names)
        )
        if not asked and not found.has_unasked:
            return found
        rows = Rows(self._results, model, names)
        findings = {
            (upper, lower, each.metric): each
            for upper, lower in combinations(names, 2)
            for each in rows.compare(lower, upper)
            # With one source, both rows have the same memories.
            if not each.metric.of_retrieval
            or self._settings.name_shown(upper) != self._settings.name_shown(lower)
        }
        for (upper, lower, _), finding in findings.items():
            note = self._note(model, (upper, lower), finding)
            for pair, its in (((upper, lower), finding), ((lower, upper), _reversed(finding))):
                found.cells[pair].append(self._cell(pair, its, note))
        return found

    def matchups(self) -> list[Matchups]:
        if all(task.is_listed for task in tasks_of(self._results.samples)):
            return []
        models: list[str | None] = [model.name for model in self._settings.target_models]
        every = map(self._matchups, models if self._settings.conditions else [None])
        return [each for each in every if each.cells]
