"""Splits text into words, in any script."""

import regex

# Thai, Lao, Burmese, Khmer, Chinese and Japanese have no spaces, so each letter counts as a word.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"
_LETTER = r"[\p{L}\p{N}_]"
_SPACED = rf"[{_LETTER}--[{_UNSPACED}]]"
# Python's own \w ends a word at a combining mark, such as a vowel sign of Hindi.
_WORD = regex.compile(rf"{_SPACED}[{_SPACED}\p{{M}}]*|{_LETTER}\p{{M}}*", regex.VERSION1)


def split_words(text: str) -> list[str]:
    """Runs of letters and digits, each with its combining marks."""
    return list(_WORD.findall(text))
