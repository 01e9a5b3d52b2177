"""Plans the runs that only judge: an earlier run's answers, or a file of answers."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import IO

from memtrap.errors import InputError
from memtrap.files import digest
from memtrap.keywords import Options
from memtrap.models.chat import ELSEWHERE, ModelSettings
from memtrap.models.registry import check_prices
from memtrap.notices import notice
from memtrap.options import AnswerOptions, JudgeOptions, UpstreamOptions
from memtrap.runs.manifest import Judging, Settings
from memtrap.runs.plan import Plan
from memtrap.runs.round_trip import Answers, read_answers
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.suites.questions.planning import Census, plan_judging


def _judging(judged: Store, options: Options, session: Session) -> Judging:
    census, checkout = Census(), options[UpstreamOptions].upstream
    for history in judged.histories():
        census.add(history)
    judging = plan_judging(options[JudgeOptions], session.environment, census, checkout)
    before = judged.settings.judging
    # Another judge for an official run must not bring our rubrics with it.
    if before.dimensions and not (before.users_rubric or checkout or judging.users_rubric):
        return judging.model_copy(update=before.model_dump(include={"rubrics", "dimensions"}))
    return judging


def _settings(
    judged: Store, options: Options, session: Session, samples: IO[bytes], **changes: object
) -> Settings:
    with (judged.path / "samples.jsonl").open("rb") as file:
        shutil.copyfileobj(file, samples)
    changes |= {"judging": _judging(judged, options, session), "explain": False}
    settings = judged.settings.model_copy(update=changes)
    check_prices(settings.models, session.calls)
    return settings


def plan_rejudging(judged: Store, options: Options, session: Session, samples: IO[bytes]) -> Plan:
    if judged.settings.household:
        raise InputError(
            f"{judged.path} is a household run, which the simulator grades. Name another."
        )
    if not judged.settings.conditions:
        raise InputError(
            f"{judged.path} holds retrievals but no answers. Name a run that has some."
        )
    origin = judged.settings.answers_from or judged.manifest.id
    settings = _settings(judged, options, session, samples, answers_from=origin)
    return Plan(settings, samples, settings.models, judged=judged)


def plan_scoring(
    asked: Store, file: Path, options: Options, session: Session, samples: IO[bytes]
) -> tuple[Plan, Answers]:
    """A condition without any answer is left out; within one, a missing answer is an error."""
    if not asked.settings.offered:
        raise InputError(f"{asked.path} exported no prompts. Name a run of `memtrap eval prompts`.")
    answers = read_answers(file, asked)
    answered = {condition for _, _, condition in answers}
    if left := [c.name for c in asked.settings.offered if c.name not in answered]:
        notice(f"{file} has no answer under {', '.join(left)}, which the run leaves out.")
    name = options[AnswerOptions].model
    model = ModelSettings(role="target", name=name, source=ELSEWHERE, temperature=0, max_tokens=0)
    settings = _settings(
        asked,
        options,
        session,
        samples,
        command="run" if asked.settings.sources else "combined",
        conditions=[c for c in asked.settings.offered if c.name in answered],
        target_models=[model],
        answers_from=digest(sorted(answers.items())),
    )
    return Plan(settings, samples, settings.models, judged=asked, takes_answers=False), answers
