"""The parts that the planners put together. All bad input is found here, before any cost."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

from memtrap.base.environment import Environment
from memtrap.base.errors import InputError
from memtrap.base.keywords import Options
from memtrap.base.light_install import require
from memtrap.base.notices import notice
from memtrap.base.options import (
    BackendOptions,
    DataOptions,
    JudgeOptions,
    PromptOptions,
    ReaderOptions,
    SkillOptions,
    StageOptions,
    TargetOptions,
)
from memtrap.base.templates import parse_mapping
from memtrap.judging import rubrics
from memtrap.judging.paper_score import dimensions_of
from memtrap.models.chat import ModelSettings
from memtrap.models.registry import check_prices, model_settings
from memtrap.runs.manifest import Judging, Settings
from memtrap.runs.plan import (
    Plan,
    named_targets,
    plan_backends,
    plan_memory_model,
    plan_sources,
    plan_targets,
)
from memtrap.runs.prompting import load_prompts
from memtrap.runs.records import Retrieval
from memtrap.runs.round_trip import Answers
from memtrap.runs.session import Session
from memtrap.samples.schema import LOCOMO, LONGMEMEVAL
from memtrap.suites.questions import demo
from memtrap.suites.questions.census import Census
from memtrap.tasks.registry import TASKS
from memtrap.tasks.selection import Selection
from memtrap.tasks.task import Task

_READER_TOKENS = 2048
NOTHING_TO_READ = "--reader-model is for twins and cases, and these samples are neither. Drop it."
# What retrieved-memory files hold, by dataset and id.
Supplied = dict[tuple[str, str], Retrieval]


class NothingToRead(InputError):
    """A reader is named for samples that have no use for one."""

    # The reader's name, unless that model has another role too.
    unused: str | None = None


@dataclass(frozen=True)
class QuestionPlan(Plan):
    # The memories and answers that the user's files give.
    supplied: Supplied = field(default_factory=dict)
    answers: Answers = field(default_factory=dict)


def _rubrics(
    own: Path | None, checkout: Path | None, mapping: Mapping[str, str], census: Census
) -> dict[str, Any]:
    files = rubrics.rubric_files(own, checkout)
    texts = rubrics.load_rubrics(files, mapping, sorted(census.extra_fields), census.public_rubrics)
    keys = {name: dimensions_of(path, texts[name]) for name, path in files.items()}
    return {"rubrics": texts, "dimensions": {name: own for name, own in keys.items() if own}}


def plan_judging(
    options: JudgeOptions, environment: Environment, census: Census, checkout: Path | None
) -> Judging:
    if options.no_judge and options.judge_model:
        raise InputError("--no-judge and --judge-model contradict each other. Drop one.")
    if census.benchmarks & {LOCOMO, LONGMEMEVAL} and not options.no_judge:
        require("Scoring LoCoMo or LongMemEval", "nltk")
    name = None if options.no_judge else options.judge_model or environment.get("JUDGE_MODEL")
    if not name:
        if not options.no_judge and (options.judge_prompt or options.pass_score is not None):
            raise InputError("--judge-prompt and --pass-score need a --judge-model. Name one.")
        # Official rubrics are kept for a later `eval rejudge` or `eval answers`.
        kept = _rubrics(None, checkout, {}, census) if checkout else {}
        judging = Judging(enabled=not options.no_judge, **kept)
        census.check_scorable(judging)
        return judging
    extra = sorted(census.extra_fields)
    mapping = parse_mapping(options.placeholder, [*rubrics.FIELDS, *extra])
    parameters = (options.judge_temperature, options.judge_max_tokens, options.judge_extra)
    return Judging(
        **_rubrics(options.judge_prompt, checkout, mapping, census),
        model=model_settings("judge", name, environment, *parameters),
        users_rubric=options.judge_prompt.name if options.judge_prompt else None,
        pass_score=options.pass_score,
    )


def plan_reader(name: str, environment: Environment) -> ModelSettings:
    return model_settings("reader", name, environment, 0, _READER_TOKENS)


class Draft:
    """A plan in the making. Each method adds one part to its `settings`."""

    def __init__(
        self, command: str, options: Options, session: Session, samples: IO[bytes]
    ) -> None:
        self.options, self.session, self.samples = options, session, samples
        self.data, self.memory = options[DataOptions], options[BackendOptions]
        self.targets = named_targets(options[TargetOptions], session.environment)
        self.specs, self.census = plan_backends(self.memory), Census()
        self.settings = Settings(command=command, datasets=[])

    def update(self, **settings: Any) -> None:
        self.settings = self.settings.model_copy(update=settings)

    @property
    def tasks(self) -> list[Task]:
        return [task for task in TASKS if any(task.name in d.tasks for d in self.settings.datasets)]

    def task_default(self, name: str) -> Any:
        """The tasks' `top_k` or `memory_tokens`. One table cannot hold two of either."""
        values = {task.name: value for task in self.tasks if (value := getattr(task, name))}
        if len(set(values.values())) > 1 and not getattr(self.memory, name):
            each = ", ".join(f"{value} for {task}" for task, value in values.items())
            raise InputError(f"--{name.replace('_', '-')} is {each}. Name one, or run them apart.")
        return max(values.values(), default=None)

    def prefer_demonstration(self, samples: DataOptions) -> None:
        """If neither a model nor data is named, take these few, which suit the small model."""
        if not self.targets.target_models and self.data == DataOptions():
            self.data = samples

    def prefer(self, datasets: Iterable[str]) -> None:
        """Take these shipped datasets, if no data is named."""
        data = self.data
        if not (data.dataset or data.benchmark or data.data_dir or data.upstream or data.sample):
            self.data = replace(data, dataset=tuple(datasets))

    def add_samples(self) -> None:
        selection = Selection(self.data)
        for history in selection:
            self.census.add(history)
            self.samples.write(history.model_dump_json().encode() + b"\n")
        self.update(datasets=selection.datasets, split=self.data.split)

    def add_answering(self, *, whole_history: bool = False) -> None:
        """The prompts, the judge and the target models; if none is named, the small local one."""
        options, environment, checkout = self.options, self.session.environment, self.data.upstream
        targets, prompting = self.targets, options[PromptOptions]
        if not targets.target_models:
            limit = targets.target_max_tokens or demo.MAX_TOKENS
            targets = replace(targets, target_models=(demo.MODEL,), target_max_tokens=limit)
            prompting = replace(prompting, brief=prompting.brief or not checkout)
        fields = [*rubrics.FIELDS, *self.census.extra_fields]
        mapping = parse_mapping(options[JudgeOptions].placeholder, fields)
        self.update(
            prompts=load_prompts(
                prompting,
                options[SkillOptions],
                mapping,
                checkout,
                whole_history,
                self.census.benchmarks,
            ),
            judging=plan_judging(options[JudgeOptions], environment, self.census, checkout),
            target_models=plan_targets(targets, environment),
            repeats=targets.repeats,
        )

    def add_reader(self) -> None:
        """The one that is named, or else the memory model, or else the first target."""
        name, settings = self.options[ReaderOptions].reader_model, self.settings
        others = [] if settings.answers_from else [settings.memory_model, *settings.target_models]
        reader = next((m for m in others if m and name in (None, m.name)), None)
        if name and not reader:
            reader = plan_reader(name, self.session.environment)
        if all(task.key_turns is Task.key_turns for task in self.tasks):
            if name:
                error = NothingToRead(NOTHING_TO_READ)
                error.unused = None if name in {m.name for m in settings.models} else name
                raise error
            return
        self.update(reader=reader, stages=self.options[StageOptions].stages)

    async def add_backends(self, *, reads: bool = False) -> None:
        """Call it last, since building a backend can take seconds."""
        self.update(memory_model=plan_memory_model(self.memory, self.session.environment))
        if reads:
            self.add_reader()
        check_prices(self.settings.models, self.session.calls)
        if self.specs:
            defaults = self.task_default("top_k"), self.task_default("memory_tokens")
            backends = await self.session.check_backends(self.specs)
            self.update(backends=backends, sources=plan_sources(backends, self.memory, *defaults))

    def finish(self, **given: Any) -> QuestionPlan:
        settings = self.settings
        self.census.announce(settings, self.tasks)
        if settings.target_models and not self.targets.target_models:
            notice(
                f"A small demonstration: SmolLM2-360M, short answers, {settings.sample_count} "
                "samples. Name a real model with --target-models."
            )
        if self.data.sample != self.options[DataOptions].sample:
            notice("Its traps were chosen for being right with no memory, and not for springing.")
        return QuestionPlan(settings, self.samples, settings.models, self.specs, **given)
