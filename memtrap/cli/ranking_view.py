"""Prints what a task that ranks backends adds to a summary: groups, losses and the ranking."""

from __future__ import annotations

import shlex
import textwrap
from collections import defaultdict
from collections.abc import Iterator

from memtrap.api.stored_run import StoredRun
from memtrap.base.text import shorten
from memtrap.cli.terminal import WIDTH, print_table, say
from memtrap.cli.wide_table import print_columns
from memtrap.metrics.failures import Inquiry, MissedTurn, inquiries
from memtrap.metrics.ranking import Ranking, Standing
from memtrap.metrics.registry import BY_NAME, measured
from memtrap.metrics.results import groupings, ranked_by
from memtrap.metrics.summary import Group
from memtrap.metrics.wording import (
    RULE_ONLY_NOTE,
    duration,
    percent,
    points,
    whole_number,
    with_interval,
)
from memtrap.tasks.metric import Metric

_SHOWN_INSTEAD = 2


def _named_rows(group: Group, metrics: list[Metric]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's title, and its figure under each label."""
    many = len({row.model for row in group.conditions}) > 1
    for row in group.conditions:
        shares = {m.label: percent(row[m].value) for m in measured([row], metrics)}
        yield row.title + f", {row.model}" * many, shares
    for source in group.retrieval:
        mark = "~" * source.estimated
        shares = {m.label: mark + percent(source[m].value) for m in measured([source], metrics)}
        yield source.title, shares


def print_groups(run: StoredRun) -> None:
    summary, samples = run.summary, run.results.samples
    metrics, about = ranked_by(samples), groupings(samples)
    groups = {f"{by}: {name}": g for by in about for name, g in summary.by.get(by, {}).items()}
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for name, group in groups.items():
        for title, shares in _named_rows(group, metrics):
            for label, figure in shares.items():
                tables[label][title][name] = figure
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
        say(" ".join(notes + [RULE_ONLY_NOTE] * bool(summary.retrieval and size > 1)), "dim")


def _print_lost(inquiry: Inquiry, source: str, missed: MissedTurn) -> None:
    sample, larger = inquiry.sample, ", ".join(map(str, missed["larger_k"]))
    if missed["found_at_k"]:
        deeper = f"k = {missed['found_at_k']} had it"
    else:
        deeper = f"k = {larger} missed it too" if larger else "no larger k was run"
    memories = inquiry.retrievals[source].memories
    first = [f'"{shorten(memory.text, 60)}"' for memory in memories[:_SHOWN_INSTEAD]]
    rest = f", and {len(memories) - len(first)} more" * (len(memories) > len(first))
    for indent, text in (
        ("  ", f"{sample.id}: {shorten(inquiry.question, 120)}"),
        ("    ", f'Missed turn {missed["turn"]} ({deeper}): "{shorten(missed["text"], 200)}"'),
        ("    ", f"Came instead: {', '.join(first) or 'nothing'}{rest}"),
    ):
        say(
            textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent=" " * 6), wrap=False
        )


def print_lost_pairs(run: StoredRun, most: int | None = None) -> None:
    """For each source, the twins whose memory would lead a model wrong."""
    if not any(row.reading.lacks for row in run.results.retrievals.values()):
        return
    sources = run.store.settings.sources
    lost: dict[str, list[tuple[Inquiry, MissedTurn]]] = {source.name: [] for source in sources}
    pairs: dict[str, set[object]] = defaultdict(set)
    for inquiry in inquiries(run.store, run.results):
        for name, found in lost.items():
            if missed := inquiry.missed(name):
                pairs[name].add((inquiry.history.dataset, inquiry.sample.pair_id))
                found += [(inquiry, missed)] * (most is None or len(found) < most)
    for source in (source for source in sources if lost[source.name]):
        say(
            f"\n{source.title} lost {len(pairs[source.name])} pairs{', such as' * bool(most)}:",
            "bold",
        )
        for inquiry, missed in lost[source.name]:
            _print_lost(inquiry, source.name, missed)
    if most and any(pairs.values()):
        say(f"`memtrap report {shlex.quote(str(run.store.output_dir))}` names every one.")


def _against_next(place: Standing) -> str:
    if place.lead is None:
        return ""
    return f"{'better' if place.differs else 'too close'}, {points(place.lead.value, signed=True)}"


def print_ranking(ranking: Ranking) -> None:
    label, unit = BY_NAME[ranking.metric].label, BY_NAME[ranking.metric].unit
    of = f" of {ranking.model}" if ranking.model else ""
    say(f"\nRanking by {label.lower()}{of}, on {ranking.places[0].share.n} {unit}", "bold")
    headers = ["\nBackend", f"\n{label}", "Against\nthe next", "Memory\ntokens", "Cut\nto fit"]
    print_table(
        [*headers, "\nIngest", "\nQuery"],
        [
            [
                f"{number}. {place.title}",
                "~" * place.estimated + with_interval(place.share),
                _against_next(place),
                whole_number(place.memory_tokens),
                str(place.cut_to_fit),
                *map(duration, (place.ingest_seconds, place.query_seconds)),
            ]
            for number, place in enumerate(ranking.places, start=1)
        ],
    )
    say("Leads are paired and Holm-corrected. Times are for one history and one query.", "dim")
