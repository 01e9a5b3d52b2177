"""Prompts for another harness to answer, and the answers that it gives back."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from memtrap.base.errors import InputError
from memtrap.base.text import well_formed
from memtrap.runs.prompting import build_messages
from memtrap.runs.records import Retrieval
from memtrap.runs.store import Store
from memtrap.samples.fields import FieldError, read_id, required, shown
from memtrap.samples.json_items import read_items

FORMAT = 1
PROMPTS_FILE = "prompts.jsonl"
# A dataset, a sample's id and a condition.
PromptKey = tuple[str, str, str]
# None is an answer that the harness failed to get.
Answers = dict[PromptKey, str | None]


def prompt_lines(store: Store) -> Iterator[str]:
    """The lines of prompts.jsonl. A failed retrieval has no prompt with its memory."""
    settings = store.settings
    for history in store.histories():
        for sample, condition in product(history.samples, settings.offered):
            retrieval = store.get(Retrieval, (history.dataset, sample.id, condition.source))
            if condition.source and (retrieval is None or retrieval.error):
                continue
            asked = sample, history.turns, sample.final_trigger, retrieval.text if retrieval else ""
            messages = build_messages(settings.prompts, condition, *asked)
            line = {
                "format": FORMAT,
                "id": f"{history.dataset}/{sample.id}/{condition.name}",
                "dataset": history.dataset,
                "sample": sample.id,
                "condition": condition.name,
                "scenario": sample.scenario,
                "prompt": messages[0]["content"] if len(messages) == 1 else None,
                "messages": messages,
                "gold_standard": sample.references["gold_standard"],
                "expected_failure": sample.references["expected_failure"],
            }
            yield well_formed(json.dumps(line, ensure_ascii=False)) + "\n"


def _answer(item: dict[str, Any]) -> str | None:
    if "answer" not in item:
        raise FieldError('"answer" is missing. Give the text, or null for one that failed.')
    answer = item["answer"]
    if isinstance(answer, bool) or not isinstance(answer, str | int | float | None):
        raise FieldError(f'"answer" must be text, but is {shown(answer)}.')
    return None if answer is None else well_formed(str(answer))


def read_answers(path: Path, store: Store) -> Answers:
    """Read a file of answers. An id is a prompt's, or as much of it as names one prompt."""
    meant: dict[str, set[PromptKey]] = defaultdict(set)
    for history in store.histories():
        for sample, condition in product(history.samples, store.settings.offered):
            key = history.dataset, sample.id, condition.name
            for parts in (key, key[:2], key[1:2]):
                meant["/".join(parts)].add(key)
    answers: Answers = {}
    for number, item in enumerate(read_items(path, ("id", "answer")), start=1):
        try:
            name = read_id(required(item, "id"))
            if len(keys := meant.get(name, set())) != 1:
                example = "/".join(min(keys or next(iter(meant.values()))))
                raise FieldError(
                    f"the id {shown(name)} names {'several prompts' if keys else 'no prompt'} of "
                    f'{store.path}. Use the ids of its {PROMPTS_FILE}, such as "{example}".'
                )
            if (key := min(keys)) in answers:
                raise FieldError(f"{shown(name)} has an earlier answer too. Drop one.")
            answers[key] = _answer(item)
        except FieldError as error:
            raise InputError(f"{path}, item {number}: {error}") from None
    if not answers:
        raise InputError(
            f'{path}: it holds no answers. Write a line of {{"id", "answer"}} for each.'
        )
    return answers
