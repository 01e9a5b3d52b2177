"""Any sentence-transformers model, with the prompts and routes that it was trained with."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memtrap.base import gpu, hub
from memtrap.base.errors import InputError, describe
from memtrap.base.notices import notice
from memtrap.base.text import shorten

_LONGEST_TEXT = 32768
_E5 = re.compile(r"(?<![a-z0-9])m?e5(?![a-z0-9])", re.IGNORECASE)
# Where a model's own files name it, or the model that it was tuned from.
_ORIGIN = re.compile(
    r'^\s*(?:"_?name_or_path":|base_model:\s*-?|model-index:\s*- name:|# )\s*"?([^"\n]+)',
    re.MULTILINE,
)


def _names(name: str) -> list[str]:
    """A copy in a folder may be called anything, so its files are asked too."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return [folder.name]
    folder = folder.resolve()
    names = [folder.parents[1].name if folder.parent.name == "snapshots" else folder.name]
    for file in (folder / "config.json", folder / "tokenizer_config.json", folder / "README.md"):
        if file.is_file():
            text = file.read_text("utf-8", errors="replace").partition("```")[0]
            names += [origin.rstrip("/").rpartition("/")[2] for origin in _ORIGIN.findall(text)]
    return names


def _prompts(name: str, model: Any) -> tuple[str, str]:
    """For queries and for documents."""
    prompts = {key: text for key, text in model.prompts.items() if text}
    query = prompts.get("query", "")
    document = next((prompts[k] for k in ("document", "passage", "corpus") if k in prompts), "")
    if query or document:
        return query, document
    if default := prompts.get(model.default_prompt_name):
        return default, default
    e5 = " ".join(filter(_E5.search, _names(name))).lower()
    if prompts or "instruct" in e5:
        raise InputError(
            f'The embedder "{name}" needs a prompt, and does not say which is for queries. Save '
            'a copy with SentenceTransformer(ID, prompts={"query": ..., "document": ...})'
            ".save(FOLDER), and name that folder."
        )
    # A static model that was distilled from E5 never saw them.
    if not e5 or type(model[0]).__name__ == "StaticEmbedding":
        return "", ""
    # E5 was trained with these, but its configuration does not say so.
    notice(f'{name} is taken for an E5 model, and gets the prefixes "query: " and "passage: ".')
    return "query: ", "passage: "


class _Route:
    def __init__(self, model: Any, task: str, prompt: str) -> None:
        from tokenizers import Tokenizer

        self.prompt, module = prompt, model[0]
        while hasattr(module, "sub_modules"):
            module = module.sub_modules[module._resolve_route(task=task, modality="text")][0]
        # A static model has the bare tokenizer that a transformer wraps.
        static = isinstance(module.tokenizer, Tokenizer)
        tokenizer = module.tokenizer if static else module.tokenizer.backend_tokenizer
        if static:
            length, special = (tokenizer.truncation or {}).get("max_length", _LONGEST_TEXT), 0
        else:
            length = getattr(module, f"{task}_length", None) or module.max_seq_length or 512
            special = max(2, tokenizer.num_special_tokens_to_add(False))
        self._tokenizer = Tokenizer.from_str(tokenizer.to_str())
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self.limit = int(min(length, _LONGEST_TEXT)) - special - len(self.token_starts(prompt))

    def token_starts(self, text: str) -> list[int]:
        return [a for a, _ in self._tokenizer.encode(text, add_special_tokens=False).offsets]


class SentenceTransformerEncoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        logging.set_verbosity_error()
        self._name = name
        try:
            # In half precision, a vector would depend on its device and its batch.
            self._model: Any = SentenceTransformer(
                os.path.expanduser(name), model_kwargs={"dtype": "float32"}
            )
        except Exception as error:
            raise hub.unloadable(name, error) from None
        query, document = _prompts(name, self._model)
        try:
            self._query = _Route(self._model, "query", query)
            self._document = _Route(self._model, "document", document)
            # Both routes must work, and end in one space.
            self.encode(["a query"], query=True) @ self.encode(["a text"], query=False).T
        except gpu.GpuFull:
            raise
        except Exception as error:
            raise InputError(
                f'The embedder "{name}" cannot embed both queries and documents '
                f"({shorten(describe(error))}). It needs a fast tokenizer, and any routes must "
                'be named "query" and "document" and give vectors of one size.'
            ) from None

    def route(self, query: bool) -> _Route:
        return self._query if query else self._document

    def encode(self, texts: Sequence[str], query: bool) -> NDArray[np.float32]:
        encode = self._model.encode_query if query else self._model.encode_document
        with gpu.computing(self._name):
            vectors = encode(list(texts), prompt=self.route(query).prompt, show_progress_bar=False)
        return np.asarray(vectors, np.float32)
