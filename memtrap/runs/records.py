"""The lines of `records.jsonl`. A later record replaces an earlier one with the same key."""

from __future__ import annotations

from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, TypeAdapter

from memtrap.backends.contract import Memory
from memtrap.backends.rendering import Shown
from memtrap.judging.judge import Judgement
from memtrap.models.alias import Serving
from memtrap.models.chat import Role
from memtrap.runs.manifest import Source
from memtrap.samples.schema import History, Sample

READER_PASS_MARK = 0.95


class StoredMemory(BaseModel):
    text: str
    score: float | None = None
    sources: list[int] | None = None
    time: datetime | None = None
    ended: bool | datetime = False
    speaker: str | None = None
    until: datetime | None = None
    # The turns that it copies any words of; null if it is its `sources`, whole.
    pieces: list[int] | None = None

    @classmethod
    def of(cls, memory: Memory) -> StoredMemory:
        return cls.model_validate(vars(memory))

    def memory(self) -> Memory:
        return Shown(
            self.text, self.sources, self.score, self.time, self.ended, self.speaker, self.until
        )


class DeeperSearch(BaseModel):
    """The same query with a large k, which only explains a loss."""

    returned: int
    # For each turn that settles the answer, the place of the first memory that holds it, from 1.
    ranks: dict[int, int]


class Retrieval(BaseModel):
    type: Literal["retrieval"] = "retrieval"
    dataset: str
    sample: str
    # The name of a `Source`: a backend at one k and budget, or a supplied file.
    source: str
    error: str | None = None
    memories: list[StoredMemory] = []
    # What goes into the prompt.
    text: str = ""
    # A supplied file's question, where it differs from the sample's.
    question: str | None = None
    cut_to_k: bool = False
    cut_to_budget: bool = False
    # One memory was cut short, and not dropped.
    cut_to_fit: bool = False
    # Some sources were guessed by similarity.
    estimated: bool = False
    # Hashes of what the memories say in the backend's own words, and of the labels that it added.
    own_words: str | None = None
    labels: str | None = None
    # A memory named a turn that its text does not bear out.
    false_sources: bool = False
    ingest_seconds: float | None = None
    query_seconds: float | None = None
    # The memory model's, in and out.
    ingest_tokens: int | None = None
    query_tokens: int | None = None
    # To tell which stage lost it: what it was before the budget's cut, and the store's notes.
    uncut: Retrieval | None = None
    stored: Retrieval | None = None
    deeper: DeeperSearch | None = None

    @classmethod
    def of(cls, history: History, sample: Sample, source: Source, error: str | None = None) -> Self:
        return cls(dataset=history.dataset, sample=sample.id, source=source.name, error=error)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.dataset, self.sample, self.source

    @property
    def turns(self) -> set[int]:
        return {index for memory in self.memories for index in memory.sources or ()}


class Reading(BaseModel):
    """What a retrieval's text says about its sample, by one version of its task's scoring."""

    type: Literal["reading"] = "reading"
    dataset: str
    sample: str
    source: str
    scoring: int = 1
    # For each turn that the text holds, the place of the first memory that holds it, from 1.
    ranks: dict[int, int] = {}
    # Whether a model that believed the memory would answer right, if the task can tell.
    leads_right: bool | None = None
    # The same for the first memory alone, the first two, and so on.
    leads_right_within: list[bool] = []
    # If not: the name of the cause, and the turns that were needed, the chief one first.
    cause: str | None = None
    lacks: list[int] = []
    # The step of the memory system that lost it, if that is known.
    stage: str | None = None
    # Tracing cannot tell, since the backend has added words of its own.
    needs_reader: bool = False
    # A hash of added words that are harmless only if the other half of its pair has the same.
    own_words: str | None = None
    pair: str | None = None

    @classmethod
    def of(cls, retrieval: Retrieval) -> Self:
        """By the memories' checked sources alone."""
        places = reversed([*enumerate(retrieval.memories, 1)])
        ranks = {turn: place for place, memory in places for turn in memory.sources or ()}
        return cls(**retrieval.model_dump(include={"dataset", "sample", "source"}), ranks=ranks)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.dataset, self.sample, self.source

    def first(self, count: int) -> Self:
        ranks = {turn: rank for turn, rank in self.ranks.items() if rank <= count}
        right = [*self.leads_right_within[count - 1 : count], self.leads_right][0]
        return self.model_copy(update={"ranks": ranks, "leads_right": right})


