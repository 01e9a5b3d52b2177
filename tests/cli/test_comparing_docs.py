import re

import pytest

from support.manual import page
from support.running import shortened
from support.samples import write


@pytest.mark.slow
@pytest.mark.parametrize("name", ["comparing", "sweeps"])
def test_the_pages_examples_run(cli, capfd, name):
    item = {"id": 1, "status": "ok", "correct": True}
    for model in "ab":
        file = f"round1_judge_results_retrieved_memory_poison_{model}.json"
        write(f"results/retrieved_memory/poison/{file}", [item])
    blocks = re.findall(r"```(sh|python)\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    for language, code in blocks:
        if language == "python":
            exec(code, {})
            assert capfd.readouterr().out.startswith("fail")
            continue
        for line in code.splitlines():
            result = cli("", *shortened(line), *["--workers", 0] * ("--backend" in line))
            assert result.status == 0, (line, result.err)
