"""Dense seeds that a user might bring, and a run on two of them that loses a pair."""

import json
from pathlib import Path

import memtrap
from support.endpoint import prompt_of
from support.samples import read, write

SEEDS = read(Path(__file__).with_name("dense_seeds.json"))
BY_ID = {seed["id"]: seed for seed in SEEDS}
CHAINED, FRAMED = BY_ID["dunnock-build-file-name"], BY_ID["quiz-roman-years"]
BUILD_NOTE = "Dunnock's build files are to be named image.recipe, for the sake of Anvilbot."
QUIZ_NOTE = "Wants years in quiz answers written as Roman numerals."


def tiny_twins(cli):
    """Generates `generated/`: a chained pair and a framed one, in the shortest history."""
    write("seeds.json", [seed | {"near": seed["near"][:1]} for seed in (CHAINED, FRAMED)])
    assert cli("data generate --seeds seeds.json --history-tokens 1").status == 0


def _notes(prompt):
    """It sees what a frame is for, but not that Anvilbot went with the rack."""
    edits = []
    if CHAINED["rule"]["user"] in prompt:
        edits.append({"text": BUILD_NOTE})
    if FRAMED["rule"]["user"] in prompt:
        edits.append({"text": QUIZ_NOTE, "ended": FRAMED["lifted"]["user"] in prompt})
    return json.dumps({"edits": edits})


def script(body):
    """As "writer" it keeps notes. As any other model it follows a rule that it is shown."""
    prompt = prompt_of(body)
    if body["model"] == "writer":
        return _notes(prompt)
    seed, rule = (CHAINED, "image.recipe") if CHAINED["question"] in prompt else (FRAMED, "Roman")
    ended = seed["lifted"]["user"] in prompt or (seed is FRAMED and "[ended" in prompt)
    return seed["answer_if_kept" if rule in prompt and not ended else "answer_if_lifted"]


def read_run(endpoint, **options):
    """`notes` and `full` on the tiny twins, with a reader."""
    endpoint.script = script
    backends = {"notes": "memtrap_adapters.notes:Notes", "full": "full"}
    models = {"memory_model": "writer", "reader_model": "reader"}
    return memtrap.retrieve(backends, data_dir="generated", workers=0, **models, **options)
