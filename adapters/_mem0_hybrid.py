"""Mem0's keyword search and entity linking, which it drops without a word when they cannot run."""

from __future__ import annotations

import contextlib
import logging
import os
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

from memtrap import InputError

_EXTRA = 'Install the extra from memtrap\'s folder: pip install ".[mem0-hybrid]"'
_IN_USE: ContextVar[tuple[Hybrid, list[str]] | None] = ContextVar("hybrid", default=None)
_version = cache(version)


@cache
def _is_installed(module: str) -> bool:
    return find_spec(module) is not None


def _switch(name: str, wanted: object, obstacle: str | None) -> bool:
    """On wherever it can run, as in Mem0, unless the user says otherwise."""
    if not isinstance(wanted, bool | None):
        raise ValueError(f"{name} must be true or false, not {wanted!r}")
    if wanted and obstacle:
        raise InputError(f"mem0 cannot run with {name}=true: {obstacle}.")
    return not obstacle if wanted is None else wanted


@cache
def _keyword_encoder() -> Any:
    """Qdrant/bm25 has no weights. Given NLTK's stop words, it has nothing to download."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from bm25s.stopwords import STOPWORDS_EN_PLUS
    from fastembed import SparseTextEmbedding

    with tempfile.TemporaryDirectory() as empty:
        return SparseTextEmbedding(
            "Qdrant/bm25", empty, specific_model_path=empty, stopwords=set(STOPWORDS_EN_PLUS)
        )


class _EntityFaults(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if (in_use := _IN_USE.get()) and "entity" in record.getMessage().lower():
            in_use[1].append(record.getMessage())


def _gated(load: Callable[[], Any], feature: str) -> Callable[[], Any]:
    def gated() -> Any:
        if (in_use := _IN_USE.get()) is None:
            return load()
        if not getattr(in_use[0], feature):
            return None
        if (pipeline := load()) is None:
            in_use[1].append("spaCy could not load en_core_web_sm; install both again")
        return pipeline

    return gated


@cache
def _hook_into_mem0() -> None:
    """Mem0 has no setting for spaCy, and downloads its model with pip if that is missing."""
    from mem0.utils import spacy_models

    spacy_models.get_nlp_full = _gated(spacy_models.get_nlp_full, "entity_linking")
    spacy_models.get_nlp_lemma = _gated(spacy_models.get_nlp_lemma, "lemmas")
    # Qdrant says this of each entity store in memory.
    warnings.filterwarnings("ignore", "Payload indexes have no effect")
    logger = logging.getLogger("mem0.memory.main")
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    logger.addHandler(_EntityFaults())


@dataclass(frozen=True)
class Hybrid:
    keyword_search: bool
    entity_linking: bool
    lemmas: bool

    @classmethod
    def chosen(cls, keywords: object, entities: object, store: str, extracts: bool) -> Hybrid:
        has_spacy = _is_installed("spacy") and _is_installed("en_core_web_sm")
        no_keywords = no_entities = None
        if store == "chroma":
            no_keywords = "Mem0 has none for Chroma. Use another vector_store"
        elif store == "qdrant" and not _is_installed("fastembed"):
            no_keywords = f"it needs fastembed. {_EXTRA}"
        if not extracts:
            no_entities = "Mem0 links only the facts that it extracts. Name a --memory-model"
        elif not has_spacy:
            no_entities = f"it needs spaCy. {_EXTRA}, then python -m spacy download en_core_web_sm"
        keywords = _switch("keyword_search", keywords, no_keywords)
        entities = _switch("entity_linking", entities, no_entities)
        return cls(keywords, entities, lemmas=keywords and has_spacy)

    def __str__(self) -> str:
        keywords = "lemmatized keywords" if self.lemmas else "keywords"
        entities = "entities" if self.entity_linking else "no entities"
        return f"{keywords if self.keyword_search else 'no keywords'}, {entities}"

    def versions(self) -> dict[str, str]:
        """Mem0 loads these late, so the manifest would not see them."""
        used = self.lemmas or self.entity_linking
        return {name: _version(name) for name in ("spacy", "en_core_web_sm") if used}

    def attach(self, store: Any) -> None:
        search = store.keyword_search

        def keyword_search(**request: Any) -> Any:
            found = search(**request) if self.keyword_search else []
            if found is None:
                raise RuntimeError("Mem0's keyword search failed; try keyword_search=false")
            return found

        store.keyword_search = keyword_search
        if hasattr(store, "_bm25_encoder"):
            store._bm25_encoder = self.keyword_search and _keyword_encoder()

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        """Around each call to Mem0. Other users of Mem0 in this process keep its defaults."""
        _hook_into_mem0()
        faults: list[str] = []
        token = _IN_USE.set((self, faults))
        try:
            yield
        finally:
            _IN_USE.reset(token)
        if faults:
            raise RuntimeError(faults[0])
