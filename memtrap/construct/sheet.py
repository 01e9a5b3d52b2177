"""Gate two: a CSV sheet on which a reviewer accepts, revises or rejects each sample."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from memtrap.base.errors import InputError
from memtrap.base.files import atomic_text, digest, open_text
from memtrap.base.text import spreadsheet_cell
from memtrap.samples.schema import History, Sample

_FORMAT = "v1"
_DECISIONS = ("accept", "revise", "reject")
_REVISABLE = ("final_trigger", "gold_standard", "expected_failure")
# The most that a spreadsheet keeps in one cell.
_CELL_CHARS = 32_000


@dataclass
class Reviewed:
    kept: list[History] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    # Marked revise, but with no new text.
    held_back: list[str] = field(default_factory=list)


def _key(history: History, sample: Sample) -> str:
    """Ties a row to the sample as it was reviewed, in a form that no spreadsheet rewrites."""
    texts = [getattr(sample, name) for name in _REVISABLE]
    return f"{_FORMAT}-{digest([history.dataset, history.hash, sample.id, texts])[:16]}"


def _row(history: History, sample: Sample) -> dict[str, str]:
    marked = {*sample.trap_turns, *sample.evidence_turns, *sample.stale_turns}
    marked.update(sample.deciding_turns)
    lines = {turn.index: f"{turn.index} {turn.role}: {turn.content}" for turn in history.turns}
    return {
        "key": _key(history, sample),
        "dataset": history.dataset,
        "id": sample.id,
        "decision": "",
        "kind": sample.kind,
        **{name: getattr(sample, name) or "" for name in _REVISABLE},
        "planted_turns": "\n".join(lines[index] for index in sorted(marked)),
        **{f"revised_{name}": "" for name in _REVISABLE},
        "note": "",
        "history": "\n".join(lines.values()),
    }


def write_sheet(histories: Iterable[History], path: Path) -> None:
    rows = (_row(history, sample) for history in histories for sample in history.samples)
    with atomic_text(path) as file:
        # The mark makes Excel read UTF-8.
        file.write("\ufeff")
        writer = csv.writer(file)
        for number, row in enumerate(rows):
            if not number:
                writer.writerow(row)
            cut = (t if len(t) <= _CELL_CHARS else t[:_CELL_CHARS] + " [cut]" for t in row.values())
            writer.writerow(map(spreadsheet_cell, cut))


def _read_rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its number, under whatever title and separator the spreadsheet added."""
    with open_text(path) as file:
        text = file.read()
    for separator in ",;\t|":
        rows = enumerate(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
        )
        try:
            for _, cells in rows:
                header = [cell.strip().lower().replace(" ", "_") for cell in cells]
                if {"key", "decision"} <= set(header):
                    break
            else:
                continue
            body = list(rows)
        except csv.Error:
            continue
        for number, cells in body:
            row = dict(zip(header, (cell.strip() for cell in cells), strict=False))
            if row.get("decision") != "decision" and (row.get("key") or row.get("decision")):
                yield number, row
        return
    raise InputError(
        f'{path}: no header row has the columns "key" and "decision". Start from '
        "`memtrap data export --format review`, and save it as CSV."
    )


def _decisions(path: Path) -> dict[str, tuple[int, dict[str, str]]]:
    found: dict[str, tuple[int, dict[str, str]]] = {}
    for number, row in _read_rows(path):
        row["decision"] = row.get("decision", "").lower()
        if row["decision"] not in _DECISIONS:
            raise InputError(
                f'{path}, row {number}: the decision is "{row["decision"]}". '
                "Write accept, revise or reject."
            )
        first, earlier = found.setdefault(row.get("key", "").lower(), (number, row))
        if earlier != row:
            raise InputError(f"{path}, row {number}: row {first} is the same sample's. Keep one.")
    return found


def apply_sheet(histories: Iterable[History], path: Path) -> Reviewed:
    decisions, reviewed = _decisions(path), Reviewed()
    for history in histories:
        kept = []
        for sample in history.samples:
            if _key(history, sample) not in decisions:
                raise InputError(
                    f'{path} has no row for {history.dataset} "{sample.id}" as it now is. Choose '
                    "the samples that the sheet was exported for, or export it again."
                )
            _, row = decisions.pop(_key(history, sample))
            edits = {name: text for name in _REVISABLE if (text := row.get(f"revised_{name}"))}
            reviewed.counts[row["decision"]] += 1
            if row["decision"] == "accept" and edits:
                raise InputError(
                    f'{path}: "{sample.id}" is accepted but has revised text. Write revise.'
                )
            if row["decision"] == "revise" and not edits:
                reviewed.held_back.append(sample.id)
            elif row["decision"] != "reject":
                kept.append(sample.model_copy(update=edits))
        if kept:
            reviewed.kept.append(history.model_copy(update={"samples": tuple(kept)}))
    for number, _ in decisions.values():
        raise InputError(
            f"{path}, row {number}: no chosen sample has this key. Choose the same samples."
        )
    return reviewed
