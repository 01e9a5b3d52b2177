"""memtrap's local model against transformers' `generate`, one prompt at a time, both in fp32.

Usage: python benchmarks/local_model.py [SAMPLES_A_DATASET]

The prompts are of the traps and controls. memtrap's time is its whole run, retrieval and loading
included; the baseline's is generation alone.
"""

import sys
import tempfile
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import memtrap
from memtrap.judging.checks import apply_checks
from memtrap.runs.records import Answer, Verdict
from memtrap.runs.store import Store

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
MAX_TOKENS = 48


def main(limit: str = "4") -> None:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        run = memtrap.run(
            "chroma",
            dataset="all",
            skill=True,
            brief=True,
            test_limit=int(limit),
            target_models=f"local:{MODEL}",
            target_max_tokens=MAX_TOKENS,
            no_cache=True,
            output_dir=folder,
        )
        ours = time.perf_counter() - start
        store = Store(run.path)
        samples = {s.id: s for history in store.histories() for s in history.samples}
        answers = list(store.latest(Answer))
        verdicts = {verdict.key: verdict.correct for verdict in store.latest(Verdict)}

    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    texts_changed = verdicts_changed = 0
    start = time.perf_counter()
    for answer in answers:
        inputs = tokenizer.apply_chat_template(
            answer.messages, add_generation_prompt=True, return_tensors="pt"
        )
        tokens = model.generate(**inputs, max_new_tokens=MAX_TOKENS, do_sample=False)
        text = tokenizer.decode(tokens[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        sample = samples[answer.sample]
        texts_changed += text != answer.text
        verdicts_changed += (
            apply_checks(sample.checks, text, sample.final_trigger, sample).passed
            != verdicts[answer.key]
        )
    baseline = time.perf_counter() - start
    print(f"{len(answers)} prompts: baseline {baseline:.1f} s, memtrap {ours:.1f} s")
    print(f"{baseline / ours:.1f}x; {texts_changed} answers and {verdicts_changed} verdicts differ")


if __name__ == "__main__":
    main(*sys.argv[1:])
