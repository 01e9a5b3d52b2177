import subprocess
import sys

import pytest

from support.backends import variant
from support.samples import REPOSITORY


@pytest.mark.slow
def test_backends_are_ranked_and_one_that_is_missing_or_fails_is_named_but_not_scored():
    broken = variant("def retrieve(self, query, k): raise OSError('no disk')")
    script = REPOSITORY / "benchmarks" / "ranking.py"
    words = ["--size", "2", "--backend", "none", "absent", "full", "window"]
    done = subprocess.run([sys.executable, script, *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    ranking, _, rest = done.stdout.partition("Not scored")
    assert "| 1 | `none` | 0.0%" in ranking and "| 1 | `window` | 0.0%" in ranking
    assert "|  | `full` | 100.0%" in ranking
    assert "`absent`" in rest and "absent" not in ranking

    done = subprocess.run([sys.executable, script, *words[:3], broken], capture_output=True)
    assert done.returncode == 1
    assert b"failed with status 3" in done.stdout and b"pair score" not in done.stdout
