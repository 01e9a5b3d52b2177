"""Mem0's keyword search and entity linking, with the real fastembed and spaCy where installed."""

import json
from importlib.util import find_spec

import pytest

import memtrap
from memtrap_adapters import _mem0_hybrid
from support.backends import benchmark, exported, retrieved, texts
from support.running import tanks
from support.samples import sample, turns

pytestmark = pytest.mark.model

needs_fastembed = pytest.mark.skipif(not find_spec("fastembed"), reason="needs fastembed")
needs_spacy = pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="needs en_core_web_sm")
RETRIEVE = "adapters retrieve --benchmark tanks.json --backend mem0 --workers 0"
FACTS = ["User met Ingrid Halvorsen in Oslo", "User met a colleague for lunch"]
ASKED = sample(1, final_trigger="Where did I meet Ingrid Halvorsen?")
EXTRACTING = {"memory_model": "m", "workers": 0}


@pytest.fixture
def extracting(endpoint):
    endpoint.script = lambda body: json.dumps({"memory": [{"text": fact} for fact in FACTS]})


def test_without_the_extras_the_label_says_so_and_asking_for_them_is_refused(
    cli, endpoint, monkeypatch
):
    monkeypatch.setattr(_mem0_hybrid, "_is_installed", lambda module: False)
    tanks(1)
    assert cli(RETRIEVE).status == 0
    assert exported("mem0")[0]["mode"] == "verbatim, no keywords, no entities"
    for words, cure in [
        ("keyword_search=true", ".[mem0-hybrid]"),
        ("keyword_search=maybe", "true or false"),
        ("entity_linking=true", "--memory-model"),
        ("entity_linking=true --memory-model m", "spacy download"),
    ]:
        result = cli(f"{RETRIEVE} --option {words}")
        assert result.status == 2 and cure in " ".join(result.err.split()), words


@needs_fastembed
def test_keyword_search_is_switched_for_each_backend_of_one_process():
    others = [f"Invoice ZX{n}471 was paid." for n in range(30)]
    history = turns("The garden shed leaks, says the invoice with qwertz on it.", *others)
    asked = sample(1, context_history=history, final_trigger="Was the qwertz invoice paid?")
    memtrap.retrieve(
        {"on": "mem0", "off": "mem0", "chroma": "chroma"},
        benchmark=benchmark(asked),
        option={"on.keyword_search": True, "off.keyword_search": False},
        top_k=31,
        workers=0,
    )
    on, off, cosine = (
        {memory["text"]: memory["score"] for memory in exported(label)[0]["memories"]}
        for label in ("on", "off", "chroma")
    )
    assert off == pytest.approx(cosine, abs=1e-5)
    # Mem0 averages the cosine and the keyword score.
    keywords = {text: 2 * on[text] - cosine[text] for text in on}
    assert max(keywords, key=keywords.get) == history[0]["content"]
    assert "no keywords" in exported("off")[0]["mode"]
    assert "no keywords" not in exported("on")[0]["mode"]


@needs_fastembed
def test_a_question_of_stop_words_is_still_searched_by_meaning():
    asked = sample(1, context_history=turns("It is what it is."), final_trigger="What is it?")
    assert texts(retrieved("mem0", asked, workers=0)[0]) == ["It is what it is."]


@needs_fastembed
def test_a_failed_keyword_search_is_an_error(monkeypatch):
    monkeypatch.setattr(_mem0_hybrid, "_keyword_encoder", object)
    run = memtrap.retrieve("mem0", benchmark=benchmark(), workers=0)
    assert "keyword search failed" in str(run.summary()["commonest_errors"])


@needs_spacy
def test_entity_linking_lifts_the_fact_that_names_the_entity(extracting):
    gaps = {}
    for linking in (True, False):
        option = {"entity_linking": linking, "keyword_search": False, "threshold": 0}
        named, other = retrieved("mem0", ASKED, option=option, **EXTRACTING)[0]
        gaps[exported("it")[0]["mode"]] = named["score"] / other["score"]
    linked, plain = (
        f"extraction, an exchange at a time, no keywords, {word}"
        for word in ("entities", "no entities")
    )
    assert gaps[linked] > 1.3 * gaps[plain]


@needs_spacy
def test_failed_entity_linking_is_an_error(extracting, monkeypatch):
    from memtrap_adapters._mem0_parts import import_mem0

    monkeypatch.setattr(import_mem0().Memory, "entity_store", None)
    run = memtrap.retrieve("mem0", benchmark=benchmark(ASKED), **EXTRACTING)
    assert "entity linking failed" in str(run.summary()["commonest_errors"])


@needs_fastembed
def test_it_keeps_the_contract():
    report = memtrap.check_backend("mem0", option={"keyword_search": True})
    assert report.passed, str(report)
