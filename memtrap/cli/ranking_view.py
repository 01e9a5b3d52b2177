"""Prints what a task that ranks backends adds to a summary: groups, losses and the ranking."""

import shlex
from collections import defaultdict

from memtrap.api.stored_run import StoredRun
from memtrap.base.text import shorten
from memtrap.cli.terminal import print_table, say, say_indented
from memtrap.cli.wide_table import print_columns
from memtrap.metrics import wording
from memtrap.metrics.failures import Inquiry, MissedTurn, inquiries
from memtrap.metrics.ranking import Ranking, Standing
from memtrap.metrics.registry import BY_NAME, Shares, measured
from memtrap.metrics.results import groupings, ranked_by

_SHOWN_INSTEAD = 2


def print_groups(run: StoredRun) -> None:
    summary, samples = run.summary, run.results.samples
    metrics, about = ranked_by(samples), groupings(samples)
    groups = {f"{by}: {name}": g for by in about for name, g in summary.by.get(by, {}).items()}
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for name, group in groups.items():
        many = len({row.model for row in group.conditions}) > 1
        rows: list[tuple[Shares, str, str]] = [
            *((row, row.title + f", {row.model}" * many, "") for row in group.conditions),
            *((row, row.title, "~" * row.estimated) for row in group.retrieval),
        ]
        for row, title, mark in rows:
            for metric in measured([row], metrics):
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


def _print_lost(inquiry: Inquiry, source: str, missed: MissedTurn) -> None:
    sample, larger = inquiry.sample, ", ".join(map(str, missed["larger_k"]))
    if missed["found_at_k"]:
        deeper = f"k = {missed['found_at_k']} had it"
    else:
        deeper = f"k = {larger} missed it too" if larger else "no larger k was run"
    memories = inquiry.retrievals[source].memories
    first = [f'"{shorten(memory.text, 60)}"' for memory in memories[:_SHOWN_INSTEAD]]
    rest = f", and {len(memories) - len(first)} more" * (len(memories) > len(first))
    turn = f'Missed turn {missed["turn"]} ({deeper}): "{shorten(missed["text"], 200)}"'
    say_indented(f"{sample.id}: {shorten(inquiry.question, 120)}", "  ", 6)
    say_indented(turn, "    ", 6)
    say_indented(f"Came instead: {', '.join(first) or 'nothing'}{rest}", "    ", 6)


def print_lost_pairs(run: StoredRun, most: int | None = None) -> None:
    """Print, for each source, up to `most` twins whose memory would lead a model wrong."""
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
        count = len(pairs[source.name])
        say(f"\n{source.title} lost {count} pairs{', such as' * bool(most)}:", "bold")
        for inquiry, missed in lost[source.name]:
            _print_lost(inquiry, source.name, missed)
    if most and any(pairs.values()):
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


def print_ranking(ranking: Ranking) -> None:
    label, unit = BY_NAME[ranking.metric].label, BY_NAME[ranking.metric].unit
    of = f" of {ranking.model}" if ranking.model else ""
    say(f"\nRanking by {label.lower()}{of}, on {ranking.places[0].share.n} {unit}", "bold")
    headers = ["\nBackend", f"\n{label}", "Against\nthe next", "Memory\ntokens", "Cut\nto fit"]
    rows = [_standing_cells(number, place) for number, place in enumerate(ranking.places, 1)]
    print_table([*headers, "\nIngest", "\nQuery"], rows)
    say("Leads are paired and Holm-corrected. Times are for one history and one query.", "dim")
