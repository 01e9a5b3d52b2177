"""memtrap retrieves and judges, and Inspect AI asks the model.

pip install inspect-ai openai
python memtrap_task.py MODEL [BACKEND [SAMPLES]]
"""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.solver import generate

import memtrap

FOLDER = Path("inspect_results").resolve()


@task
def memtrap_prompts(file: str) -> Task:
    fields = FieldSpec(id="id", input="messages", target="gold_standard", metadata=["condition"])
    return Task(dataset=json_dataset(file, fields), solver=generate())


def main(model: str, backend: str = "bm25", samples: str = "4") -> None:
    asked = memtrap.export_prompts(backend, skill=True, spread=int(samples), output_dir=FOLDER)

    prompts = memtrap_prompts(str(FOLDER / "prompts.jsonl"))
    settings = {"temperature": 0, "max_tokens": 1024, "fail_on_error": False}
    (log,) = eval(prompts, model=model, log_dir=str(FOLDER / "logs"), **settings)
    # A failed call goes back as null, which memtrap counts as an error and not as a wrong answer.
    lines = [
        json.dumps({"id": sample.id, "answer": None if sample.error else sample.output.completion})
        for sample in log.samples or ()
    ]
    (FOLDER / "answers.jsonl").write_text("\n".join(lines) + "\n", "utf-8")

    run = memtrap.score_answers(asked, FOLDER / "answers.jsonl", model=model)
    print(memtrap.summarize(run, format="markdown")["text"])


if __name__ == "__main__":
    main(*sys.argv[1:])
