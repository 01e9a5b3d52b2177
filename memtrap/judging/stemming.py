"""Porter's stemmer as NLTK has it, which LoCoMo's own F1 uses."""

from functools import cache, lru_cache
from typing import Any


@cache
def _stemmer() -> Any:
    from nltk.stem import PorterStemmer

    return PorterStemmer()


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return str(_stemmer().stem(word))
