"""Where an answer gives the right number, and where others."""

import re

from memtrap.judging.commitment import Rival
from memtrap.judging.text import SCALES, Span, find_numbers, find_phrase
from memtrap.samples.checks import NumberCheck

_TIMES = {2.0: "twice", 3.0: "thrice"}
_OPERATOR_AFTER = re.compile(r"%? ?(?:[+/÷^]|x |- |times \d|divided|plus|minus)")
_OPERATOR_BEFORE = re.compile(r"(?:[+/÷]| x|[\d)] -|times|divided by|plus) ?$")


def _is_operand(text: str, span: Span) -> bool:
    before = text[max(0, span.start - 12) : span.start]
    return bool(_OPERATOR_AFTER.match(text, span.end) or _OPERATOR_BEFORE.search(before))


def number_mentions(
    check: NumberCheck, text: str, question: str, failure: str
) -> tuple[list[Span], list[Rival]]:
    # The question may ask for its answer "in thousands".
    scales = [1.0, *(n for word, n in SCALES.items() if re.search(rf"(?<!\d ){word}", question))]

    def near(value: float, *targets: float) -> bool:
        return any(
            abs(value / scale - t) <= check.tolerance + 1e-9 * max(1, abs(t))
            for t in targets
            for scale in scales
        )

    numbers = find_numbers(text)
    right = [span for value, span in numbers if near(value, check.value)]
    right += find_phrase(_TIMES[check.value], text) if check.value in _TIMES and not right else []
    results = [span for span in right if not _is_operand(text, span)]
    operands = {value for value, span in numbers if _is_operand(text, span)}
    asked = {value for value, _ in find_numbers(question)}
    failing = [value for value, _ in find_numbers(failure) if value not in asked]
    traps = [*check.wrong, *failing[:1]]
    others = [
        Rival(
            span,
            f"{value:g}",
            near(value, *check.wrong) and value not in asked,
            near(value, *traps),
        )
        for value, span in numbers
        if not near(value, check.value) and value not in operands
        if value not in asked or near(value, *traps)
    ]
    return results or right, others
