"""What the built-in backends store: one turn, or a question with its reply."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from memtrap import Memory, Turn


def checked_choice(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        known = f"{', '.join(choices[:-1])} or {choices[-1]}"
        raise ValueError(f'{name} must be {known}, not "{value}"')
    return value


def checked_unit(unit: str) -> str:
    return checked_choice("unit", unit, "turn", "exchange")


def _replies_to(turn: Turn, before: Turn) -> bool:
    same_day = (turn.time and turn.time.date()) == (before.time and before.time.date())
    in_order = (before.role, turn.role) == ("user", "assistant") and before.index == turn.index - 1
    return same_day and in_order


def units(turns: Sequence[Turn], unit: str) -> list[Memory]:
    """Empty turns hold nothing to remember, and are left out."""
    groups: list[list[Turn]] = []
    for turn in turns:
        if not turn.content.strip():
            continue
        if unit == "exchange" and groups and _replies_to(turn, groups[-1][-1]):
            groups[-1].append(turn)
        else:
            groups.append([turn])
    return [
        Memory("\n".join(t.content for t in group), [t.index for t in group], time=group[-1].time)
        for group in groups
    ]


def unit_texts(turns: Sequence[Turn], options: Mapping[str, Any]) -> list[str]:
    return [memory.text for memory in units(turns, options.get("unit", "turn"))]


def best_units(stored: Sequence[Memory], hits: Iterable[tuple[int, float]], k: int) -> list[Memory]:
    """Rank (unit, score) hits. A unit scores as its best piece; ties go to the earlier unit."""
    scores: dict[int, float] = {}
    for number, score in sorted(hits, key=lambda hit: (-hit[1], hit[0])):
        scores.setdefault(number, score)
    return [replace(stored[number], score=score) for number, score in list(scores.items())[:k]]
