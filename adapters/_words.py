"""Finds the words of a text, in any script that has spaces."""

import regex

# Python's own \w ends a word at a combining mark, such as a vowel sign of Hindi.
_WORD = regex.compile(r"[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*")


def words_of(text: str, shortest: int) -> list[str]:
    return [word for word in _WORD.findall(text) if len(word) >= shortest]
