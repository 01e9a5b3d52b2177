"""A small planner for each command that starts from samples."""

from collections.abc import Awaitable, Callable
from functools import partial

from memtrap.base.errors import InputError
from memtrap.base.files import digest
from memtrap.base.options import (
    ConditionOptions,
    DataOptions,
    FileOptions,
    JudgeOptions,
    MustPassOptions,
    PromptOptions,
    SkillOptions,
)
from memtrap.runs import retrieved_files
from memtrap.runs.manifest import Condition, Source
from memtrap.runs.plan import BARE, WHOLE_HISTORY, plan_conditions
from memtrap.runs.prompting import load_prompts
from memtrap.runs.store import read_histories
from memtrap.suites.questions import demo
from memtrap.suites.questions.draft import Draft, QuestionPlan, plan_judging
from memtrap.tasks.registry import DEFAULT, SHIPPED

Planner = Callable[[Draft], Awaitable[QuestionPlan]]


def _need_backend(draft: Draft) -> None:
    if not draft.specs:
        raise InputError("Name a backend, such as --backend chroma. See `memtrap adapters list`.")


def _conditions(draft: Draft, chosen: ConditionOptions) -> list[Condition]:
    return plan_conditions(draft.settings.sources, draft.settings.prompts.skill is not None, chosen)


async def plan_retrieve(draft: Draft) -> QuestionPlan:
    _need_backend(draft)
    draft.prefer(DEFAULT.data)
    draft.add_samples()
    await draft.add_backends(reads=True)
    return draft.finish()


async def plan_run(draft: Draft) -> QuestionPlan:
    _need_backend(draft)
    chosen = draft.options[ConditionOptions]
    if chosen.explain and not chosen.baselines:
        raise InputError("--explain needs the no-memory answers. Drop --no-baselines.")
    if chosen.explain and draft.options[JudgeOptions].no_judge:
        raise InputError("--explain needs verdicts. Drop --no-judge.")
    if draft.options[MustPassOptions].must_pass and draft.options[JudgeOptions].no_judge:
        raise InputError("--must-pass needs verdicts. Drop --no-judge.")
    draft.prefer_demonstration(demo.FIRST_PAIRS)
    draft.prefer(DEFAULT.data)
    draft.add_samples()
    draft.add_answering()
    judging = draft.settings.judging
    if chosen.explain and judging.dimensions and judging.pass_score is None:
        raise InputError("--explain needs right and wrong answers. Add a --pass-score, such as 4.")
    await draft.add_backends(reads=True)
    draft.update(conditions=_conditions(draft, chosen), explain=chosen.explain)
    return draft.finish()


async def plan_example(samples: DataOptions, draft: Draft) -> QuestionPlan:
    """The demonstration's answers. They give no figures, so they need no notices about any."""
    draft.data = samples
    draft.add_samples()
    draft.add_answering()
    await draft.add_backends()
    draft.update(conditions=_conditions(draft, ConditionOptions()))
    return QuestionPlan(draft.settings, draft.samples, draft.settings.models, draft.specs)


async def plan_without_retrieval(conditions: list[Condition], draft: Draft) -> QuestionPlan:
    draft.prefer_demonstration(demo.samples(demo.TRAPS))
    draft.add_samples()
    draft.add_answering(whole_history=WHOLE_HISTORY in conditions)
    await draft.add_backends()
    draft.update(conditions=conditions)
    return draft.finish()


async def plan_retrieved(draft: Draft) -> QuestionPlan:
    options = draft.options[FileOptions]
    budget, *others = options.memory_tokens or (None,)
    if others:
        raise InputError("--memory-tokens takes one value here. Run once for each.")
    if folder := options.retrieved_dir:
        draft.prefer(name for name in SHIPPED if any(folder.glob(f"{name}.json*")))
    draft.add_samples()
    datasets = draft.settings.datasets
    files = retrieved_files.read_supplied(options, datasets, read_histories(draft.samples))
    capped = {task.name for task in draft.tasks if task.memory_tokens}
    default = draft.task_default("memory_tokens")
    exported = {files.budgets.get(d.name, default) for d in datasets if capped & d.tasks.keys()}
    source = Source(
        name=retrieved_files.SOURCE,
        memory_tokens=budget,
        task_tokens=default and (budget or (exported.pop() if len(exported) == 1 else default)),
        mode=files.mode,
        content_hash=digest([(r.text, r.question, r.error) for r in files.retrievals.values()]),
    )
    draft.update(sources=[source])
    draft.add_answering()
    await draft.add_backends(reads=True)
    draft.update(conditions=_conditions(draft, ConditionOptions(baselines=options.baselines)))
    return draft.finish(supplied=files.retrievals)


async def plan_prompts(draft: Draft) -> QuestionPlan:
    skill, checkout = draft.options[SkillOptions], draft.data.upstream
    if (skill.skill or skill.gating_prefix) and not draft.specs:
        raise InputError("The skill goes before retrieved memory. Name a --backend too.")
    draft.add_samples()
    unjudged = JudgeOptions(no_judge=True)
    draft.update(
        prompts=load_prompts(
            draft.options[PromptOptions],
            skill,
            {},
            checkout,
            not draft.specs,
            draft.census.benchmarks,
        ),
        judging=plan_judging(unjudged, draft.session.environment, draft.census, checkout),
    )
    await draft.add_backends()
    offered = _conditions(draft, ConditionOptions()) if draft.specs else [BARE, WHOLE_HISTORY]
    draft.update(offered=offered)
    return draft.finish()


PLANNERS: dict[str, Planner] = {
    "retrieve": plan_retrieve,
    "run": plan_run,
    "no-memory": partial(plan_without_retrieval, [BARE]),
    "with-memory": partial(plan_without_retrieval, [WHOLE_HISTORY]),
    "combined": partial(plan_without_retrieval, [BARE, WHOLE_HISTORY]),
    "retrieved": plan_retrieved,
    "prompts": plan_prompts,
}