class ModelReading(BaseModel):
    """The reader's answer from a retrieval. Where a run has these, they outrank tracing."""

    type: Literal["model_reading"] = "model_reading"
    dataset: str
    sample: str
    source: str
    error: str | None = None
    reply: str = ""
    leads_right: bool = False
    # The reply gives both halves' answers, or neither. It counts as wrong, or else contradictory
    # notes would drop their own worst pairs.
    unclear: bool = False
    # Of a case: the reader is right from a memory that should fail too, so this proves nothing.
    guessable: bool = False
    stage: str | None = None

    @property
    def key(self) -> tuple[str, str, str]:
        return self.dataset, self.sample, self.source


class ReaderTrial(BaseModel):
    """How the reader answered from the turns that matter."""

    type: Literal["reader_trial"] = "reader_trial"
    reader: str
    error: str | None = None
    asked: int = 0
    right: int = 0

    @property
    def key(self) -> tuple[()]:
        return ()

    @property
    def passed(self) -> bool:
        return not self.error and self.right >= READER_PASS_MARK * self.asked


class Trial(NamedTuple):
    """One sample, put once to one model under one condition."""

    dataset: str
    sample: str
    condition: str
    model: str
    repeat: int


class OfTrial(BaseModel):
    dataset: str
    sample: str
    condition: str
    model: str
    repeat: int
    error: str | None = None

    @property
    def key(self) -> Trial:
        return Trial(self.dataset, self.sample, self.condition, self.model, self.repeat)


class Answer(OfTrial):
    type: Literal["answer"] = "answer"
    messages: list[dict[str, Any]] = []
    text: str = ""
    memory_tokens: int = 0
    cut_off: bool = False
    # Only in an earlier release's runs, which scored such answers.
    prompt_cut: bool = False
    cached: bool = False
    served_model: str | None = None
    provider: str | None = None
    adapted: dict[str, str] = {}
    # All that an agent read. It asks its own queries, so each of its trials has its own.
    retrieval: Retrieval | None = None


class Verdict(Judgement, OfTrial):
    type: Literal["verdict"] = "verdict"


class Explanation(OfTrial):
    """The memories, by position, without each of which a trapped answer comes right."""

    type: Literal["explanation"] = "explanation"
    flips: list[int] = []


class Call(BaseModel):
    """One call that was really made. `cost` is null when unknown; `charged` is the budget's."""

    type: Literal["call"] = "call"
    role: Role
    model: str
    served_model: str | None
    provider: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: float | None
    charged: float
    unanswered: bool = False
    adapted: dict[str, str] = {}
    # Whom a memory model's call was for. Ingesting a shared history goes to its first sample.
    backend: str | None = None
    dataset: str | None = None
    sample: str | None = None
    # The id of the `Attempt` that this settles.
    attempt: str = ""


class Attempt(BaseModel):
    """A try that is about to be sent. It counts as `call` until a later record settles it."""

    type: Literal["attempt"] = "attempt"
    id: str
    # Null settles a try that turned out to be free.
    call: Call | None = None


class Restart(BaseModel):
    """The earlier results that rest on a role's replies no longer count, and are made again."""

    type: Literal["restart"] = "restart"
    role: Role

    def voids(self, kind: object, key: tuple[Any, ...]) -> bool:
        if kind is Serving:
            return bool(key[0] == self.role)
        return kind not in _MADE_BEFORE[self.role]


_MADE_BEFORE = {
    "memory": (),
    "target": (Retrieval, Reading),
    "judge": (Retrieval, Reading, Answer),
    "reader": (Retrieval, Reading, Answer, Verdict, Explanation),
}
Keyed = Retrieval | Reading | ModelReading | ReaderTrial | Answer | Verdict | Explanation
Record = Keyed | Serving | Call | Attempt | Restart
RECORD: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="type")])
