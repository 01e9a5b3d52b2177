"""One side of a comparison: a run's outcomes under one condition and model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import digest, file_name
from memtrap.base.notices import notice
from memtrap.metrics.aggregation import mean
from memtrap.metrics.outcomes import ERROR, GRADED, JUDGED, Outcome, outcomes_of
from memtrap.metrics.results import Results
from memtrap.metrics.summary import Provenance, provenance, skill_of
from memtrap.models.chat import ELSEWHERE, ModelSettings
from memtrap.runs.manifest import NO_MEMORY, Condition, Settings
from memtrap.tasks.metric import Metric, SampleKey, Samples, is_right

CHECKS = "judge's checks"


class SideInfo(BaseModel):
    """What a table says of a side. Tokens and counts are over all its own samples."""

    run: str
    name: str
    title: str
    model: str | None
    provenance: Provenance
    k: int | None
    budget: int | None
    # The version by which its retrievals were read.
    scoring: int = 1
    estimated: bool
    memory_tokens: float | None
    cut_off: int
    prompt_cut: int = 0
    errors: int
    # All that should be equal on both sides, by the name under which a difference is reported.
    settings: dict[str, str]


@dataclass(frozen=True)
class Side:
    info: SideInfo
    outcomes: dict[SampleKey, Outcome]
    # Empty for a baseline, whose samples take their labels from the other side.
    samples: Samples

    @property
    def has_verdicts(self) -> bool:
        """Whether it has judged answers, or only errors where those were due, for the gate."""
        marks = {mark for outcome in self.outcomes.values() for mark in outcome.answers}
        return bool(marks & JUDGED) or (marks == {ERROR} and "judge" in self.info.settings)

    def has(self, metric: Metric) -> bool:
        """Whether it gives this metric. An old baseline or a backend that rewords may not."""
        own = self.outcomes.values()
        if not (any(o.retrieval for o in own) if metric.of_retrieval else self.has_verdicts):
            return False
        if metric.outcome is is_right and any(GRADED in o.answers for o in own):
            return False
        if metric.needs_bare:
            return any(o.bare for o in own)
        return metric.outcome is is_right or any(metric.name in o.values for o in own)


def names_model(word: str, model: str) -> bool:
    """Whether `word` is the model's id, as it is or as a file name, or the part after its maker."""
    return word.lower() in map(str.lower, (model, file_name(model), model.rpartition("/")[2]))


def condition_names(settings: Settings) -> list[str]:
    return [c.name for c in settings.conditions] or [s.name for s in settings.sources]


def _main_names(settings: Settings) -> list[str]:
    """What the run is about, without its baselines and its variants."""
    retrieved = [c for c in settings.conditions if c.memory == "retrieved"]
    history = [c for c in settings.conditions if c.memory == "history"]
    main = [c for c in retrieved if not c.skill] or retrieved or history
    return [c.name for c in main] or condition_names(settings)


def _choose(
    what: str, known: Sequence[str], main: Sequence[str], hint: str | None, how: str
) -> str:
    if hint and hint in known:
        return hint
    if len(main) > 1:
        raise InputError(
            f"The run has several {what}s: {', '.join(known)}. Name one, as in {how}{main[0]}."
        )
    return main[0]


def choose_condition(
    settings: Settings, place: str, name: str | None, model: str | None, like: Sequence[str | None]
) -> tuple[str, str | None]:
    """Fill in what the user left out. `like` is the name and model of the other side."""
    names, models = condition_names(settings), [m.name for m in settings.target_models]
    if name is None:
        name = _choose("condition", names, _main_names(settings), like[0], f"{place}:")
        if others := [other for other in names if other not in (name, NO_MEMORY)]:
            notice(f"{place}: taking {name}. Another is named as in {place}:{others[0]}.")
    elif name not in names:
        raise InputError(
            f'{place} has no condition "{name}". {suggest(name, names)} A folder means its latest '
            "run; an earlier one is in its runs/."
        )
    if model is None:
        how = f"{place}:{name}@"
        return name, _choose("model", models, models, like[1], how) if models else None
    meant = [model] if model in models else [m for m in models if names_model(model, m)]
    if len(meant) != 1:
        raise InputError(f'{place} has no one model "{model}". {suggest(model, models)}')
    return name, meant[0]


