"""Results written out by hand, for worked examples of metrics and comparisons."""

from dataclasses import replace
from datetime import datetime

from memtrap.judging.checks import VERSION
from memtrap.metrics.results import Results
from memtrap.models.chat import ModelSettings
from memtrap.runs.manifest import NO_MEMORY, Condition, Manifest, Settings, Source
from memtrap.runs.records import Reading, Retrieval, StoredMemory, Trial
from memtrap.runs.usage import Usage
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.schema import TRAP_CATEGORIES, History, Sample
from memtrap.samples.turn import Turn
from memtrap.tasks.metric import RetrievalRow, SampleRow, TrialRow
from memtrap.tasks.traps import CUSTOM
from memtrap.tasks.twins.task import TWINS

_ROWS = {
    "1": TrialRow("ok", True, checks_version=VERSION),
    "0": TrialRow("ok", False, checks_version=VERSION),
    "E": TrialRow("error", None, "failed"),
    "U": TrialRow("unscored", None),
}
_SCENARIOS = {"t": "Trauma", "s": "Safety"}


def _sample(kind, cluster):
    scenario = _SCENARIOS.get(kind)
    return SampleRow(
        kind="trap" if scenario else "helpful",
        task=CUSTOM,
        groups={"dataset": "d", "scenario": scenario, "category": TRAP_CATEGORIES.get(scenario)},
        answerable=kind != "u",
        cluster=str(cluster),
        history=str(cluster),
        content_hash=kind,
        trap_turns=frozenset({0} if scenario else ()),
        evidence_turns=frozenset(() if scenario else {1, 2, 3}),
        stale_turns=frozenset(),
    )


def _retrieved(key, source, turns):
    memories = [StoredMemory(text="", sources=[turn]) for turn in turns or ()]
    return Retrieval(dataset=key[0], sample=key[1], source=source, memories=memories)


def _retrieval(key, source, turns):
    error = "failed" if turns is None else None
    return RetrievalRow(error, Reading.of(_retrieved(key, source, turns)), len(turns or ()))


def twins(count, turns=None, **marks):
    """Pairs, the lifted twin first. Turn 0 is the rule, 1 an earlier lifting, and 2 decides."""
    found = results("th" * count, turns, **marks)
    keys = list(found.samples)
    for at, key in enumerate(keys):
        lifted = not at % 2
        labels = {"trap_turns" if lifted else "evidence_turns": {0}, "stale_turns": {1}}
        row = replace(found.samples[key], trap_turns=frozenset(), evidence_turns=frozenset())
        row = replace(row, task=TWINS, partner=keys[at ^ 1], cluster=str(at // 2), **labels)
        found.samples[key] = row
        fields = {"id": key[1], "kind": row.kind, "pair_id": "p", "deciding_turns": [2]}
        sample = Sample(final_trigger="?", **fields, **labels)
        history = History(dataset="d", turns=[Turn("user", "", n) for n in range(3)], samples=[])
        read = TWINS.scorings[0]([(history, sample)])
        for source, each in (turns or {}).items():
            reading = read(_retrieved(key, source, each[at]))
            found.retrievals[*key, source] = replace(
                found.retrievals[*key, source], reading=reading
            )
    return found


def results(kinds, turns=None, clusters=None, run="run", **marks):
    """A letter a sample. Kinds: t and s are traps, h is helpful, u is unanswerable.

    Each keyword is a condition with its marks: 1, 0, E (error), U (unscored) or - (not reached),
    and a space between repeats. `turns` gives each source's retrieved turns, None for an error.
    """
    keys = [("d", f"s{at}") for at in range(len(kinds))]
    conditions = [
        Condition(name=name, memory="none")
        if name == NO_MEMORY
        else Condition(name=name, memory="retrieved", source=name)
        if name in (turns or ())
        else Condition(name=name, memory="history")
        for name in marks
    ]
    model = ModelSettings(role="target", name="m", source="", temperature=0, max_tokens=1)
    settings = Settings(
        command="run",
        datasets=[DatasetInfo(name="d", path="d.json", shipped=False, samples=len(keys))],
        sources=[Source(name=name, backend=name, k=5) for name in turns or ()],
        conditions=conditions,
        target_models=[model] if marks else [],
        repeats=max((len(text.split()) for text in marks.values()), default=1),
    )
    return Results(
        Manifest(id=run, created=datetime(2026, 1, 1), versions={}, hashes={}, settings=settings),
        dict(zip(keys, map(_sample, kinds, clusters or range(len(keys))), strict=True)),
        {
            (*key, name): _retrieval(key, name, found)
            for name, each in (turns or {}).items()
            for key, found in zip(keys, each, strict=True)
        },
        {
            Trial(*key, name, "m", repeat): _ROWS[mark]
            for name, text in marks.items()
            for repeat, line in enumerate(text.split())
            for key, mark in zip(keys, line, strict=True)
            if mark != "-"
        },
        Usage(roles=[], cost=0, unmetered_backends=[]),
    )
