"""A baseline file: one arm's outcomes, a sample a line, without any of the samples' text."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from memtrap.analysis.arms import Arm, Outcome, Side
from memtrap.errors import InputError
from memtrap.files import open_text

FORMAT = 1
_KIND = "memtrap baseline"
_CURE = "`memtrap summarize RUN --save-baseline FILE` writes one."
_Marks = Annotated[str, Field(pattern="^[01EU]*$")]
_Retrieved = Annotated[float, Field(ge=0, le=1, strict=True)] | Literal["E"] | None


class _Baseline(BaseModel):
    side: Side
    # By dataset and id: the fields of an `Outcome`.
    samples: dict[str, dict[str, tuple[str, _Retrieved, _Marks, _Marks]]]


def baseline_text(arm: Arm) -> str:
    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    lines: dict[str, list[str]] = {}
    for (dataset, name), outcome in arm.outcomes.items():
        lines.setdefault(dataset, []).append(f"{compact(name)}:{compact(outcome)}")
    datasets = [compact(name) + ":{\n" + ",\n".join(rows) + "\n}" for name, rows in lines.items()]
    head = {"kind": _KIND, "format": FORMAT, "side": arm.side.model_dump()}
    opening = json.dumps(head, ensure_ascii=False, indent=1).removesuffix("\n}")
    return opening + ',\n "samples": {\n' + ",\n".join(datasets) + "\n}}\n"


def read_baseline(path: Path) -> Arm:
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
    outcomes = {
        (dataset, name): Outcome(*outcome)
        for dataset, members in baseline.samples.items()
        for name, outcome in members.items()
    }
    if len({(len(o.answers), len(o.bare)) for o in outcomes.values()}) > 1:
        raise InputError(f"{path} is damaged: its samples differ in their repeats. {_CURE}")
    return Arm(baseline.side, outcomes, {})