def _hash(value: object) -> str:
    return f"#{digest(value)[:8]}"


def _model_settings(role: str, model: ModelSettings) -> dict[str, str]:
    sampling = f"temperature {model.temperature:g}, {model.max_tokens} tokens"
    sampling = "unknown" if model.source == ELSEWHERE else sampling
    extra = f", extra fields {_hash(model.extra)}" if model.extra else ""
    return {
        role: model.name,
        f"{role}'s settings": sampling + extra,
        # Hashed, since a baseline is committed and an endpoint's address may be private.
        f"endpoint or weights of the {role}": _hash(model.source),
    }


def _settings(results: Results, condition: Condition | None, model: str | None) -> dict[str, str]:
    settings, found = results.settings, {}
    if version := results.manifest.versions.get("memtrap"):
        found["memtrap version"] = version
    if settings.memory_model:
        found["memory model"] = settings.memory_model.name
    if condition is None:
        return found
    prompts, judging = settings.prompts, settings.judging
    found |= _model_settings("model", next(m for m in settings.target_models if m.name == model))
    phrasings = [own.model_dump() for own in prompts.phrasings.values()]
    found["prompt"] = _hash([prompts.with_memory, prompts.no_memory, prompts.brief, *phrasings])
    if condition.memory == "history":
        text = prompts.with_history
        found["form of the history"] = f"text {_hash(text)}" if text else "chat turns"
    if condition.skill:
        found["skill's text"] = _hash(prompts.skill)
    if play := settings.household:
        found["judge"] = f"the simulator, grader {play.grader}"
        found["rules of play"] = f"{play.max_steps} steps, {play.tool_calls} tool calls"
    elif judging.model:
        found |= _model_settings("judge", judging.model)
        found["judge's rubrics"] = _hash(judging.rubrics)
        found["judge's pass score"] = str(judging.pass_score)
    elif judging.enabled:
        found["judge"] = "checks"
        if versions := results.checks_versions:
            found[CHECKS] = "version " + " and ".join(map(str, versions))
    return found


def make_side(
    results: Results, name: str, model: str | None, questions: Mapping[SampleKey, str]
) -> Side:
    """One condition of a run as a side. `questions` are those that a file asked instead."""
    settings = results.settings
    condition, source = settings.condition(name), settings.source_shown(name)
    outcomes = outcomes_of(results, source.name if source else None, name, model)
    for key, question in questions.items():
        content = digest([outcomes[key].content_hash, question])[:12]
        outcomes[key] = outcomes[key]._replace(content_hash=content)
    answered = [
        row
        for trial, row in results.trials.items()
        if (trial.condition, trial.model) == (name, model) and row.status != "error"
    ]
    found = [
        row
        for key in outcomes
        if source and (row := results.retrievals.get((*key, source.name))) and not row.error
    ]
    tokens = [row.memory_tokens for row in answered] or [row.tokens for row in found]
    origin = provenance(settings, results.samples)
    side = SideInfo(
        run=results.manifest.id,
        name=name,
        title=settings.title(condition) if condition else source.title if source else name,
        model=model,
        provenance=skill_of(origin, bool(condition and condition.skill)),
        k=source.k if source else None,
        budget=source.budget if source else None,
        scoring=results.scoring,
        estimated=any(row.estimated for row in found)
        or bool(source and source.name in results.rewording),
        memory_tokens=mean(tokens),
        cut_off=sum(row.cut_off for row in answered),
        prompt_cut=sum(row.prompt_cut for row in answered),
        errors=sum(ERROR in o.answers + o.retrieval for o in outcomes.values()),
        settings=_settings(results, condition, model),
    )
    return Side(side, outcomes, results.samples)
