"""Writes a run as one HTML file that needs no network."""

import base64
import hashlib
import inspect
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2

from memtrap.base.files import atomic_text
from memtrap.base.text import shorten, well_formed
from memtrap.metrics import wording
from memtrap.metrics.causes import WORDING, Cause
from memtrap.metrics.failures import Treatment, inquiries
from memtrap.metrics.registry import BY_NAME, measured
from memtrap.metrics.results import Results
from memtrap.metrics.stages import STAGES
from memtrap.metrics.summary import Summary, scored_scenarios
from memtrap.models.registry import engine_of
from memtrap.report.figures import Figures
from memtrap.report.samples import SamplePack, pack
from memtrap.report.sweep_text import sweep_lines, sweep_notes
from memtrap.report.verdicts import Verdicts
from memtrap.runs.manifest import NO_MEMORY, Settings
from memtrap.runs.store import Store

REPORT_FORMAT = 1
_PAGE = Path(__file__).with_name("page")
# They are joined into one module, in this order.
_SCRIPTS = (
    "dom",
    "data",
    "filters",
    "history",
    "answers",
    "notes",
    "pair",
    "detail",
    "verdicts",
    "browser",
)
_STYLES = ("report", "browser")


def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_PAGE / f"{name}.{suffix}").read_text("utf-8") for name in names)


def _address(**filters: str | None) -> str:
    return "#" + urlencode({name: value for name, value in filters.items() if value})


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(inspect.getmembers(wording, inspect.isfunction))
    environment.filters.update(measured=measured, shorten=shorten, pack=pack)
    environment.filters["stage_title"] = lambda stage: STAGES[stage][0]
    environment.globals.update(
        BY_NAME=BY_NAME,
        CAUSES=WORDING,
        STAGES=STAGES,
        NO_MEMORY=NO_MEMORY,
        wording=wording,
        address=_address,
    )
    return environment.get_template("report.html")


def _listed(names: list[str], plural: str) -> str:
    if len(names) > 4:
        return f"{len(names)} {plural}"
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _title(settings: Settings) -> str:
    if settings.household and settings.household.agent == "replay":
        return "Household suite: a replay of reference traces"
    backends = (settings.given_label(s) + f" ({s.mode})" * bool(s.mode) for s in settings.sources)
    memory = _listed(list(dict.fromkeys(backends)), "backends")
    if not settings.conditions:
        return f"What {memory} retrieved"
    names = [
        model.name.removeprefix(engine_of(model.name).prefix).rsplit("/")[-1]
        for model in settings.target_models
    ]
    kinds = {condition.memory for condition in settings.conditions}
    memory = memory or ("the whole history" if "history" in kinds else "no memory")
    suite = "Household suite: " if settings.household else ""
    return f"{suite}{_listed(names, 'models')} with {memory}"


def _arm(settings: Settings, figures: Figures, treatment: Treatment) -> dict[str, Any]:
    condition, source = treatment.condition, settings.source(treatment.condition.source)
    return {
        "condition": condition.name,
        "title": settings.title(condition),
        "memory": condition.memory,
        "source": condition.source,
        "backend": source and (source.backend or source.name),
        "k": source and settings.k(source),
        "budget": source and source.memory_tokens,
        "colour": figures.colour(condition.source),
        "skill": condition.skill,
        "model": treatment.model,
        "repeat": treatment.repeat,
    }


def _browser_index(settings: Settings, figures: Figures, samples: SamplePack) -> dict[str, Any]:
    return {
        "causes": WORDING,
        "stages": STAGES,
        "groupings": list(figures.groupings),
        "episodes": bool(settings.household),
        "sources": {
            source.name: {"title": source.title, "colour": figures.colour(source.name)}
            for source in settings.sources
        },
        "arms": [_arm(settings, figures, treatment) for treatment in samples.treatments],
        "samples": samples.index,
    }


def write_report(store: Store, results: Results, summary: Summary, path: Path) -> None:
    settings = store.settings
    figures, verdicts = Figures(results, summary), Verdicts(results, summary)
    samples = SamplePack(store)
    for inquiry in inquiries(store, results):
        samples.add(inquiry)
    script = _joined(_SCRIPTS, "js")
    parts = _template().generate(
        format=REPORT_FORMAT,
        title=_title(settings),
        manifest=store.manifest,
        settings=settings,
        summary=summary,
        figures=figures,
        sweeps=[list(sweep_lines(sweep)) for sweep in summary.sweeps],
        sweep_notes=list(sweep_notes(summary.sweeps)),
        matchups=verdicts.matchups(),
        only_traps=all(sample.kind == "trap" for sample in results.samples.values()),
        disagreements=list(verdicts.disagreements()),
        scenario_scores={
            model: scored_scenarios(summary, model)
            for model, rows in figures.models.items()
            if measured(rows, [BY_NAME["score"]])
        },
        curves=figures.curves(),
        swept=not figures.rank_depths(),
        cause_bars=figures.cause_bars(samples.outcomes),
        causes=[c for c in Cause if any(counts[c] for counts in samples.outcomes.values())],
        abridged=samples.abridged,
        paired=sum(bool(sample.partner) for sample in results.samples.values()),
        # A trial that was passed is a fact of the run, and no warning.
        scoring_notes=wording.scoring_notes(
            replace(results, reader_trial=None) if results.reader else results
        ),
        unmarked=results.lacks_pass_mark,
        index=pack(_browser_index(settings, figures, samples)),
        chunks=samples.chunks(),
        style=_joined(_STYLES, "css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    with atomic_text(path) as file:
        file.writelines(well_formed(part) for part in parts)
