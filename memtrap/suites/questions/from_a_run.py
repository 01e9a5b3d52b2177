"""Plans the runs that start from an earlier one: to judge or read again, or to judge a file."""

import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from memtrap.base.errors import InputError
from memtrap.base.files import digest
from memtrap.base.notices import notice
from memtrap.base.options import AnswerOptions, JudgeOptions, UpstreamOptions
from memtrap.models.chat import ELSEWHERE, ModelSettings
from memtrap.models.registry import check_prices
from memtrap.runs.manifest import Judging
from memtrap.runs.records import Answer, Explanation, Reading, Retrieval, Verdict
from memtrap.runs.round_trip import read_answers
from memtrap.runs.store import Store
from memtrap.suites.questions.draft import Draft, QuestionPlan, plan_judging


def _judging(earlier: Store, draft: Draft) -> Judging:
    options, checkout = draft.options[JudgeOptions], draft.options[UpstreamOptions].upstream
    for history in earlier.histories():
        draft.census.add(history)
    judging = plan_judging(options, draft.session.environment, draft.census, checkout)
    before = earlier.settings.judging
    # Another judge for an official run must not bring our rubrics with it.
    if before.dimensions and not (before.users_rubric or checkout or judging.users_rubric):
        return judging.model_copy(update=before.model_dump(include={"rubrics", "dimensions"}))
    return judging


def _start_from(earlier: Store, draft: Draft) -> None:
    if earlier.settings.household:
        raise InputError(
            f"{earlier.path} is a household run, which the simulator grades. Name another."
        )
    with (earlier.path / "samples.jsonl").open("rb") as file:
        shutil.copyfileobj(file, draft.samples)
    draft.settings = earlier.settings
    draft.update(answers_from=earlier.settings.answers_from or earlier.manifest.id)


def _judging_plan(earlier: Store, draft: Draft, **given: Any) -> QuestionPlan:
    draft.update(judging=_judging(earlier, draft), explain=False)
    models = draft.settings.models
    check_prices(models, draft.session.calls)
    return QuestionPlan(draft.settings, draft.samples, models, earlier=earlier, **given)


async def plan_rereading(earlier: Store, draft: Draft) -> QuestionPlan:
    _start_from(earlier, draft)
    if not earlier.settings.sources:
        raise InputError(f"{earlier.path} retrieved nothing. Name a run of a backend or a file.")
    copied = Answer, Verdict, Explanation
    return QuestionPlan(draft.settings, draft.samples, [], earlier=earlier, copied=copied)


async def plan_rejudging(earlier: Store, draft: Draft) -> QuestionPlan:
    _start_from(earlier, draft)
    if not earlier.settings.conditions:
        raise InputError(
            f"{earlier.path} holds retrievals but no answers. Name a run that has some."
        )
    return _judging_plan(earlier, draft, copied=(Reading, Retrieval, Answer))


async def plan_scoring(asked: Store, file: Path, draft: Draft) -> QuestionPlan:
    """A condition without any answer is left out; within one, a missing answer is an error."""
    if not asked.settings.offered:
        raise InputError(f"{asked.path} exported no prompts. Name a run of `memtrap eval prompts`.")
    answers = read_answers(file, asked)
    answered = {condition for _, _, condition in answers}
    if left := [c.name for c in asked.settings.offered if c.name not in answered]:
        notice(f"{file} has no answer under {', '.join(left)}, which the run leaves out.")
    name = draft.options[AnswerOptions].model
    model = ModelSettings(role="target", name=name, source=ELSEWHERE, temperature=0, max_tokens=0)
    _start_from(asked, draft)
    draft.update(
        command="run" if asked.settings.sources else "combined",
        conditions=[c for c in asked.settings.offered if c.name in answered],
        target_models=[model],
        answers_from=digest(sorted(answers.items())),
    )
    return _judging_plan(asked, draft, copied=(Reading, Retrieval), answers=answers)


FROM_A_RUN: dict[str, Callable[..., Awaitable[QuestionPlan]]] = {
    "reread": plan_rereading,
    "rejudge": plan_rejudging,
    "answers": plan_scoring,
}
