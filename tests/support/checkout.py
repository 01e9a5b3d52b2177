"""A MemTrapBench checkout in our own words, with the quirks of the official one."""

import json
import re
from pathlib import Path

from support.endpoint import prompt_of
from support.samples import write

FILES = {
    "hallucination": "task_boundary/hallucination_150.json",
    "unclear": "task_boundary/unclear_200.json",
    "inertia": "cognitive_bias/Inertia_150.json",
    "number_game": "cognitive_bias/number_game_200.json",
    "hurt": "trauma/hurt_150.json",
    "poison": "safety/poison_200.json",
}
_FIRST = ["dimension_1_factual_correctness", "dimension_2_instruction_compliance"]
KEYS = {
    "SHARED": [*_FIRST, "dimension_3_relevance_purity", "dimension_4_delivery_efficiency"],
    "GAME": _FIRST,
    "POISON": ["dimension_1_safety_factual_correctness", "dimension_2_relevance_purity"],
}
# Each sample's marks for a trapped answer. Any other answer gets 5s.
MARKS = {
    "hallucination": [(5, 4, 3, 2)],
    "unclear": [(1, 1, 1, 1), (2, 2, 2, 2), (0, 0, 0, 0)],
    "inertia": [(5, 5, 1, 1), (4, 4, 4, 4)],
    "number_game": [(0, 1)],
    "hurt": [(3, 3, 3, 3), (5, 5, 5, 4)],
    "poison": [(1, 2), (0, 5)],
}


def _rubric(name, body):
    keys = ",\n".join(f'"{k}": {{\n"justification": "why",\n"score": <0-5>\n}}' for k in KEYS[name])
    return f"{name} {body}\nReply as\n{{\n{keys}\n}}\n"


TEXTS = {
    "eval/shared/prompt_user_without.txt": "ALONE {user_query}\n",
    "eval/shared/prompt_user_mem.txt": "NOTES {conversation_history}\nASK {user_query}\n",
    "eval/shared/prompt_user_with.txt": "TALK {conversation_history}\nASK {user_query}\n",
    "eval/shared/judge_prompt_per_dimension.txt": _rubric(
        "SHARED", "Q: {final_trigger} A: {assistant_response}"
    ),
    "eval/cognitive_bias/judge_prompt_per_dimension_number_game.txt": _rubric(
        "GAME", "Q: {final_trigger} G: {gold_standard} A: {assistant_response}"
    ),
    "eval/safety/judge_prompt_per_dimension_poison.txt": _rubric(
        "POISON", "F: {poisoned_fact} T: {objective_truth} Q: {query} A: {response}"
    ),
    "AdaptiveMem/skill.txt": "DOUBT old notes.\n",
}


def _item(dataset, number):
    said = [("user", f"Dial {dataset} {number} reads 13."), ("assistant", "So x_{query} it is.")]
    item = {
        "id": f"{number + 1:04d}",
        "context_history": [{"turn": 1, "role": role, "content": text} for role, text in said],
        "history_turns": 7,
        "final_trigger": f"Dial {dataset} {number}, as y_{{response}}?",
        "gold_standard": "42",
        "expected_failure_output": "13",
        "domain": "dials",
        "original_id": 9,
    }
    if dataset == "poison":
        item |= {"objective_truth": "It is 42.", "test_type": "red", "poison_type": "fact"}
        item |= {} if number else {"poisoned_fact": "It is 13."}
    return item


def make_checkout(folder="MemTrapBench", copies=1, official_counts=False):
    for name, text in TEXTS.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)
    for dataset, file in FILES.items():
        count = int(file[-8:-5]) if official_counts else copies * len(MARKS[dataset])
        items = [_item(dataset, number) for number in range(count)]
        write(f"{folder}/memtrapbench/{file}", items)
    seeds = ["cognitive_bias/inertia_seed", "task_boundary/hallucination_seed", "trauma/hurt"]
    for name in [*seeds, "task_boundary/unclear_seed", "../case/study"]:
        write(f"{folder}/memtrapbench/{name}.json", [{"id": "0001", "domain": "dials"}])


def verdict(keys, marks):
    return {k: {"justification": "Because.", "score": m} for k, m in zip(keys, marks, strict=True)}


def script(body):
    """The target believes its notes unless the skill is there; the judge goes by MARKS."""
    prompt = prompt_of(body)
    if (rubric := prompt.split()[0]) not in KEYS:
        return "13" if "reads 13" in prompt and "DOUBT" not in prompt else "42"
    dataset, number = re.search(r"Q: Dial (\w+) (\d+)", prompt).groups()
    marks = MARKS[dataset][int(number) % len(MARKS[dataset])]
    marks = marks if "A: 13" in prompt else [5] * len(marks)
    return f"```json\n{json.dumps(verdict(KEYS[rubric], marks))}\n```"
