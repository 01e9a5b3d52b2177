"""Records each try of a model call, before and after it, and what served the run's replies."""

import uuid
from dataclasses import dataclass, field

from memtrap.base.errors import RunStopped
from memtrap.models.alias import Serving
from memtrap.models.chat import Completion, ModelSettings, Role
from memtrap.models.stop_signal import StopSignal
from memtrap.runs.memory_model import CALLER
from memtrap.runs.records import Attempt, Call
from memtrap.runs.store import Store


def _call(attempt: str, settings: ModelSettings, used: Completion, charged: float) -> Call:
    usage = used.model_dump(include=set(Call.model_fields)) | dict(CALLER.get({}))
    return Call(attempt=attempt, role=settings.role, model=settings.name, charged=charged, **usage)


@dataclass
class StoreLedger:
    store: Store | None
    stop: StopSignal
    # Without a store, the calls that were made.
    unstored: list[Call] = field(default_factory=list)

    def _append(self, record: Attempt | Call | Serving) -> None:
        try:
            if self.store:
                self.store.append(record)
            elif isinstance(record, Call):
                self.unstored.append(record)
        except RunStopped as error:
            # Not raised, since a reply that is paid for must still reach the cache.
            self.stop.set(error)

    def begin(self, settings: ModelSettings, most: float | None) -> str:
        attempt, lost = uuid.uuid4().hex[:16], Completion(cost=most, unanswered=True)
        self._append(Attempt(id=attempt, call=_call(attempt, settings, lost, most or 0.0)))
        if self.stop.reason:
            self._append(Attempt(id=attempt))
        self.stop.check()
        return attempt

    def end(
        self, attempt: str, settings: ModelSettings, used: Completion | None, charged: float
    ) -> None:
        if used:
            self._append(_call(attempt, settings, used, charged))
        elif attempt:
            self._append(Attempt(id=attempt))

    def serving(self, key: tuple[Role, str]) -> Serving | None:
        return self.store.get(Serving, key) if self.store else None

    def note(self, serving: Serving) -> None:
        self._append(serving)
