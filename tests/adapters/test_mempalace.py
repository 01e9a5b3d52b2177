"""The real mempalace, where it is installed."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import memtrap
from support.backends import benchmark, retrieved, texts
from support.samples import sample, turns

pytestmark = [
    pytest.mark.model,
    pytest.mark.skipif(not find_spec("mempalace"), reason="needs mempalace"),
]
HISTORY = turns(
    "I like soup, and most of all with leeks.",
    "Leek soup is a fine choice.",
    "My parrot is called Kiwi.",
    "Parrots live long. " * 60,
    "Ok.",
    "Good.",
    "The cage of the parrot needs a new door.",
    "A pet shop will have one.",
)
ASKED = sample(1, context_history=HISTORY, final_trigger="What is my parrot called?")
MINED = """
import json, os, subprocess, sys
from pathlib import Path
from memtrap import Context

SCRIPT = '''
import json, sys
from mempalace.convo_miner import mine_convos
from mempalace.searcher import search_memories
mine_convos("chats", "palace")
print(json.dumps(search_memories(sys.argv[1], "palace", n_results=int(sys.argv[2]))["results"]))
'''

class Mined:
    def __init__(self, context):
        self.endpoint = context.endpoint

    def ingest(self, turns):
        Path("chats").mkdir()
        messages = [{"role": turn.role, "content": turn.content} for turn in turns]
        Path("chats/chat.json").write_text(json.dumps(messages))

    def retrieve(self, query, k):
        variables = {
            "HOME": os.path.abspath("home"),
            "MEMPALACE_EMBEDDING_MODEL": "openai-compat",
            "MEMPALACE_EMBEDDING_API_URL": self.endpoint.base_url,
            "MEMPALACE_EMBEDDING_API_KEY": self.endpoint.api_key,
            "MEMPALACE_EMBEDDING_API_MODEL": self.endpoint.embedding_model,
        }
        said = subprocess.check_output([sys.executable, "-c", SCRIPT, query, str(k)], env=variables)
        return [hit["text"] for hit in json.loads(said.splitlines()[-1])]
"""


def test_it_passes_the_check():
    report = memtrap.check_backend("mempalace", strict=True)
    assert report.passed, str(report)
    assert ("stored", "pass") in [(finding.check, finding.status) for finding in report.findings]


@pytest.mark.skipif(sys.platform == "win32", reason="moves the home folder with HOME")
def test_it_finds_what_mempalaces_own_miner_and_search_find():
    Path("mined.py").write_text(MINED)
    ours, theirs = (retrieved(name, ASKED, top_k=3)[0] for name in ("mempalace", "mined.py:Mined"))
    assert len(ours) == 3 and texts(ours) == texts(theirs)


def test_the_users_home_and_settings_are_left_alone_and_no_folder_remains(monkeypatch, tmp_path):
    from huggingface_hub import constants

    monkeypatch.setenv("HF_HOME", constants.HF_HOME)
    for name in ("HOME", "TMPDIR"):
        (tmp_path / name).mkdir()
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("MEMPALACE_BACKEND", "one that does not exist")
    assert retrieved("mempalace", ASKED, workers=1)[0]
    assert not list(tmp_path.glob("HOME/*")) + list(tmp_path.glob("TMPDIR/*mempalace*"))


def test_a_failed_search_is_an_error(monkeypatch):
    monkeypatch.setattr("mempalace.searcher.search_memories", lambda *_, **__: {"error": "broken"})
    run = memtrap.retrieve("mempalace", benchmark=benchmark(ASKED), workers=0)
    assert "search failed: broken" in str(run.summary()["commonest_errors"])
