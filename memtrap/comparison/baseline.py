"""A baseline file: one side's outcomes, a sample a line, without any of the samples' text."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from memtrap.base.errors import InputError
from memtrap.base.files import open_text
from memtrap.comparison.sides import CHECKS, Side, SideInfo
from memtrap.metrics.outcomes import ERROR, RIGHT, Outcome
from memtrap.metrics.registry import MAJOR
from memtrap.tasks.metric import SampleKey

FORMAT = 1
_KIND = "memtrap baseline"
_CURE = "`memtrap summarize RUN --save-baseline FILE` writes one."
_Marks = Annotated[str, Field(pattern="^[01EUS]*$")]
_Value = Annotated[float, Field(ge=0, le=1, strict=True)] | None
# A sample has at most one of these, and its line holds the value.
_ON_THE_LINE = ("trap_exposure", "evidence_recall")


class _Baseline(BaseModel):
    side: SideInfo
    # By dataset and id: the content's hash, the retrieval, and the marks with memory and without.
    samples: dict[str, dict[str, tuple[str, _Value | Literal["E"], _Marks, _Marks]]]
    # The same way, the values of further metrics.
    metrics: dict[str, dict[str, dict[str, list[_Value]]]] = {}


def _by_dataset(lines: Mapping[SampleKey, object]) -> str:
    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    datasets: dict[str, list[str]] = {}
    for (dataset, name), line in lines.items():
        datasets.setdefault(dataset, []).append(f"{compact(name)}:{compact(line)}")
    parts = [compact(name) + ":{\n" + ",\n".join(rows) + "\n}" for name, rows in datasets.items()]
    return "{\n" + ",\n".join(parts) + "\n}"


def baseline_text(side: Side) -> str:
    samples, metrics = {}, {}
    further = [metric.name for metric in MAJOR if metric.name not in _ON_THE_LINE]
    for key, own in side.outcomes.items():
        value = next((own.values[name][0] for name in _ON_THE_LINE if name in own.values), None)
        retrieved = ERROR if own.retrieval == ERROR else value
        samples[key] = own.content_hash, retrieved, own.answers, own.bare
        if values := {name: own.values[name] for name in further if name in own.values}:
            metrics[key] = values
    head = {"kind": _KIND, "format": FORMAT, "side": side.info.model_dump()}
    opening = json.dumps(head, ensure_ascii=False, indent=1).removesuffix("\n}")
    body = f'"samples": {_by_dataset(samples)},\n "metrics": {_by_dataset(metrics)}'
    return f"{opening},\n {body}}}\n"


def read_baseline(path: Path) -> Side:
    with open_text(path) as file:
        try:
            fields = json.load(file)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path} is not valid JSON ({error}). {_CURE}") from None
    if not isinstance(fields, dict) or fields.get("kind") != _KIND:
        raise InputError(f"{path} is not a baseline. Name a run's folder, or one: {_CURE}")
    if fields.get("format") != FORMAT:
        raise InputError(
            f"{path} is a baseline of format {fields.get('format')}, and this memtrap reads "
            f"{FORMAT}. Upgrade, or save it again."
        )
    try:
        baseline = _Baseline.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(map(str, first["loc"][:3]))
        raise InputError(f"{path} is damaged at {place}: {first['msg']}. {_CURE}") from None
    lines = {(d, n): line for d, members in baseline.samples.items() for n, line in members.items()}
    # An early baseline does not say whether it holds all the samples.
    if "subset" not in baseline.side.provenance.model_fields_set:
        baseline.side.provenance.subset = f"{len(lines):,}"
    if baseline.side.settings.get("judge") == "checks":
        baseline.side.settings.setdefault(CHECKS, "version 1")
    retrieves, outcomes = any(line[1] is not None for line in lines.values()), {}
    for (dataset, name), (content_hash, retrieved, answers, bare) in lines.items():
        values = baseline.metrics.get(dataset, {}).get(name, {})
        if isinstance(retrieved, float):
            values |= {metric: [retrieved] for metric in _ON_THE_LINE}
        retrieval = ERROR if retrieved == ERROR else RIGHT * retrieves
        own = outcomes[dataset, name] = Outcome(content_hash, retrieval, answers, bare, values)
        for metric in (metric for metric in MAJOR if metric.name in values):
            if len(values[metric.name]) != len(own.retrieval if metric.of_retrieval else answers):
                raise InputError(f"{path} is damaged at metrics > {dataset} > {name}. {_CURE}")
    if len({(len(o.answers), len(o.bare)) for o in outcomes.values()}) > 1:
        raise InputError(f"{path} is damaged: its samples differ in their repeats. {_CURE}")
    return Side(baseline.side, outcomes, {})
