"""Prints what a task that ranks backends adds to a summary: groups, losses and the ranking."""

import shlex
from collections import defaultdict
from collections.abc import Sequence

from memtrap.api.stored_run import StoredRun
from memtrap.base.text import shorten
from memtrap.cli.terminal import print_table, say, say_indented
from memtrap.cli.wide_table import print_columns
from memtrap.metrics import wording
from memtrap.metrics.failures import Inquiry, inquiries
from memtrap.metrics.ranking import Ranking, Standing
from memtrap.metrics.registry import BY_NAME, Shares, measured
from memtrap.metrics.results import groupings, ranked_by
from memtrap.metrics.stages import STAGES
from memtrap.metrics.summary import Summary
from memtrap.report.sweep_text import sweep_lines, sweep_notes
from memtrap.runs.records import Reading, StoredMemory

_SHOWN_INSTEAD = 2


def print_groups(run: StoredRun) -> None:
    summary, samples = run.summary, run.results.samples
    metrics, about = ranked_by(samples), groupings(samples)
    groups = {f"{by}: {name}": g for by in about for name, g in summary.by.get(by, {}).items()}
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for name, group in groups.items():
        many = len({row.model for row in group.conditions}) > 1
        rows: list[tuple[Shares, str, bool]] = [
            *((row, row.title + f", {row.model}" * many, False) for row in group.conditions),
            *((row, row.title, row.estimated) for row in group.retrieval),
        ]
        for row, title, estimated in rows:
            for metric in measured([row], metrics):
                mark = "~" * (estimated and metric.can_be_estimated)
                tables[metric.label][title][name] = mark + wording.percent(row[metric].value)
    for label, table in tables.items():
        size = 2 if metrics[0].of_pair else 1
        counts = (str(group.samples // size) for group in groups.values())
        columns = [[metrics[0].unit.capitalize(), *counts]]
        columns += [
            [title, *(own.get(name, "n/a") for name in groups)] for title, own in table.items()
        ]
        say()
        print_columns([[label, *groups]], columns)
    if tables:
        notes = [f"{by}: {text}" for by, text in about.items() if by in summary.by]
        notes += [wording.RULE_ONLY_NOTE] * bool(summary.retrieval and size > 1)
        say(" ".join(notes), "dim")


def print_stages(summary: Summary) -> None:
    many = len({row.model for row in summary.conditions}) > 1
    rows = [
        (f"{row.title}'s memories" if summary.conditions else row.title, row.lost)
        for row in summary.retrieval
    ]
    rows += [(row.title + f", {row.model}" * many, row.lost) for row in summary.conditions]
    if stages := [stage for stage in STAGES if any(stage in lost for _, lost in rows)]:
        say()
        cells = [[title, *(str(lost.get(s, 0)) for s in stages)] for title, lost in rows if lost]
        print_table(["Lost pairs", *(STAGES[stage][0] for stage in stages)], cells)
        say(" ".join("{}: {}".format(*STAGES[stage]) for stage in stages), "dim")


def _quoted(memories: Sequence[StoredMemory], size: int) -> str:
    first = [
        f'"{shorten(memory.text, size)}"' + " (ended)" * bool(memory.ended)
        for memory in memories[:_SHOWN_INSTEAD]
    ]
    rest = f", and {len(memories) - len(first)} more" * (len(memories) > len(first))
    return (", ".join(first) or "nothing") + rest


def _print_lost(inquiry: Inquiry, reading: Reading) -> None:
    retrieval, missed = inquiry.retrievals[reading.source], inquiry.missed(reading.source)
    stage = f" [{STAGES[reading.stage][0].lower()}]" if reading.stage else ""
    say_indented(f"{inquiry.sample.id}: {shorten(inquiry.question, 120)}{stage}", "  ", 6)
    if missed:
        larger = ", ".join(map(str, missed["larger_k"]))
        deeper = f"k = {larger} missed it too" if larger else "no larger k was run"
        deeper = f"k = {missed['found_at_k']} had it" if missed["found_at_k"] else deeper
        turn = f'Missed turn {missed["turn"]} ({deeper}): "{shorten(missed["text"], 200)}"'
        say_indented(turn, "    ", 6)
    elif retrieval.stored:
        say_indented(f"The store held: {_quoted(retrieval.stored.memories, 200)}", "    ", 6)
    say_indented(f"Came{' instead' * bool(missed)}: {_quoted(retrieval.memories, 60)}", "    ", 6)


def print_lost_pairs(run: StoredRun, most: int | None = None) -> None:
    """Print, for each source, up to `most` twins whose memory would lead a model wrong."""
    if not any(row.lost for row in run.summary.retrieval):
        return
    settings, sweeps = run.store.settings, run.summary.sweeps if most else []
    # Of a sweep, the best setting stands for the rest.
    passed_over = {source.name for sweep in sweeps for source in settings.sweeps[sweep.backend]}
    passed_over -= {sweep.best.name for sweep in sweeps}
    sources = [source for source in settings.sources if source.name not in passed_over]
    lost: dict[str, list[tuple[Inquiry, Reading]]] = {source.name: [] for source in sources}
    for inquiry in inquiries(run.store, run.results):
        for name, found in lost.items():
            if (reading := inquiry.reading(name)) and not reading.leads_right:
                found += [(inquiry, reading)] * (most is None or len(found) < most)
        if most and all(len(found) >= most for found in lost.values()):
            break
    for row in (row for row in run.summary.retrieval if row.lost and row.source in lost):
        count = sum(row.lost.values())
        pairs = f"{count} pair{'s' * (count > 1)}"
        say(f"\n{row.title} lost {pairs}{', such as' * bool(most)}:", "bold")
        for each in lost[row.source]:
            _print_lost(*each)
    if most:
        say(f"`memtrap report {shlex.quote(str(run.store.output_dir))}` names every one.")


def _standing_cells(number: int, place: Standing) -> list[str]:
    verdict = "better" if place.differs else "too close"
    return [
        f"{number}. {place.title}",
        "~" * place.estimated + wording.with_interval(place.share),
        f"{verdict}, {wording.points(place.lead.value, signed=True)}" if place.lead else "",
        wording.whole_number(place.memory_tokens),
        str(place.cut_to_fit),
        *map(wording.duration, (place.ingest_seconds, place.query_seconds)),
    ]


def print_sweeps(summary: Summary) -> None:
    for sweep in summary.sweeps:
        heading, *lines = sweep_lines(sweep)
        say(f"\n{heading}", "bold")
        for line in lines:
            say_indented(line, "  ", 4)
    for note in sweep_notes(summary.sweeps):
        say(note)


def print_ranking(ranking: Ranking, of_sweep: bool = False) -> None:
    label, unit = BY_NAME[ranking.metric].label, BY_NAME[ranking.metric].unit
    of = f" of {ranking.model}" if ranking.model else ""
    say(f"\nRanking by {label.lower()}{of}, on {ranking.places[0].share.n} {unit}", "bold")
    headers = ["\nBackend", f"\n{label}", "Against\nthe next", "Memory\ntokens", "Cut\nto fit"]
    rows = [_standing_cells(number, place) for number, place in enumerate(ranking.places, 1)]
    headers += ["\nIngest", "\nQuery"]
    if of_sweep:
        # Its names are too long to leave room for all the columns.
        names, *columns = map(list, zip(headers, *rows, strict=True))
        numbers, titles = zip(*(name.split(" ", 1) for name in names[1:]), strict=True)
        print_columns([["", *numbers], ["\nSetting", *titles]], columns)
    else:
        print_table(headers, rows)
    say("Leads are paired and Holm-corrected. Times are for one history and one query.", "dim")
    for place in (place for place in ranking.places if place.ingest_tokens or place.query_tokens):
        history, query = map(wording.whole_number, (place.ingest_tokens, place.query_tokens))
        say(f"{place.title} spends {history} model tokens on a history, and {query} on a query.")
