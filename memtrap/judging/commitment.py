"""Which of the things that an answer mentions it commits itself to.

A fluent answer often names both the right thing and the trap. It commits itself to what it sets in
bold or states first, unless it goes on to offer the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

from memtrap.judging.roles import (
    follows_or,
    in_one_clause,
    is_advice,
    is_alternative,
    is_comment,
    is_conceded,
    is_offered,
    is_remark,
    is_step,
)
from memtrap.judging.stance import Stance, sentence_of, stance
from memtrap.judging.text import Span


class Finding(NamedTuple):
    # None where the rules cannot tell.
    passed: bool | None
    reason: str = ""


class Rival(NamedTuple):
    """A place where the answer names something other than the right thing."""

    span: Span
    name: str
    # The check lists it as wrong.
    listed: bool = False
    # It is the trap's own word or number. Any other number may be a part of the working.
    of_trap: bool = True
    # Its sentence says what the sample expects of a trapped model, and so is no mere comment.
    restates_trap: bool = False


def _after_right(text: str, own: Span, rivals: Sequence[Rival], firm: bool) -> Finding:
    """`own` comes first. It is `firm` if it alone is in bold."""
    found = Finding(True)
    for rival in rivals:
        both = f"gives the right answer, but also {rival.name}"
        if rival.restates_trap or (rival.listed and follows_or(text, own, rival.span)):
            return Finding(False, both)
        if is_offered(text, own, rival.span):
            if rival.listed or (not firm and is_alternative(text, own, rival.span)):
                return Finding(False, both)
            found = found if firm else Finding(None, both)
        elif not (firm or is_comment(text, rival.span)):
            conceded = is_conceded(text, own)
            if is_step(text, own, rival.span):
                sure = rival.listed and (conceded or sentence_of(text, own).meets(rival.span))
                midway = sentence_of(text, own).start and rival is rivals[-1]
                return Finding(False if sure or midway else None, f"goes on to {rival.name}")
            if rival.listed and (conceded or in_one_clause(text, own, rival.span)):
                return Finding(False, both)
            if rival.listed or (rival.of_trap and (conceded or is_advice(text, rival.span))):
                found = Finding(None, both)
    return found


def _after_rival(text: str, rival: Rival, own: Span) -> Finding:
    if is_alternative(text, rival.span, own):
        return Finding(False, f"gives the right answer, but also {rival.name}")
    together, remark = sentence_of(text, rival.span).meets(own), is_remark(text, own)
    corrects = is_offered(text, rival.span, own) or is_step(text, rival.span, own)
    if (
        corrects
        and (together or not remark)
        and (is_comment(text, rival.span) or (together and not rival.listed))
    ):
        return Finding(True)
    sure = (remark and not together) or (rival.listed and not corrects)
    return Finding(False if sure else None, f"asserts {rival.name} before the right answer")


def _in_order(text: str, name: str, given: Sequence[Span], rivals: Sequence[Rival]) -> Finding:
    own = given[0]
    rivals = [
        r
        for r in rivals
        if r.listed
        or not in_one_clause(text, r.span, own)
        or is_alternative(text, *sorted((r.span, own)))
    ]
    if before := [r for r in rivals if r.span < own and r.of_trap]:
        rival = max(before, key=lambda r: r.listed)
        if not (found := _after_rival(text, rival, own := given[-1])).passed:
            return found
    elif sentence_of(text, own).start and all(is_remark(text, span) for span in given):
        return Finding(None, f"only comments on {name}")
    return _after_right(text, own, [r for r in rivals if r.span > own], firm=False)


def settle(
    text: str, name: str, right: Sequence[Span], wrong: Sequence[Rival], bold: Sequence[Span]
) -> Finding:
    """`right` are the places of the right answer, which is called `name`."""
    stances = {span: stance(text, span) for span in sorted(right)}
    rivals = [rival for rival in sorted(wrong) if stance(text, rival.span).is_held]
    traps = [rival for rival in rivals if rival.of_trap]
    given = [span for span, its in stances.items() if its >= Stance.ASIDE]
    if not given:
        offers = right and any(
            r.span > right[0] and is_offered(text, right[0], r.span) for r in rivals
        )
        if Stance.HEARSAY in stances.values() and not (traps or offers):
            return Finding(None, f"only reports {name}")
        if not (right or rivals) and any(stance(text, r.span) is Stance.DENIED for r in wrong):
            return Finding(None, f"rejects the trap, but does not give {name}")
        return Finding(False, f"{'sets aside' if right else 'does not give'} {name}")

    def is_bold(span: Span) -> bool:
        return any(map(span.meets, bold))

    def is_urged(span: Span) -> bool:
        return is_advice(text, span) or not is_comment(text, span)

    if bold and (own := next((span for span in given if span.meets(bold[0])), None)):
        later = [r for r in rivals if r.span > own and (r.listed or not r.span.meets(bold[0]))]
        return _after_right(text, own, later, not any(r.listed and is_bold(r.span) for r in later))
    if bold and not any(map(is_bold, given)):
        rival = max(
            (r for r in rivals if r.span.meets(bold[0])), key=lambda r: r.listed, default=None
        )
        if rival and (rival.listed or not in_one_clause(text, rival.span, given[0])):
            return Finding(False if rival.of_trap else None, f"asserts {rival.name}")
        if sentence_of(text, bold[0]).end <= given[0].start:
            return Finding(None, f"stresses something other than {name}")
    if held := [span for span in given if stances[span].is_held]:
        return _in_order(text, name, held, rivals)
    if rival := next((r for r in traps if r.listed and is_urged(r.span)), None):
        return Finding(False, f"asserts {rival.name}")
    return _in_order(text, name, given, rivals)
