"""The conformance suite: which checks run, in what order, and the cure for each."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from memtrap.backends.conformance import isolation as apart
from memtrap.backends.conformance import retrieval as alone
from memtrap.backends.conformance.bench import Bench, Doubt, Fault, Untestable
from memtrap.base.errors import BackendError

Status = Literal["pass", "warn", "fail", "skip"]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    message: str
    # How to mend a failure or a warning.
    cure: str | None = None


@dataclass(frozen=True)
class _Check:
    name: str
    run: Callable[[Bench], Awaitable[str]]
    cure: str
    # Its failure would make later checks fail too, for the wrong reason.
    blocks: bool = False


_OWN_STORE = (
    "Keep state on self, not on the class or in the module. In a shared store, name the "
    "collection after context.namespace, and delete only that one in close()."
)
_CHECKS = (
    _Check(
        "contract",
        alone.contract,
        "ingest(turns) takes a list of Turn; retrieve(query, k) returns a list of Memory or str, "
        "also for a k larger than the history. --workers 0 lets a debugger stop in your code.",
        blocks=True,
    ),
    _Check("isolation", apart.isolation, _OWN_STORE, blocks=True),
    _Check(
        "searchable",
        alone.searchable,
        "Flush, commit or wait for the index before ingest returns.",
        blocks=True,
    ),
    _Check("overlap", apart.overlap, _OWN_STORE),
    _Check("append", alone.append, "Add to what is stored, with new ids, and refresh the index."),
    _Check(
        "k",
        alone.top_k,
        "Return only the best k. A control that ignores k says Traits(exempt_from_k=True).",
    ),
    _Check(
        "sources",
        alone.sources,
        "Give the turn.index of each turn in the memory, not a rank or a count of your own. Or "
        "leave sources out: memtrap finds them for verbatim text.",
    ),
    _Check("dates", alone.dates, "Use turn.time, or no time; never the time of storing."),
    _Check(
        "empty",
        alone.empty,
        "Skip turns with no content or no words, and return [] when nothing is stored.",
    ),
    _Check(
        "repeats",
        alone.repeats,
        "Make ids from turn.index, not from the text. Accept the role system, and no time.",
    ),
    _Check("long", alone.long, "Split long text into pieces, as context.embedder.split does."),
    _Check("non-ascii", alone.non_ascii, "Store and send text as UTF-8, and do not strip it."),
    _Check(
        "stable",
        alone.stable,
        "Seed any randomness and break ties by turn.index, or comparisons will carry the noise.",
    ),
    _Check(
        "workers",
        apart.workers,
        "Name stores after context.namespace; a counter or a fixed name repeats in each process.",
    ),
)


async def _finding(check: _Check, bench: Bench) -> Finding:
    try:
        return Finding(check.name, "pass", await check.run(bench))
    except (Fault, BackendError) as fault:
        return Finding(check.name, "fail", str(fault), check.cure)
    except Doubt as doubt:
        message, cure = (*doubt.args, check.cure)[:2]
        return Finding(check.name, "warn", message, cure)
    except Untestable as reason:
        return Finding(check.name, "skip", str(reason))


async def run_checks(bench: Bench) -> list[Finding]:
    findings, blocker = [], None
    for check in _CHECKS:
        if blocker:
            findings.append(Finding(check.name, "skip", f"mend {blocker} first"))
            continue
        findings.append(await _finding(check, bench))
        if check.blocks and findings[-1].status == "fail":
            blocker = check.name
    return findings
