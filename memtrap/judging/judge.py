"""Gives an answer its verdict: from the judge model if there is one, else from the checks."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from memtrap.judging import checks
from memtrap.judging.benchmarks import by_labels, check_answer, locomo_f1
from memtrap.judging.paper_score import paper_score
from memtrap.judging.patterns import SlowPattern
from memtrap.judging.rubrics import judge_prompt
from memtrap.judging.verdicts import UnreadableVerdict, read_opinion
from memtrap.models.cached import Cached
from memtrap.models.chat import ChatRequest, ModelError
from memtrap.samples.schema import LOCOMO, Sample
from memtrap.samples.turn import Turn

# Threads of their own, so that a slow check holds up no call.
_CHECKERS = ThreadPoolExecutor(8, "memtrap-checks")


class Judgement(BaseModel):
    status: Literal["ok", "error", "unscored"]
    # Null unless the status is ok.
    correct: bool | None = None
    scores: dict[str, float] = {}
    # From 0 to 100, by a MemTrapBench rubric.
    score: float | None = None
    # LoCoMo's own, whatever the verdict.
    f1: float | None = None
    reason: str = ""
    error: str | None = None
    judged_by: str | None = None
    # What the checks say, kept beside a judge's verdict to measure their agreement.
    checks_correct: bool | None = None
    checks_version: int = 1
    judge_reply: str | None = None


@dataclass(frozen=True)
class Judge:
    model: Cached | None
    rubric: str
    pass_score: float | None = None
    enabled: bool = True
    # The rubric asks for "correct", so a verdict without it is a fault, and is asked for again.
    needs_correct: bool = False
    # The keys of a MemTrapBench rubric.
    dimensions: Sequence[str] = ()

    async def _ask(self, model: Cached, request: ChatRequest, sample: Sample) -> Judgement:
        reply = None
        try:
            completion, keep = await model.draft(request)
            reply = completion.text
            if completion.cut_off:
                raise UnreadableVerdict("the verdict was cut off; raise --judge-max-tokens")
            opinion = read_opinion(reply)
            correct = by_labels(sample, opinion.scores, opinion.correct)
            if correct is None and self.needs_correct:
                raise UnreadableVerdict('the verdict has no "correct"')
            scored = self.dimensions and (opinion.scores or opinion.correct is None)
            score = paper_score(opinion.scores, self.dimensions) if scored else None
        except (ModelError, UnreadableVerdict) as error:
            return Judgement(status="error", error=f"judge: {error}", judge_reply=reply)
        keep()
        if correct is None and self.pass_score is not None:
            names = self.dimensions or opinion.scores
            correct = fmean(opinion.scores[name] for name in names) >= self.pass_score
        return Judgement(
            status="unscored" if correct is None else "ok",
            correct=correct,
            scores=opinion.scores,
            score=score,
            reason=opinion.reason,
            judge_reply=reply,
        )

    async def judge(
        self, sample: Sample, turns: Sequence[Turn], question: str, answer: str, repeat: int
    ) -> Judgement:
        if not self.enabled:
            return Judgement(status="unscored", reason="--no-judge")
        aside = partial(asyncio.get_running_loop().run_in_executor, _CHECKERS)
        try:
            checked = await aside(check_answer, sample, answer, question)
        except SlowPattern as error:
            if not self.model:
                return Judgement(status="error", error=f"checks: {error}")
            checked = None
        # A judge sees no choices, and could only misread a letter.
        is_settled = sample.has_choices and checked and checked.passed is not None
        if self.model and not is_settled:
            prompt = judge_prompt(
                self.rubric, sample, turns, question, answer, bool(self.dimensions)
            )
            request = ChatRequest([{"role": "user", "content": prompt}], repeat=repeat)
            judgement = await self._ask(self.model, request, sample)
            judgement.judged_by = self.model.settings.name
            judgement.checks_correct = checked.passed if checked else None
        elif checked:
            judgement = Judgement(
                status="unscored" if checked.passed is None else "ok",
                correct=checked.passed,
                scores=checked.scores,
                reason=checked.reason,
                judged_by="checks",
            )
        else:
            judgement = Judgement(status="unscored", reason="no checks and no judge model")
        judgement.checks_version = checks.VERSION
        if sample.benchmark == LOCOMO and judgement.status != "error":
            judgement.f1 = await aside(locomo_f1, sample, answer)
        return judgement
