"""Turns a command's options into a plan. All bad input is found here, before any cost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

from memtrap.environment import Environment
from memtrap.errors import InputError
from memtrap.files import digest
from memtrap.judging import rubrics
from memtrap.judging.paper_score import dimensions_of
from memtrap.keywords import Options
from memtrap.light_install import require
from memtrap.models.registry import check_prices, model_settings
from memtrap.notices import notice
from memtrap.options import (
    BackendOptions,
    ConditionOptions,
    DataOptions,
    FileOptions,
    JudgeOptions,
    PromptOptions,
    SkillOptions,
    TargetOptions,
)
from memtrap.runs import retrieved_files
from memtrap.runs.manifest import Judging, Settings, Source
from memtrap.runs.plan import (
    Plan,
    named_targets,
    plan_backends,
    plan_conditions,
    plan_memory_model,
    plan_sources,
    plan_targets,
)
from memtrap.runs.prompting import load_prompts
from memtrap.runs.records import Retrieval
from memtrap.runs.session import Session
from memtrap.runs.store import read_histories
from memtrap.samples.schema import LOCOMO, LONGMEMEVAL, History, is_pair
from memtrap.samples.selection import Selection
from memtrap.suites.questions import demo
from memtrap.templates import parse_mapping

# What retrieved-memory files hold, by dataset and id.
Supplied = dict[tuple[str, str], Retrieval]


@dataclass
class Census:
    """What the chosen samples can and cannot be measured by."""

    counts: Counter[str] = field(default_factory=Counter)
    extra_fields: set[str] = field(default_factory=set)
    public_rubrics: set[str] = field(default_factory=set)
    benchmarks: set[str | None] = field(default_factory=set)
    # Samples by the number of turns in their history, and each pair's kinds.
    lengths: Counter[int] = field(default_factory=Counter)
    pairs: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def add(self, history: History) -> None:
        for sample in history.samples:
            self.counts.update(["all", sample.kind])
            self.counts["checks"] += bool(sample.checks)
            self.counts["trap_turns"] += bool(sample.trap_turns)
            self.counts["evidence_turns"] += bool(sample.evidence_turns)
            self.benchmarks.add(sample.benchmark)
            self.counts["twins"] += bool(sample.deciding_turns)
            self.lengths[len(history.turns)] += 1
            if sample.pair_id:
                self.pairs.setdefault((history.dataset, sample.pair_id), []).append(sample.kind)
            self.public_rubrics.update(filter(None, [rubrics.public_rubric(sample)]))
            self.extra_fields.update(sample.model_extra or ())

    def announce(self, settings: Settings) -> None:
        needs: dict[str, str] = {}
        if len(settings.conditions) > 1 or settings.command in ("run", "retrieved"):
            needs |= {
                "trap": "trap resistance (no traps)",
                "helpful": "memory benefit (no helpful controls)",
            }
        if settings.sources:
            needs["trap_turns"] = "trap exposure (no trap_turns)"
            needs["evidence_turns"] = "evidence recall (no evidence_turns)"
        if lacking := [metric for need, metric in needs.items() if not self.counts[need]]:
            notice(f"These samples cannot give: {', '.join(lacking)}.")
        odd = [pair for (_, pair), kinds in self.pairs.items() if not is_pair(kinds)]
        if odd:
            notice(
                f'{len(odd)} pairs, such as "{odd[0]}", are not one trap and one helpful sample, '
                "and are in no pair figure."
            )
        ks = [k for source in settings.sources if (k := settings.k(source))]
        if ks and (count := sum(n for turns, n in self.lengths.items() if 0 < turns <= max(ks))):
            notice(
                f"k = {max(ks)} covers the whole history of {count} of {self.counts['all']} "
                "samples, so backends can hardly differ there."
            )
        if not self.counts["twins"] and (
            settings.command == "retrieve" or len(settings.backends) > 1
        ):
            notice("To rank backends, use --dataset twins: exposure and recall rise together.")

    def check_scorable(self, judging: Judging) -> None:
        unchecked = self.counts["all"] - self.counts["checks"]
        if not judging.enabled or judging.model or not unchecked:
            return
        if not self.counts["checks"]:
            raise InputError(
                'Nothing could be scored: these samples have no "checks". Name a --judge-model, '
                "or add --no-judge to collect answers alone."
            )
        notice(f"{unchecked} samples have no checks, and stay unscored without a --judge-model.")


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


async def make_plan(
    command: str, options: Options, session: Session, samples: IO[bytes]
) -> tuple[Plan, Supplied]:
    environment, data, memory = session.environment, options[DataOptions], options[BackendOptions]
    specs = plan_backends(memory)
    if command in ("run", "retrieve") and not specs:
        raise InputError("Name a backend, such as --backend chroma. See `memtrap adapters list`.")
    chosen = options[ConditionOptions]
    if chosen.explain and not chosen.baselines:
        raise InputError("--explain needs the no-memory answers. Drop --no-baselines.")
    if chosen.explain and options[JudgeOptions].no_judge:
        raise InputError("--explain needs verdicts. Drop --no-judge.")
    targets, prompting = named_targets(options[TargetOptions], environment), options[PromptOptions]
    no_model = command not in ("retrieve", "prompts") and not targets.target_models
    listed = no_model and data == DataOptions() and command != "retrieved"
    if no_model:
        limit = targets.target_max_tokens or demo.MAX_TOKENS
        targets = replace(targets, target_models=(demo.MODEL,), target_max_tokens=limit)
        prompting = replace(prompting, brief=prompting.brief or not data.upstream)
    if listed:
        data, memory = demo.samples(), replace(memory, top_k=memory.top_k or (demo.TOP_K,))

    selection, census = Selection(data), Census()
    for history in selection:
        census.add(history)
        samples.write(history.model_dump_json().encode() + b"\n")
    settings = Settings(command=command, datasets=selection.datasets, split=data.split)

    given, sources = {}, []
    if command == "retrieved":
        files = retrieved_files.read_supplied(
            options[FileOptions], selection.datasets, read_histories(samples)
        )
        given, chosen = files.retrievals, ConditionOptions(baselines=options[FileOptions].baselines)
        content = digest([(item.text, item.question, item.error) for item in given.values()])
        budget, *others = options[FileOptions].memory_tokens or (None,)
        if others:
            raise InputError("--memory-tokens takes one value here. Run once for each.")
        for_twins = (budget or files.twin_tokens) if census.counts["twins"] else None
        sources = [
            Source(
                name=retrieved_files.SOURCE,
                memory_tokens=budget,
                twin_tokens=for_twins,
                mode=files.mode,
                content_hash=content,
            )
        ]
    if command == "prompts":
        skill = options[SkillOptions]
        if (skill.skill or skill.gating_prefix) and not specs:
            raise InputError("The skill goes before retrieved memory. Name a --backend too.")
        prompts = load_prompts(prompting, skill, {}, data.upstream, not specs, census.benchmarks)
        judging = plan_judging(JudgeOptions(no_judge=True), environment, census, data.upstream)
        settings = settings.model_copy(update={"prompts": prompts, "judging": judging})
    elif command != "retrieve":
        fields = [*rubrics.FIELDS, *census.extra_fields]
        mapping = parse_mapping(options[JudgeOptions].placeholder, fields)
        answering = {
            "prompts": load_prompts(
                prompting,
                options[SkillOptions],
                mapping,
                data.upstream,
                command in ("with-memory", "combined"),
                census.benchmarks,
            ),
            "judging": plan_judging(options[JudgeOptions], environment, census, data.upstream),
            "target_models": plan_targets(targets, environment),
            "repeats": targets.repeats,
            "explain": chosen.explain,
        }
        settings = settings.model_copy(update=answering)
    settings = settings.model_copy(update={"memory_model": plan_memory_model(memory, environment)})
    check_prices(settings.models, session.calls)

    # Last, since building a backend can take seconds.
    backends = await session.check_backends(specs)
    sources += plan_sources(backends, memory, bool(census.counts["twins"]))
    like = "combined" if command == "prompts" and not specs else command
    conditions = plan_conditions(like, sources, settings.prompts.skill is not None, chosen)
    kept_as = "offered" if command == "prompts" else "conditions"
    settings = settings.model_copy(
        update={"backends": backends, "sources": sources, kept_as: conditions}
    )
    if settings.explain and settings.judging.dimensions and settings.judging.pass_score is None:
        raise InputError("--explain needs right and wrong answers. Add a --pass-score, such as 4.")
    census.announce(settings)
    if no_model:
        notice(
            f"A small demonstration: SmolLM2-360M, short answers, {settings.sample_count} samples. "
            "Name a real model with --target-models."
        )
    if listed:
        notice("Its traps were chosen for being right with no memory, and not for springing.")
    return Plan(settings, samples, settings.models, specs), given
