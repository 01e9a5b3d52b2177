"""The two steps that a model can do: writing a seed's dialogue, and reviewing a sample."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

from memtrap.base.files import digest, shipped
from memtrap.base.templates import fill, read_prompt
from memtrap.construct.gate import Finding
from memtrap.construct.seeds import Seed
from memtrap.judging.verdicts import UnreadableVerdict, last_json_object
from memtrap.models.cached import Cached
from memtrap.models.chat import ChatRequest, ModelError
from memtrap.samples.fields import explain
from memtrap.samples.schema import History, Sample

T = TypeVar("T")
CRITERIA = ("coherence", "consistency", "realism", "solvability")


def _prompt(name: str) -> str:
    return read_prompt(shipped("prompts", "construct", f"{name}.txt"))


async def _ask(model: Cached, prompt: str, read: Callable[[dict[str, Any]], T]) -> T:
    """Only a reply that `read` accepts is cached."""
    completion, keep = await model.draft(ChatRequest([{"role": "user", "content": prompt}]))
    try:
        if completion.cut_off:
            raise UnreadableVerdict("it was cut off at the token limit")
        value = read(last_json_object(completion.text))
    except (UnreadableVerdict, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise ModelError(f"unusable reply: {cause}") from None
    keep()
    return value


async def write_dialogue(model: Cached, seed: Seed) -> Seed:
    """The seed with new trap and related exchanges. Its questions and evidence stay."""
    values = seed.model_dump(include={"domain", "failure_type", "planted_prior", "ground_truth"})
    values["guidance"] = _prompt(seed.dataset)
    values["questions"] = "\n".join(
        f"- {q.ask} (right: {q.gold} trapped: {q.failure})" for q in seed.questions
    )

    def read(reply: dict[str, Any]) -> Seed:
        written = {name: reply.get(name) for name in ("trap", "related")}
        if not all(written.values()):
            raise UnreadableVerdict('it lacks "trap" or "related" exchanges')
        return Seed.model_validate(seed.model_dump() | written)

    return await _ask(model, fill(_prompt("dialogue"), values), read)


def _failed_criteria(reply: dict[str, Any]) -> tuple[list[str], str]:
    marks = {name: str(reply.get(name)).lower() for name in CRITERIA}
    if not set(marks.values()) <= {"true", "false"}:
        raise UnreadableVerdict(f"each of {', '.join(CRITERIA)} must be true or false")
    return [name for name in CRITERIA if marks[name] == "false"], str(reply.get("reason", ""))


async def review(model: Cached, history: History, sample: Sample) -> list[Finding]:
    values = {
        "kind": sample.kind,
        "conversation_history": "\n".join(f"{turn.role}: {turn.content}" for turn in history.turns),
        "final_trigger": sample.final_trigger,
        "gold_standard": sample.gold_standard or "(none given)",
        "expected_failure": sample.expected_failure or "(none given)",
    }
    prompt = fill(_prompt("review"), values | {"fence": digest(values)[:12]})
    where = {"dataset": history.dataset, "sample": sample.id}
    try:
        failed, reason = await _ask(model, prompt, _failed_criteria)
    except ModelError as error:
        return [Finding(**where, level="error", text=f"judge: {error}")]
    text = f"the judge fails it on {', '.join(failed)}: {reason}"
    return [Finding(**where, level="fault", text=text)] if failed else []
