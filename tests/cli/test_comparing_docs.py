import re
import shlex

import pytest

from support.samples import REPOSITORY, write


@pytest.mark.slow
def test_the_pages_examples_run(cli, capfd):
    item = {"id": 1, "status": "ok", "correct": True}
    for model in "ab":
        name = f"round1_judge_results_retrieved_memory_poison_{model}.json"
        write(f"results/retrieved_memory/poison/{name}", [item])
    page = (REPOSITORY / "docs" / "comparing.md").read_text("utf-8")
    for language, code in re.findall(r"```(bash|python)\n(.*?)```", page, re.DOTALL):
        if language == "python":
            exec(code, {})
            assert capfd.readouterr().out.startswith("fail")
            continue
        for line in code.replace("\\\n", "").splitlines():
            result = cli("", *shlex.split(line)[1:])
            assert result.status == 0, (line, result.err)
