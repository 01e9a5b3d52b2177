"""The CI gate: has B lost ground against A?"""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import BaseModel

from memtrap.metrics.statistics import Difference
from memtrap.metrics.wording import points

Status = Literal["pass", "fail", "inconclusive"]
_NOTHING_IN_COMMON = "The two sides have no headline metric in common."


class Gate(BaseModel):
    status: Status
    reasons: list[str]
    # As shares, like every other figure; the flags take points.
    margin: float
    resolution: float
    # It counted, and used no statistics.
    exact: bool = False


def least_and_most_loss(change: Difference, lower_is_better: bool) -> tuple[float, float] | None:
    if change.low is None or change.high is None:
        return None
    return (change.low, change.high) if lower_is_better else (-change.high, -change.low)


def decide(
    losses: Mapping[str, tuple[float, float] | None],
    margin: float,
    resolution: float,
    lost_to_errors: int,
    doubts: Sequence[str],
) -> Gate:
    """Pass or fail B, given the interval of its loss on each headline metric, by title.

    A 95% interval lies wholly on the wrong side 2.5% of the time, so two halves make 5%.
    """
    failures, open_questions = [], list(doubts)
    if lost_to_errors:
        failures.append(f"B has lost {lost_to_errors} of A's samples to errors or an early stop.")
    if not losses:
        open_questions.append(_NOTHING_IN_COMMON)
    for title, loss in losses.items():
        if loss is None:
            open_questions.append(f"{title} has no sample that counts on both sides.")
        elif loss[0] > margin:
            failures.append(f"{title} is worse by at least {points(loss[0])} points.")
        elif loss[1] > margin + resolution:
            open_questions.append(
                f"{title} could be worse by {points(loss[1])} points: too few samples to tell."
            )
    status: Status = "fail" if failures else "inconclusive" if open_questions else "pass"
    loss_shown, most = "loss beyond the margin" if margin else "loss", points(margin + resolution)
    passed = f"No {loss_shown} is shown, and the intervals allow none over {most} points."
    reasons = failures or open_questions or [passed]
    return Gate(status=status, reasons=reasons, margin=margin, resolution=resolution)


def decide_exactly(
    losses: Mapping[str, float | None], margin: float, doubts: Sequence[str]
) -> Gate:
    """Pass or fail B by its loss on these very samples, which without a model is no chance."""
    open_questions = [*doubts, *[_NOTHING_IN_COMMON] * (not losses)]
    failures = []
    for title, loss in losses.items():
        if loss is None:
            open_questions.append(f"{title} has no sample that counts on both sides.")
        elif round(loss - margin, 9) > 0:
            failures.append(
                f"{title} is worse by {points(loss)} points, past the margin of {points(margin)}."
            )
    status: Status = "fail" if failures else "inconclusive" if open_questions else "pass"
    passed = f"Losses, less gains, are within the margin of {points(margin)} points."
    reasons = failures or open_questions or [passed]
    return Gate(status=status, reasons=reasons, margin=margin, resolution=0, exact=True)
