"""Packs a run's text for the report's sample browser.

The page unpacks a small index when it opens, and a chunk of samples only when one is looked at.
"""

import base64
import json
import zlib
from collections import Counter, defaultdict
from typing import Any

from memtrap.metrics.causes import played_causes
from memtrap.metrics.failures import Inquiry, Treatment, treatments
from memtrap.metrics.stages import stage_name
from memtrap.models.chat import Message
from memtrap.report.notes import left_out, origins
from memtrap.runs.records import Answer, ModelReading, Retrieval, StoredMemory, Verdict
from memtrap.runs.store import Store
from memtrap.samples.schema import Sample
from memtrap.tasks.cases import corrections
from memtrap.tasks.twins.scoring import rule_turns

_CHUNK_CHARS = 400_000
# Past this much sample text, a page with all of it would be too large to open or send.
ABRIDGE_ABOVE_BYTES = 40_000_000
_ABRIDGED_MEMORIES = 50
_ABRIDGED_PROMPT_CHARS = 40_000


def pack(value: Any) -> str:
    """Base64, so that no text of a sample is ever parsed as HTML."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 4)).decode()


def _message_text(message: Message) -> str:
    content = message.get("content")
    return content if isinstance(content, str) else "" if content is None else json.dumps(content)


def _tool_call(call: Any) -> str:
    function = call.get("function", call)
    arguments = function.get("arguments", "")
    shown = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return f"{function.get('name')}({shown})"


def _with_end(memory: StoredMemory) -> str:
    return "[ended] " * bool(memory.ended) + memory.text


def _rewords(retrieval: Retrieval) -> bool:
    """Its store tells too, since a search that finds nothing has no words of its own."""
    return bool(retrieval.own_words or (retrieval.stored and retrieval.stored.own_words))


def _marked(sample: Sample) -> set[int]:
    labelled = *sample.trap_turns, *sample.evidence_turns, *sample.stale_turns
    return {*labelled, *sample.deciding_turns, *sample.linking_turns, *corrections(sample)}


class _Chunk:
    """Samples that share a table of texts, since prompts repeat the turns and the skill."""

    def __init__(self, abridged: bool) -> None:
        self._abridged = abridged
        self._texts: dict[str, int] = {}
        self._histories: list[list[Any]] = []
        self._last_history: object = None
        self.samples: list[dict[str, Any]] = []
        self.chars = 0

    def _text(self, text: str) -> int:
        # A reference has a size too, and a whole-history prompt holds hundreds.
        self.chars += 4
        if text not in self._texts:
            self._texts[text] = len(self._texts)
            self.chars += len(text)
        return self._texts[text]

    def _reading(self, inquiry: Inquiry, retrieval: Retrieval) -> dict[str, Any]:
        """From the rows that pair score is of, so that the page cannot disagree with it."""
        row, reading = inquiry.results.retrievals[retrieval.key], inquiry.reading(retrieval.source)
        ranks, missed = row.reading.ranks, inquiry.missed(retrieval.source)
        by_model = row.read_by == "reader" and inquiry.store.get(ModelReading, retrieval.key)
        store = retrieval.stored if reading and reading.stage else None
        live = {at for m in retrieval.memories if not m.ended for at in m.sources or ()}
        return {
            "ranks": {turn: ranks[turn] for turn in _marked(inquiry.sample) & ranks.keys()},
            "pieces": sorted(live - ranks.keys()),
            "ended": sorted(retrieval.turns - live),
            "missed": missed and {name: value for name, value in missed.items() if name != "text"},
            "readBy": reading and row.read_by,
            "leadsRight": reading and reading.leads_right,
            "read": by_model.reply if by_model else None,
            "unclear": row.unclear,
            "readError": row.error,
            "stage": reading and stage_name(reading),
            "stored": store and [self._text(_with_end(note)) for note in store.memories],
        }

    def _memories(self, inquiry: Inquiry, retrieval: Retrieval) -> dict[str, Any]:
        sample, turns = inquiry.sample, inquiry.history.turns
        memories = retrieval.memories[: _ABRIDGED_MEMORIES if self._abridged else None]
        rewords = bool(sample.deciding_turns) and _rewords(retrieval)
        fields = self._reading(inquiry, retrieval) if sample.deciding_turns or sample.quotes else {}

        def placed(memory: StoredMemory) -> list[Any]:
            sources = origins(memory, turns, _marked(sample)) if rewords else memory.sources or []
            return [self._text(_with_end(memory)), sources]

        if rewords:
            others = () if fields["leadsRight"] else left_out(retrieval)
            fields["leftOut"] = [[*placed(note), where] for note, where in others]
        return fields | {
            "source": retrieval.source,
            "error": retrieval.error,
            "estimated": retrieval.estimated or retrieval.source in inquiry.results.untraceable,
            "capped": retrieval.cut_to_budget,
            "count": len(retrieval.memories),
            "memories": [placed(memory) for memory in memories],
            "text": "" if memories else retrieval.text,
        }

    def _messages(self, messages: list[Message]) -> list[Any] | None:
        texts = [_message_text(message) for message in messages]
        if self._abridged and sum(map(len, texts)) > _ABRIDGED_PROMPT_CHARS:
            return None
        return [
            [
                message.get("role"),
                [self._text(line) for line in text.split("\n")],
                *map(_tool_call, message.get("tool_calls") or ()),
            ]
            for message, text in zip(messages, texts, strict=True)
        ]

    def _answer(
        self, inquiry: Inquiry, treatment: Treatment, retrievals: list[Retrieval]
    ) -> dict[str, Any]:
        """It adds its retrieval to `retrievals`, unless an earlier answer had the same."""
        trial = inquiry.trial(treatment)
        answer, verdict = inquiry.store.get(Answer, trial), inquiry.store.get(Verdict, trial)
        fields: dict[str, Any] = {"flips": inquiry.flips(treatment)}
        if retrieval := inquiry.retrieval(treatment):
            if retrieval not in retrievals:
                retrievals.append(retrieval)
            fields["retrieval"] = retrievals.index(retrieval)
        if answer:
            fields["messages"] = self._messages(answer.messages)
            fields["text"] = None if answer.error and not answer.text else self._text(answer.text)
            fields["cutOff"] = answer.cut_off
        if verdict:
            if inquiry.store.settings.household:
                fields["faults"] = played_causes(inquiry.store, trial)
            else:
                fields["reason"] = verdict.reason
            fields["error"] = inquiry.results.trials[trial].error
            if verdict.judge_reply is not None:
                fields["reply"] = self._text(verdict.judge_reply)
            scores = verdict.scores | ({} if verdict.f1 is None else {"token_f1": verdict.f1})
            fields["scores"] = {name: f"{score:.3g}" for name, score in scores.items()}
        return fields

    def _add_history(self, inquiry: Inquiry, retrievals: list[Retrieval]) -> None:
        turns = inquiry.history.turns
        if inquiry.history is not self._last_history:
            self._last_history = inquiry.history
            self._histories.append(
                [[turn.role, None, turn.time and f"{turn.time:%Y-%m-%d}"] for turn in turns]
            )
        elif not self._abridged:
            return
        marked = _marked(inquiry.sample)
        for retrieval in retrievals:
            for memory in retrieval.memories[:_ABRIDGED_MEMORIES]:
                marked.update(memory.sources or (), memory.pieces or ())
        for at, (turn, packed) in enumerate(zip(turns, self._histories[-1], strict=True)):
            if not self._abridged or at in marked:
                packed[1] = self._text(turn.content)

    def add(self, inquiry: Inquiry, every: list[Treatment]) -> None:
        retrievals: list[Retrieval] = []
        answers = [self._answer(inquiry, treatment, retrievals) for treatment in every]
        self._add_history(inquiry, retrievals)
        sample = inquiry.sample
        marks = {"trap": sample.trap_turns, "evidence": sample.evidence_turns}
        marks |= {"stale": sample.stale_turns}
        if sample.quotes:
            marks |= {"deciding": corrections(sample)}
        if sample.deciding_turns:
            marks = {"rule": rule_turns(sample), "lifting": sample.stale_turns}
            marks |= {"deciding": sample.deciding_turns, "linking": sample.linking_turns}
        self.samples.append(
            {
                "history": len(self._histories) - 1,
                "facts": {name: text for name, text in sample.references.items() if text},
                "marks": marks,
                "retrievals": [self._memories(inquiry, retrieval) for retrieval in retrievals],
                "answers": answers,
            }
        )

    def packed(self) -> str:
        texts = list(self._texts)
        return pack({"texts": texts, "histories": self._histories, "samples": self.samples})


class SamplePack:
    """Takes a run's inquiries in turn, and keeps what the page needs of them."""

    def __init__(self, store: Store) -> None:
        self.abridged = (store.path / "samples.jsonl").stat().st_size > ABRIDGE_ABOVE_BYTES
        self.treatments = treatments(store.settings)
        self.index: list[dict[str, Any]] = []
        # By model and condition name, with the repeats added up.
        self.outcomes: dict[tuple[str | None, str], Counter[str]] = defaultdict(Counter)
        self._chunks: list[str] = []
        self._open = _Chunk(self.abridged)

    def add(self, inquiry: Inquiry) -> None:
        if self._open.chars > _CHUNK_CHARS:
            self._chunks.append(self._open.packed())
            self._open = _Chunk(self.abridged)
        sample, labelled = inquiry.sample, inquiry.results.samples[inquiry.key]
        outcomes = [inquiry.outcome(treatment) for treatment in self.treatments]
        for treatment, outcome in zip(self.treatments, outcomes, strict=True):
            self.outcomes[treatment.model, treatment.condition.name][outcome] += 1
        trials = [inquiry.results.trials.get(inquiry.trial(each)) for each in self.treatments]
        rows = {at: row for at, row in enumerate(trials) if row}
        meanings = (
            labelled.task.meanings.get(by, {}).get(labelled.groups.get(by) or "")
            for by in labelled.task.group_by
        )
        self.index.append(
            {
                "id": sample.id,
                "question": inquiry.question,
                "kind": sample.kind if sample.answerable else "unanswerable",
                **labelled.groups,
                "about": " ".join(filter(None, meanings)),
                "pair": labelled.partner and sample.pair_id,
                "outcomes": outcomes,
                "scores": {at: row.score for at, row in rows.items() if row.score is not None},
                # What an answer can be beside its outcome. An error may be that of --explain.
                "also": {
                    "error": [at for at, row in rows.items() if row.error],
                    "cut_off": [at for at, row in rows.items() if row.cut_off],
                    "misled": [
                        at
                        for at, (condition, _, _) in enumerate(self.treatments)
                        if condition.memory == "retrieved"
                        and (reading := inquiry.reading(condition.source))
                        and not reading.leads_right
                    ],
                },
                "place": [len(self._chunks), len(self._open.samples)],
            }
        )
        self._open.add(inquiry, self.treatments)

    def chunks(self) -> list[str]:
        return [*self._chunks, self._open.packed()]
