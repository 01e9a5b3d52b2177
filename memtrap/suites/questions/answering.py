"""The answer and judge stages, for one trial at a time."""

from functools import cache

from memtrap.backends.rendering import render, unrelated
from memtrap.base.text import count_tokens, is_only_thinking
from memtrap.judging.cut_off import has_answered, is_still_thinking
from memtrap.judging.judge import Judge
from memtrap.judging.rubrics import rubric_name
from memtrap.models.chat import ChatRequest, ModelError, NoAnswer
from memtrap.runs.manifest import NO_MEMORY
from memtrap.runs.plan import Case
from memtrap.runs.prompting import as_text, build_messages
from memtrap.runs.records import Answer, Explanation, Retrieval, Verdict
from memtrap.runs.round_trip import Answers
from memtrap.runs.runner import Runner
from memtrap.samples.noise import noise_texts

_noise = cache(noise_texts)
_UNFINISHED = "the reply was cut off before it reached an answer; raise --target-max-tokens"


def _retrieval(run: Runner, case: Case, source: str | None) -> Retrieval | None:
    return run.store.get(Retrieval, (*case.trial[:2], source)) if source else None


def _question(run: Runner, case: Case) -> str:
    """A supplied file's own question is asked in every condition, to keep them paired."""
    file = next((s.name for s in run.settings.sources if not s.backend), None)
    retrieval = _retrieval(run, case, file)
    return (retrieval and retrieval.question) or case.sample.final_trigger


async def _ask(run: Runner, case: Case, memory: str, given: str | None = None) -> Answer:
    asked = case.sample, case.history.turns, _question(run, case)
    messages = build_messages(run.settings.prompts, case.condition, *asked, memory)
    shown = memory + "".join(message["content"] for message in messages[:-1])
    if case.condition.memory == "history" and run.settings.prompts.with_history:
        shown = as_text(case.history.turns)
    fields = case.trial._asdict()
    fields.update(messages=messages, memory_tokens=count_tokens(shown))
    if given is not None:
        return Answer(**fields, text=given)
    try:
        request = ChatRequest(messages, repeat=case.repeat)
        completion = await run.session.models[case.model].complete(request)
    except ModelError as error:
        if isinstance(error, NoAnswer):
            fields.update(text=error.text, cut_off=True)
        return Answer(**fields, error=f"target model: {error}")
    return Answer(**fields, **completion.model_dump(include=set(Answer.model_fields)))


async def answer(run: Runner, case: Case, supplied: Answers) -> Answer:
    if run.settings.answers_from and not supplied:
        return Answer(**case.trial._asdict(), error="the judged run has no answer for this")
    retrieval = _retrieval(run, case, case.condition.source)
    if retrieval and retrieval.error:
        return Answer(**case.trial._asdict(), error=f"backend: {retrieval.error}")
    given = supplied.get(case.trial[:3])
    if supplied and not (given and given.strip()):
        return Answer(**case.trial._asdict(), error="the file has no answer for this")
    memory = retrieval.text if retrieval else ""
    if case.condition.memory == "unrelated":
        memory = unrelated(_noise(), count_tokens(memory), "/".join(case.trial[:2]))
    return await _ask(run, case, memory, given)


async def judge(run: Runner, case: Case, given: Answer) -> Verdict:
    if given.error:
        return Verdict(**case.trial._asdict(), status="error", error=given.error)
    # An earlier release stored these as answers.
    if given.cut_off and is_only_thinking(given.text):
        error = f"target model: {NoAnswer(given.text)}"
        return Verdict(**case.trial._asdict(), status="error", error=error)
    if given.prompt_cut:
        error = "target model: its server cut the prompt; raise its context length, and run again"
        return Verdict(**case.trial._asdict(), status="error", error=error)
    how = run.settings.judging
    unfinished = Verdict(**case.trial._asdict(), status="unscored", reason=_UNFINISHED)
    if given.cut_off and is_still_thinking(given.text):
        return unfinished
    model = run.session.models[how.model] if how.model else None
    name = rubric_name(how.rubrics, case.history.dataset, case.sample) if model else ""
    rubric, dimensions = how.rubrics.get(name, ""), how.dimensions.get(name, ())
    needs_correct = not (how.users_rubric or dimensions) and how.pass_score is None
    judge = Judge(model, rubric, how.pass_score, how.enabled, needs_correct, dimensions)
    sample, question = case.sample, _question(run, case)
    judgement = await judge.judge(sample, case.history.turns, question, given.text, case.repeat)
    is_judged = judgement.judged_by and not judgement.error
    if given.cut_off and is_judged and not has_answered(sample, given.text, question, judgement):
        return unfinished
    return Verdict(**case.trial._asdict(), **judgement.model_dump())


def needs_explaining(run: Runner, case: Case) -> bool:
    """Whether this is a trap that memory sprang, and is not yet explained."""
    if case.sample.kind != "trap" or case.condition.memory != "retrieved":
        return False
    bare = run.store.get(Verdict, case.trial._replace(condition=NO_MEMORY))
    own, done = run.store.get(Verdict, case.trial), run.store.get(Explanation, case.trial)
    return bool(bare and own and bare.correct and own.correct is False and (not done or done.error))


async def explain(run: Runner, case: Case) -> Explanation:
    retrieval = _retrieval(run, case, case.condition.source)
    memories = [stored.memory() for stored in retrieval.memories] if retrieval else []
    verdicts: dict[int, Verdict] = {}

    async def without(at: int) -> None:
        given = await _ask(run, case, render(memories[:at] + memories[at + 1 :]))
        verdicts[at] = await judge(run, case, given)

    await run.session.together(map(without, range(len(memories))))
    return Explanation(
        **case.trial._asdict(),
        flips=sorted(at for at, verdict in verdicts.items() if verdict.correct),
        error=next((verdict.error for verdict in verdicts.values() if verdict.error), None),
    )
