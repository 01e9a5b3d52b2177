"""The declaration of a benchmark. Other code asks it, and tests no dataset's name or field."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from memtrap.runs.manifest import Source
from memtrap.runs.records import Reading, Retrieval
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.schema import History, Sample
from memtrap.tasks.common_metrics import TRADE_OFF
from memtrap.tasks.metric import Metric

# Takes a run's samples of one task, and gives the function that reads a retrieval for them.
Scoring = Callable[[Iterable[tuple[History, Sample]]], Callable[[Retrieval], Reading]]
DEFAULT_K = 5


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    name: str
    # Of its data. Released data never changes: better data is a new task.
    version: int = 1
    about: str
    licence: str
    credit: str
    superseded_by: str | None = None
    # The datasets that memtrap ships for it, each with its folder under data/.
    data: Mapping[str, str] = field(default_factory=dict)
    # Whether `--dataset all` takes them.
    in_all: bool = False
    # Claims a sample of any other file.
    recognises: Callable[[DatasetInfo, Sample], object] = lambda dataset, sample: False
    # The id of the pair with which a sample is chosen and scored.
    pair_of: Callable[[Sample], str | None] = lambda sample: None
    top_k: int = DEFAULT_K
    # With a budget, the memory that crosses it is cut to fit.
    memory_tokens: int | None = None
    # Whether the prompt says who spoke in a copied turn.
    names_speakers: bool = False
    # Every version of its scoring, from 1 to today's.
    scorings: tuple[Scoring, ...] = (lambda samples: Reading.of,)
    # The turns that settle a sample's answer. With them, a model can read its memories.
    key_turns: Callable[[Sample], Sequence[int]] = lambda sample: ()
    # Those of them that a right memory leaves out.
    banned_turns: Callable[[Sample], Collection[int]] = lambda sample: ()
    # Its samples are few, and a run lists each as passed or failed, in place of statistics.
    is_listed: bool = False
    # What tables lead with and the gate watches.
    headline: tuple[Metric, ...] = TRADE_OFF
    # Whether each headline figure can order backends by itself.
    ranks: bool = True
    # Its further figures, and the common ones that would mislead on it.
    metrics: tuple[Metric, ...] = ()
    without: tuple[Metric, ...] = ()
    # Common ones that say little on it. Only JSON, CSV and baselines have them.
    unshown: tuple[Metric, ...] = ()
    # The samples' labels by which figures are split, each with what it means.
    group_by: Mapping[str, str] = field(default_factory=dict)
    # For such a label, what each of its values means.
    meanings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def declared(self) -> tuple[Metric, ...]:
        return *self.headline, *self.metrics

    def holds(self, dataset: DatasetInfo, sample: Sample) -> bool:
        shipped = dataset.shipped and dataset.name in self.data
        return shipped or bool(self.recognises(dataset, sample))

    def is_for_reader(self, reading: Reading) -> bool:
        """A listed sample's status must not depend on whether another one needed the reader."""
        return reading.needs_reader or not self.is_listed

    def budget(self, source: Source) -> int | None:
        return source.task_tokens if self.memory_tokens else source.memory_tokens

    def groups(self, sample: Sample) -> dict[str, str]:
        found = {by: getattr(sample, by, None) for by in self.group_by}
        return {by: name for by, name in found.items() if isinstance(name, str)}
