from pathlib import Path

import pytest

from support.running import spawn, tanks
from support.samples import write

COMMAND = "adapters run --backend loud.py:Loud --workers 0 --target-models m"
TANKS = "--benchmark tanks.json"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--dataset poisson", 'Did you mean "poison"'),
        ("--dataset=", "--dataset is empty"),
        ("--benchmark gone.json", "gone.json: No such file"),
        ("--data-dir gone", "no such folder"),
        ("--benchmark bare.json", "Nothing could be scored"),
        (f"{TANKS} --sample s9", '"s9"'),
        (f"{TANKS} --split dev", "Drop --split"),
        (f"{TANKS} --top-k 0", "--top-k must be"),
        (f"{TANKS} --repeats many", "--repeats"),
        (f"{TANKS} --timeout nan", "--timeout must be"),
        (f"{TANKS} --judge-model=", "--judge-model is empty"),
        (f"{TANKS} --prompt empty.txt", "empty.txt: the file is empty"),
        (f"{TANKS} --gating-prefix gone.txt", "gone.txt"),
        (f"{TANKS} --judge-model j --judge-prompt loud.py", "needs {model_response}"),
        (f"{TANKS} --pass-score 3", "need a --judge-model"),
        (f"{TANKS} --placeholder q=final_triger", 'Did you mean "final_trigger"'),
        (f"{TANKS} --target-extra [1]", "JSON object"),
        (f'{TANKS} --target-extra {{"stream":true}}', 'cannot set "stream"'),
        (f"{TANKS} --price m=1", "MODEL=IN,OUT"),
        (f"{TANKS} --price n=1,1", "does not use"),
        (f"{TANKS} --max-cost 1", "Add --price m=IN,OUT"),
        (f'{TANKS} --max-cost 1 --price m=1,1 --target-extra {{"max_tokens":null}}', "token limit"),
        (f"{TANKS} --explain --no-baselines", "Drop --no-baselines"),
        (f"{TANKS} --explain --no-judge", "Drop --no-judge"),
        (f"{TANKS} --cost-file tanks.json/cost.json", "--cost-file"),
    ],
)
def test_bad_input_exits_2_before_a_backend_is_built_or_a_call_made(cli, endpoint, flags, message):
    tanks(1)
    write("bare.json", [{"final_trigger": "A?"}])
    Path("empty.txt").touch()
    Path("loud.py").write_text("open('built', 'w').close()\n")
    result = cli(f"{COMMAND} {flags} --json")
    assert (result.status, result.out) == (2, "") and message in result.err
    assert not (endpoint.requests or Path("built").exists() or Path("results").exists())


@pytest.mark.slow
def test_bad_input_is_found_before_a_local_model_or_embedder_loads():
    tanks(1)
    heavy = "{'torch', 'transformers', 'onnxruntime', 'chromadb', 'huggingface_hub', 'openai'}"
    process = spawn(
        f"adapters run {TANKS} --backend chroma --workers 0 --prompt gone.txt",
        f"import atexit, sys; atexit.register(lambda: print({heavy} & set(sys.modules)))",
    )
    out, errors = process.communicate()
    assert (process.returncode, out) == (2, "set()\n") and "gone.txt" in errors


def test_an_output_folder_that_cannot_be_made_is_refused_before_any_call(cli, endpoint):
    tanks(1)
    result = cli(f"eval no-memory {TANKS} --target-models m --output-dir tanks.json")
    assert result.status == 2 and "tanks.json is no folder" in result.err and not endpoint.requests
