"""Models in the shapes that sentence-transformers saves, against that library's own vectors."""

import hashlib
from contextlib import nullcontext

import numpy as np
import pytest

from memtrap import InputError
from memtrap.base import hub
from memtrap.base.cache import Cache
from memtrap.embedding import DEFAULT_EMBEDDER, encoders
from memtrap.embedding.embedder import Embedders
from support.running import tanks

pytestmark = pytest.mark.model

E5 = "intfloat/e5-small-v2"
TEXTS = ["The cat sat.", "Ça va? 你好", "a long one " * 30]


def loaded(name=None, **settings):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(name, device="cpu", **settings)


def static(dimensions=8, cut_at=None):
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(hub.fetch(DEFAULT_EMBEDDER, "tokenizer.json")))
    tokenizer.enable_truncation(cut_at) if cut_at else tokenizer.no_truncation()
    return StaticEmbedding(tokenizer, embedding_dim=dimensions)


def routed(**routes):
    from sentence_transformers.sentence_transformer.modules import Router

    return loaded(modules=[Router(routes)])


def saved(model, folder):
    model.save(str(folder), create_model_card=False)
    return Embedders(Cache(None))[str(folder)]


def assert_embeds(embedder, model, query="", document=""):
    for is_query, task, prompt in [(True, "query", query), (False, "document", document)]:
        expected = model.encode([prompt + text for text in TEXTS], prompt="", task=task)
        expected /= np.linalg.norm(expected, axis=1, keepdims=True)
        np.testing.assert_allclose(embedder.embed(TEXTS, query=is_query), expected, atol=1e-5)


def test_a_static_model_gives_its_own_vectors(tmp_path):
    model = loaded(modules=[static()])
    assert_embeds(saved(model, tmp_path / "phase5-model"), model)


def test_a_static_model_that_truncates_loses_no_text(tmp_path):
    text = "word " * 200
    (pieces,) = saved(loaded(modules=[static(cut_at=64)]), tmp_path / "m").split([text])
    assert "".join(pieces) == text and max(len(piece.split()) for piece in pieces) <= 64


def test_queries_and_documents_take_their_own_routes(tmp_path):
    model = routed(query=[static(384)], document=list(loaded(DEFAULT_EMBEDDER)))
    assert_embeds(saved(model, tmp_path / "m"), model)


def test_each_route_has_its_own_token_limit(tmp_path):
    embedder = saved(routed(query=[static(cut_at=32)], document=[static()]), tmp_path / "m")
    assert embedder.split([TEXTS[2]]) == [[TEXTS[2]]]
    one, other = embedder.embed([TEXTS[2], TEXTS[2] + "penguins"], query=True)
    assert one @ other < 0.99999


@pytest.mark.parametrize(
    ("settings", "query", "document"),
    [
        ({"prompts": {"query": "ask: ", "corpus": "text: "}}, "ask: ", "text: "),
        ({"prompts": {"query": "ask: "}}, "ask: ", ""),
        ({"prompts": {"any": "text: "}, "default_prompt_name": "any"}, "text: ", "text: "),
    ],
)
def test_a_models_own_prompts_are_used(tmp_path, settings, query, document):
    model = loaded(modules=[static()], **settings)
    assert_embeds(saved(model, tmp_path / "e5-mine"), model, query, document)


def test_e5_gets_its_prefixes_in_a_folder_of_any_name(tmp_path):
    model = loaded(E5)
    model.save(str(tmp_path / "mine"))
    for folder in (tmp_path / "mine", hub.fetch(E5, "config.json").parent):
        assert_embeds(Embedders(Cache(None))[str(folder)], model, "query: ", "passage: ")


@pytest.mark.parametrize(
    ("folder", "make", "cause"),
    [
        ("m", lambda: routed(short=[static()], long=[static()]), "No route found"),
        ("m", lambda: routed(query=[static(4)], document=[static(8)]), "one size"),
        ("m", lambda: loaded(modules=[static()], prompts={"s2p": "a: "}), "needs a prompt"),
        ("e5-large-instruct", lambda: loaded(modules=[static()]), "needs a prompt"),
    ],
)
def test_a_model_whose_use_is_unclear_is_refused_before_the_run(cli, folder, make, cause):
    tanks(1)
    make().save(f"models/{folder}", create_model_card=False)
    words = "adapters retrieve --benchmark tanks.json --backend chroma --workers 0"
    result = cli(f"{words} --option embedder=models/{folder}")
    assert result.status == 2
    assert cause in " ".join(result.err.split())


def test_a_hub_model_needs_no_config_json(monkeypatch, tmp_path):
    def fetch(repository, file):
        if file != "modules.json":
            raise InputError("no such file")
        return tmp_path / "abc123" / file

    monkeypatch.setattr(hub, "fetch", fetch)
    assert encoders.identity("someone/static") == "someone/static@abc123"


def test_a_model_saved_in_half_precision_runs_in_full(tmp_path):
    model = loaded(DEFAULT_EMBEDDER).bfloat16()
    assert_embeds(saved(model, tmp_path / "m"), model.float())


@pytest.mark.parametrize(("dtype", "served"), [("float32", True), ("bfloat16", False)])
def test_vectors_of_32c0dd7_are_served_unless_made_in_half_precision(tmp_path, dtype, served):
    (tmp_path / "m").mkdir()
    (tmp_path / "m" / "config.json").write_text(f'{{"dtype": "{dtype}"}}')
    cache = Cache(None)
    embedder = Embedders(cache)[str(tmp_path / "m")]
    key = hashlib.sha256(f"{embedder.identity}\0routed\0False\0text".encode()).hexdigest()[:32]
    cache.put({key: np.float32([1, 0]).tobytes()})
    # The folder has no weights, so only the cache can answer.
    with nullcontext() if served else pytest.raises(InputError):
        assert embedder.embed(["text"]).tolist() == [[1, 0]]
