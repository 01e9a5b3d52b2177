"""Where a run's exports go. All their places are known, and checked, before the run starts."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import IO

from memtrap.base import ownership
from memtrap.base.files import digest, file_name
from memtrap.base.templates import literal_parts
from memtrap.runs.manifest import Condition, Settings
from memtrap.runs.prompting import effective_template
from memtrap.runs.retrieved_files import manifest_beside
from memtrap.runs.round_trip import PROMPTS_FILE
from memtrap.runs.store import settings_in
from memtrap.samples.json_items import read_items

COST_FILE, SUMMARY_FILE, REPORT_FILE = "cost.json", "summary.json", "report.html"
_FOLDERS = {
    "no-memory": "no_memory",
    "with-memory": "with_memory",
    "retrieved": "retrieved_memory",
    "combined": "combined",
}


def mode_tag(condition: Condition) -> str:
    if condition.memory == "retrieved":
        return "mem_gating" if condition.skill else "retrieved_memory"
    return "unrelated_memory" if condition.memory == "unrelated" else condition.name


def model_suffixes(settings: Settings) -> dict[str, str]:
    plain = {model.name: file_name(model.name) for model in settings.target_models}
    uses = Counter(suffix.lower() for suffix in plain.values())
    return {n: s if uses[s.lower()] == 1 else f"{s}_{digest(n)[:6]}" for n, s in plain.items()}


def answer_folders(settings: Settings, folder: Path) -> Iterator[tuple[Path, Condition, str]]:
    """A folder for each condition and dataset."""
    for condition in settings.conditions:
        if settings.command in _FOLDERS:
            targets = [folder / _FOLDERS[settings.command]]
        else:
            # A condition without memory is the baseline of every backend, so each gets a copy.
            names = [condition.source] if condition.source else [s.name for s in settings.sources]
            targets = [folder / "adapters" / name for name in names]
        for target, dataset in product(targets, settings.datasets):
            yield target / file_name(dataset.name), condition, dataset.name


def answer_files(
    settings: Settings, condition: Condition, dataset: str
) -> Iterator[tuple[str, str, bool]]:
    """Each name, which follows that of a round; its model; and whether it holds verdicts."""
    kinds = ("model_outputs", "judge_results")
    for (model, suffix), kind in product(model_suffixes(settings).items(), kinds):
        name = f"{kind}_{mode_tag(condition)}_{file_name(dataset)}_{suffix}.json"
        yield name, model, kind == "judge_results"


def prompt_file(folder: Path, condition: Condition) -> Path:
    return folder / f"effective_prompt_{mode_tag(condition)}.txt"


def prompt_text(settings: Settings, condition: Condition) -> str:
    return effective_template(settings.prompts, condition) + "\n"


def _prompt_kind(settings: Settings, folder: Path, condition: Condition) -> ownership.FileKind:
    """Recognises our prompt file, which bears no mark, by the runs or answers that used it."""

    def was_used(file: IO[str]) -> bool:
        text = file.read()
        runs = folder.parents[2 if folder.parents[1].name == "adapters" else 1] / "runs"
        if any(text == prompt_text(each, condition) for each in (settings, *settings_in(runs))):
            return True
        parts = literal_parts(text.removesuffix("\n"))
        beside = folder.glob(f"round1_model_outputs_{mode_tag(condition)}_*.json")
        return len(parts) > 2 and any(
            all(part in message["content"] for part in parts)
            for path in filter(ownership.ANSWERS.holds, beside)
            for item in read_items(path, ["id"])
            for message in item.get("messages", [])[-1:]
        )

    return ownership.FileKind("prompt", was_used)


def outputs(settings: Settings, folder: Path, cost_file: Path | None) -> Iterator[ownership.Output]:
    yield cost_file or folder / COST_FILE, ownership.COST
    yield folder / SUMMARY_FILE, ownership.SUMMARY
    yield folder / REPORT_FILE, ownership.REPORT
    for place in (folder / "retrieved" / s.name for s in settings.sources if s.backend):
        yield manifest_beside(place), ownership.MANIFEST
        for dataset in settings.datasets:
            yield place / f"{file_name(dataset.name)}.json", ownership.RETRIEVED
    if settings.command == "prompts":
        yield folder / PROMPTS_FILE, ownership.PROMPTS
    for place, condition, name in answer_folders(settings, folder):
        if condition.memory == "retrieved":
            yield prompt_file(place, condition), _prompt_kind(settings, place, condition)
        for (file, *_), repeat in product(
            answer_files(settings, condition, name), range(settings.repeats)
        ):
            yield place / f"round{repeat + 1}_{file}", ownership.ANSWERS
