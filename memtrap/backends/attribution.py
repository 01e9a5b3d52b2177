"""Decides which turns a memory holds. A backend's `sources` count only if its text bears them out.

benchmarks/rewriting.py measures how well the estimates for reworded text agree with the truth.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from memtrap.backends.contract import Embedder, Memory
from memtrap.backends.copies import Index, Run, flat, index_of, letters, stems, unescaped, words
from memtrap.samples.turn import Turn

if TYPE_CHECKING:
    from memtrap.embedding.encoders import Vectors

# The letters that a backend may add to verbatim turns: a label for each, and a heading.
_LABEL_LETTERS, _HEADING_LETTERS = 16, 30
# Of a turn, a copy must hold half, whole sentences that make a third, or this many letters.
_ENOUGH_LETTERS = 130
# Text that is copied this far is judged as a copy, so that a scrap cannot pass for a rewording.
_MOSTLY_COPIED = 0.75
# Two cosines and a share, tuned on dev.
_LEAST_IF_NEAREST, _LEAST_IF_NEAR, _LEAST_RARE_SHARE = 0.4, 0.35, 0.4
_STATEMENT_WORDS = range(3, 41)
_SENTENCE_END = re.compile(r"(?<=[.!?;])[\"')\]]*\s+|\n|(?<=[\u3002\uff01\uff1f])")
_CLAUSE_END = re.compile(r"[,:]\s+|\s(?:and|but|while|then)\s")
# Dates and speakers in words, as in "On Friday 14 March 2025 the user said:".
_LABEL = re.compile(
    r"\b(?:(?:on|the) )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april"
    r"|may|june|july|august|september|october|november|december|user|assistant|said)\b"
)


@dataclass(frozen=True)
class Traced:
    sources: list[int]
    # Some of its text was matched to turns by similarity.
    estimated: bool = False
    # It names turns that it does not hold: any if it is a copy, or most if that is an estimate.
    false_sources: bool = False


def _own_words(text: str, runs: Iterable[Run]) -> list[str]:
    copied = {at for run in runs for at in run.in_text}
    own = (w for at, w in enumerate(words(text)) if at not in copied and w.isalpha())
    return _LABEL.sub("", " ".join(own)).split()


def _is_verbatim(text: str, runs: Sequence[Run]) -> bool:
    labels = _HEADING_LETTERS + _LABEL_LETTERS * len({run.in_text for run in runs})
    own = letters(_own_words(text, runs))
    # Chance phrases in reworded text are short, and must not pass for labelled turns.
    return bool(runs) and own <= min(labels, _HEADING_LETTERS + letters(words(text)) // 3)


def verbatim_sources(text: str, turns: Sequence[Turn]) -> list[int]:
    """The turns that `text` is, is a piece of, or holds; none if it also says much of its own."""
    index = index_of(tuple(turns))
    if same := index.same(text):
        return list(same)
    runs = list(index.runs(text))
    return sorted({run.turn for run in runs}) if _is_verbatim(text, runs) else []


def with_verbatim_sources(memories: Sequence[Memory], turns: Sequence[Turn]) -> list[Memory]:
    """Fill in `sources` where the text shows them, and `time` from the latest source."""
    filled = []
    for memory in memories:
        sources = memory.sources or verbatim_sources(memory.text, turns) or None
        time = memory.time or (turns[max(sources)].time if sources else None)
        filled.append(replace(memory, sources=sources, time=time))
    return filled


def _is_enough(turn: Turn, own: list[str], copied: Collection[int]) -> bool:
    size = letters([own[at] for at in copied])
    if size >= min(letters(own) / 2, _ENOUGH_LETTERS):
        return True
    whole = start = 0
    for sentence in map(words, _SENTENCE_END.split(turn.content)):
        whole += letters(sentence) * all(start + at in copied for at in range(len(sentence)))
        start += len(sentence)
    return whole >= letters(own) / 3


def _statements(text: str, index: Index) -> Iterator[str]:
    """The sentences of `text` that are its own, a long one in pieces."""
    lines = [line for line in text.splitlines() if line.strip()]
    # A line that ends in a colon heads a list, and is no memory itself.
    facts = [line for line in lines if not line.rstrip().endswith(":")] or lines
    for sentence in _SENTENCE_END.split("\n".join(facts)):
        parts = sentence.split()
        count = -(-len(parts) // _STATEMENT_WORDS[-1])
        for n in range(count):
            piece = " ".join(parts[n * len(parts) // count : (n + 1) * len(parts) // count])
            size, own = len(words(piece)), _own_words(piece, index.runs(piece))
            copied = len(own) <= (1 - _MOSTLY_COPIED) * size or index.quotes(piece)
            if size >= _STATEMENT_WORDS[0] and not copied:
                yield piece


def _reworded_turns(
    statements: list[str], turn_vectors: "Vectors", index: Index, embedder: Embedder
) -> set[int]:
    """Each statement's and clause's nearest turn, and the near ones whose rare words are there too.

    What the backend claims plays no part, so claiming more wins nothing.
    """
    clauses = [clause for statement in statements for clause in _CLAUSE_END.split(statement)]
    parts = {*statements, *(c for c in clauses if len(c.split()) >= _STATEMENT_WORDS[0])}
    similarity = embedder.embed(sorted(parts)) @ turn_vectors.T
    nearest = {int(row.argmax()) for row in similarity if row.max() >= _LEAST_IF_NEAREST}
    near, said = (
        (similarity.max(axis=0) >= _LEAST_IF_NEAR).nonzero()[0],
        stems(" ".join(statements)),
    )
    return nearest | {int(at) for at in near if index.rare_share(at, said) >= _LEAST_RARE_SHARE}


def is_as_claimed(memory: Memory, turns: Sequence[Turn]) -> bool:
    return flat(memory.text) == flat(" ".join(turns[at].content for at in memory.sources or ()))


def pieces_of(memory: Memory, turns: Sequence[Turn]) -> list[int] | None:
    """The turns that it copies any run of; None if it is its `sources`, whole."""
    if is_as_claimed(memory, turns):
        return None
    runs = index_of(tuple(turns)).runs(unescaped(memory.text), set(memory.sources or ()))
    return sorted({run.turn for run in runs})


def speaker_of(memory: Memory, turns: Sequence[Turn]) -> str | None:
    """The role of the turns that it copies, if they have one."""
    sources = (
        memory.sources if is_as_claimed(memory, turns) else verbatim_sources(memory.text, turns)
    )
    roles = {turns[at].role for at in sources or ()}
    return roles.pop() if len(roles) == 1 else None


def trace(
    memories: Sequence[Memory], turns: Sequence[Turn], embedder: Embedder | None
) -> list[Traced]:
    """What each memory holds; without an `embedder`, what it copies. Pieces of a turn add up."""
    exact = [is_as_claimed(memory, turns) for memory in memories]
    if all(exact):
        return [Traced(list(memory.sources or ())) for memory in memories]
    index = index_of(tuple(turns))
    runs = [list(index.runs(memory.text, set(memory.sources or ()))) for memory in memories]
    copied: dict[int, set[int]] = defaultdict(set)
    for run in (run for own in runs for run in own):
        copied[run.turn].update(run.in_turn)
    held = {at for at, some in copied.items() if _is_enough(turns[at], index.words[at], some)}

    @cache
    def turn_vectors() -> "Vectors":
        assert embedder
        return embedder.embed([turn.content for turn in turns])

    def one(memory: Memory, own: list[Run]) -> Traced:
        sources, claimed = {run.turn for run in own} & held, set(memory.sources or ())
        statements = [] if _is_verbatim(memory.text, own) else list(_statements(memory.text, index))
        if not (embedder and statements):
            return Traced(sorted(sources), false_sources=not claimed <= sources)
        sources |= _reworded_turns(statements, turn_vectors(), index, embedder)
        false = 2 * len(claimed - sources) > len(claimed)
        return Traced(sorted(sources), not claimed or sources != claimed, false)

    return [
        Traced(list(memory.sources or ())) if as_claimed else one(memory, own)
        for memory, own, as_claimed in zip(memories, runs, exact, strict=True)
    ]
