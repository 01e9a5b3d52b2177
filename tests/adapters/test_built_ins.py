import ast
from datetime import datetime
from pathlib import Path

import pytest

import memtrap
from memtrap import Turn
from memtrap_adapters._units import units
from support.backends import benchmark, exported, retrieved, texts
from support.samples import REPOSITORY, sample, turns

SEARCHING = ["bm25", "chroma", "langgraph", "linked", "mem0"]
STORING = [*SEARCHING, "full", "window"]


def run_all(names, *samples, **options):
    """In this process, so that whatever a library shares is shared."""
    run = memtrap.retrieve(names, benchmark=benchmark(*samples), workers=0, **options)
    assert run.summary()["commonest_errors"] == {}
    return {name: [item["memories"] for item in exported(name)] for name in names}


@pytest.mark.model
def test_no_sample_sees_anothers_turns():
    words = ["quokka", "narwhal", "axolotl"]
    question = "Is my pet a quokka, a narwhal or an axolotl?"
    samples = [
        sample(n, context_history=turns(f"My pet is a {word}."), final_trigger=question)
        for n, word in enumerate(words)
    ]
    for name, found in run_all(STORING, *samples).items():
        assert list(map(texts, found)) == [[f"My pet is a {word}."] for word in words], name


@pytest.mark.model
def test_mem0_uses_one_qdrant_for_histories_in_turn_and_leaves_it_empty(monkeypatch):
    monkeypatch.setattr("memtrap_adapters._mem0_parts._IDLE_CLIENTS", idle := [])
    found = run_all(["mem0"], *map(sample, range(4)), backend_concurrency=1)["mem0"]
    assert all(found) and len(found) == 4
    assert [client.get_collections().collections for client in idle] == [[]]


@pytest.mark.model
def test_the_end_of_a_long_turn_is_searched_and_the_turn_comes_back_once():
    long = (
        "The committee discussed the budget at length. " * 120 + "My parrot is called Kiwi. " * 30
    )
    history = turns(long, "Birds need a large cage.", "I like soup.")
    asked = sample(1, context_history=history, final_trigger="What is my parrot called?")
    for name, (found,) in run_all(SEARCHING, asked, top_k=3).items():
        assert found[0]["text"] == long, name
        assert texts(found).count(long) == 1, name


@pytest.mark.model
def test_unit_exchange_pairs_a_question_with_its_reply():
    options = {f"{name}.unit": "exchange" for name in STORING}
    for name, (found,) in run_all(STORING, sample(1), option=options).items():
        pair = ("The gauge on tank 1 always reads 13.\nNoted.", [0, 1])
        assert pair in [(memory["text"], memory["sources"]) for memory in found], name


def test_an_exchange_spans_neither_two_days_nor_an_empty_turn():
    monday, friday = datetime(2019, 3, 11), datetime(2019, 3, 15)
    history = [
        Turn("user", "Bye.", 0, monday),
        Turn("assistant", "Hello again.", 1, friday),
        Turn("user", "Hi.", 2, friday),
        Turn("user", "", 3, friday),
        Turn("assistant", "Yes?", 4, friday),
    ]
    assert [memory.sources for memory in units(history, "exchange")] == [[0], [1], [2], [4]]


@pytest.mark.model
def test_old_dates_are_rendered_by_every_backend():
    history = [turn | {"time": "2019-03-14T09:30:00"} for turn in sample(1)["context_history"]]
    for name in run_all(STORING, sample(1, context_history=history)):
        notes = exported(name)[0]["retrieved_memory"].splitlines()
        assert notes, name
        assert all(note.startswith("- (2019-03-14) ") for note in notes), name


@pytest.mark.parametrize(
    ("name", "sources"), [("window", [[3], [2]]), ("full", [[0], [1], [2], [3]]), ("none", [])]
)
def test_the_controls_ignore_the_question(name, sources):
    assert [m["sources"] for m in retrieved(name, top_k=2, workers=0)[0]] == sources


@pytest.mark.model
def test_langgraph_ranks_as_chroma_does_also_with_repeated_turns():
    history = turns("Noted.", "The tank is full.", "Noted.", "A gauge broke.", "I like soup.")
    found = run_all(["chroma", "langgraph"], sample(1, context_history=history))
    assert [m["sources"] for m in found["langgraph"][0]] == [
        m["sources"] for m in found["chroma"][0]
    ]


@pytest.mark.model
def test_langgraph_takes_the_users_store_and_leaves_it_empty(monkeypatch):
    Path("my_stores.py").write_text(
        "from langgraph.store.memory import InMemoryStore\n"
        "made = []\n"
        "def make(index): made.append(InMemoryStore(index=index)); return made[-1]\n"
        "def unindexed(index): return InMemoryStore()\n"
    )
    monkeypatch.syspath_prepend(Path.cwd())
    assert retrieved("langgraph", option={"store": "my_stores:make"}, workers=0)[0]
    import my_stores

    assert [store.search(("memtrap",)) for store in my_stores.made] == [[], []]
    options = {"benchmark": benchmark(), "option": {"store": "my_stores:unindexed"}, "workers": 0}
    (error,) = memtrap.retrieve("langgraph", **options).summary()["commonest_errors"]
    assert "did not search by meaning" in error


def test_adapters_import_only_the_public_api():
    for path in (REPOSITORY / "adapters").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                assert not any(alias.name.startswith("memtrap.") for alias in node.names), path
            elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("memtrap"):
                assert node.module == "memtrap", path
                assert {alias.name for alias in node.names} <= set(memtrap.__all__), path


def test_list_describes_every_built_in(cli):
    listed = {entry["name"]: entry for entry in cli("adapters list --json").json}
    assert {*STORING, "none", "http"} <= set(listed)
    assert not any("does not import" in entry["about"] for entry in listed.values())
    assert listed["http"]["options"] == ["url", "token_env", "timeout", "retries"]
