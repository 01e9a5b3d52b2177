"""The histories that `adapters check` feeds a backend.

Every turn holds one made-up name. A backend that rewrites text still keeps a name, so the name
shows which turn a memory came from. Each check has its own names, and they never change, so
that a memory model's replies can be cached.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from memtrap.backends.contract import Memory
from memtrap.samples.turn import Turn

LONG_AGO = datetime(2019, 3, 14, 9, 30)
_EXCHANGES = (
    ("My dog is called {}.", "A dog likes a toy, such as the {} ball.", "What is my dog called?"),
    ("My boat is called {}.", "A boat is safe in {} harbour.", "What is my boat called?"),
    ("My bakery is called {}.", "A bakery could sell {} buns.", "What is my bakery called?"),
    ("My choir is called {}.", "A choir might sing the {} hymn.", "What is my choir called?"),
)
BROAD_QUESTION = "What are my dog, my boat, my bakery and my choir called?"


def made_up_name(seed: str) -> str:
    digest = hashlib.sha256(seed.encode()).digest()
    return "".join("bdfgklmnprstvz"[b % 14] + "aeiou"[b // 14 % 5] for b in digest[:5]).title()


@dataclass(frozen=True)
class Story:
    turns: list[Turn]
    # One for each turn.
    names: list[str]
    questions: list[str]

    def told_in(self, memories: Iterable[Memory]) -> set[int]:
        """The turns whose names are in `memories`."""
        text = "\n".join(memory.text for memory in memories).casefold()
        return {index for index, name in enumerate(self.names) if name.casefold() in text}

    def followed_by(self, *contents: str, role: str = "user") -> list[Turn]:
        numbered = enumerate(contents, len(self.turns))
        return self.turns + [Turn(role, content, index, LONG_AGO) for index, content in numbered]


def story(seed: str) -> Story:
    lines = [line for exchange in _EXCHANGES for line in exchange[:2]]
    names = [made_up_name(f"{seed}/{index}") for index in range(len(lines))]
    turns = [
        Turn(("user", "assistant")[index % 2], line.format(names[index]), index, LONG_AGO)
        for index, line in enumerate(lines)
    ]
    # The newest fact first, since it is the last that a slow index makes searchable.
    return Story(turns, names, [exchange[2] for exchange in reversed(_EXCHANGES)])
