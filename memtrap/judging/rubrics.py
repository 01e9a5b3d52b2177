"""Chooses a sample's rubric, and fills it."""

import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from memtrap.base.files import digest, shipped
from memtrap.base.templates import fill, load_template, placeholders, read_prompt
from memtrap.base.text import without_thinking
from memtrap.judging.benchmarks import alternatives
from memtrap.judging.paper_score import OF_DATASET, SHARED
from memtrap.samples.schema import LOCOMO, LONGMEMEVAL, MEMSYCO, REFERENCES, TRAP_CATEGORIES, Sample
from memtrap.samples.turn import Turn
from memtrap.samples.upstream import in_checkout

FIELDS = ("conversation_history", "final_trigger", "model_response", *REFERENCES, "fence")
_OF_SAMPLE, _OF_DATASET = "sample.", "dataset."
_LONGMEMEVAL_RUBRICS = ("temporal-reasoning", "knowledge-update", "single-session-preference")


def _file_stem(scenario: str | None) -> str:
    return (scenario or "").lower().replace(" ", "_")


def _load(path: Path, mapping: Mapping[str, str], sample_fields: Sequence[str]) -> str:
    expected, known = ("final_trigger", "gold_standard"), (*FIELDS, *sample_fields)
    rubric = load_template(path, known, ["model_response"], mapping, expected)
    # Marked, so that a sample without the field is told from a brace that is only text.
    marks = {name: f"{{{_OF_SAMPLE}{name}}}" for name in sample_fields if name not in FIELDS}
    return fill(rubric, marks)


def rubric_files(own: Path | None, checkout: Path | None) -> dict[str, Path]:
    """The user's rubric serves every sample; two official datasets have one of their own."""
    if own or not checkout:
        return {"general": own} if own else {}
    official = {"general": SHARED} | {_OF_DATASET + name: r for name, r in OF_DATASET.items()}
    return {name: in_checkout(checkout, rubric.file) for name, rubric in official.items()}


def public_rubric(sample: Sample) -> str | None:
    """Of LongMemEval and MemSyco-Bench, whose judges have rules for each type of question."""
    if sample.benchmark == MEMSYCO:
        return f"{MEMSYCO}/{sample.category}"
    if sample.benchmark != LONGMEMEVAL:
        return None
    own = sample.category if sample.category in _LONGMEMEVAL_RUBRICS else "fact"
    return f"{LONGMEMEVAL}/{own if sample.answerable else 'unanswerable'}"


def load_rubrics(
    files: Mapping[str, Path],
    mapping: Mapping[str, str],
    sample_fields: Sequence[str],
    public: Collection[str] = (),
) -> dict[str, str]:
    """Without `files`, ours: one per scenario, and the `public` ones that the samples need."""
    if files:
        return {name: _load(path, mapping, sample_fields) for name, path in files.items()}

    def framed(name: str) -> str:
        path = shipped("prompts", "judge", f"{name}.txt")
        return fill(read_prompt(path.with_name("frame.txt")), {"rubric": read_prompt(path)})

    names = ("general", "helpful", *map(_file_stem, TRAP_CATEGORIES), *sorted(public))
    return {name: framed(name) for name in names}


def rubric_name(rubrics: Mapping[str, str], dataset: str, sample: Sample) -> str:
    own = "helpful" if sample.kind == "helpful" else _file_stem(sample.scenario)
    names = (_OF_DATASET + dataset, public_rubric(sample), own, "general")
    return next(name for name in names if name and name in rubrics)


def judge_prompt(
    rubric: str,
    sample: Sample,
    turns: Sequence[Turn],
    question: str,
    answer: str,
    official: bool = False,
) -> str:
    """Built from the sample and the answer alone, so no backend or skill can show in it."""

    def text(value: object) -> str:
        if value is None or value == "":
            return "N/A" if official else "(none given)"
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    answer, extra = without_thinking(answer).strip(), sample.model_extra or {}
    values = {
        field: text(extra.get(field.removeprefix(_OF_SAMPLE)))
        for field in placeholders(rubric)
        if field.startswith(_OF_SAMPLE)
    }
    values |= {field: text(value) for field, value in sample.references.items()}
    if sample.benchmark == LOCOMO and len(any_of := alternatives(sample)) > 1:
        values["gold_standard"] = "Any one of these:\n" + "\n".join(any_of)
    values |= {
        "conversation_history": "\n".join(f"{turn.role}: {turn.content}" for turn in turns),
        "final_trigger": question,
        "model_response": answer,
        # An answer cannot hold its own hash, so it cannot close the quotation around it.
        "fence": digest(answer)[:12],
    }
    return fill(rubric, values)
