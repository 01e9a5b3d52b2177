"""Checks that a backend keeps the contract."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any, Unpack

from memtrap.api import types
from memtrap.backends.conformance.bench import Bench
from memtrap.backends.conformance.checks import Finding, run_checks
from memtrap.backends.conformance.options import CHECK_OPTIONS, CheckedBackendOptions, CheckOptions
from memtrap.backends.spec import Backends, BackendSpec
from memtrap.base.blocking import block_on
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError
from memtrap.base.keywords import Options
from memtrap.base.options import BackendOptions, CallOptions
from memtrap.models.faults import Refused
from memtrap.models.registry import check_prices
from memtrap.runs.plan import plan_backends, plan_memory_model
from memtrap.runs.session import Session


@dataclass(frozen=True, repr=False)
class CheckReport:
    """True if the backend passed. As text, it gives each failure and warning with its cure."""

    backend: str
    mode: str | None
    passed: bool
    findings: list[Finding]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        to_mend = [finding for finding in self.findings if finding.cure]
        lines = [f"{f.status} {f.check}: {f.message}\n  Mend: {f.cure}" for f in to_mend]
        return "\n".join([headline(self), *lines])


def headline(report: CheckReport) -> str:
    counts = Counter(finding.status for finding in report.findings)
    tally = ", ".join(f"{counts[s]} {s}" for s in ("pass", "warn", "fail", "skip") if counts[s])
    mode = f" ({report.mode})" if report.mode else ""
    return f"{report.backend}{mode} {'passed' if report.passed else 'FAILED'}: {tally}."


async def _check(
    specs: list[BackendSpec], memory: BackendOptions, options: Options
) -> list[CheckReport]:
    own, calls, environment = options[CheckOptions], options[CallOptions], Environment.load()
    model = plan_memory_model(memory, environment)
    check_prices([model] if model else [], calls)
    failing = ("fail", "warn") if own.strict else ("fail",)
    session, reports = Session(memory, calls, environment), []
    try:
        await session.check_backends(specs)
        if model:
            session.open_models([model], None)
        for spec in specs:
            traits = session.described[spec.label].traits
            bench = Bench(session.pool, spec, traits, session.extractor(model), own.settle)
            findings = await run_checks(bench)
            passed = not any(finding.status in failing for finding in findings)
            reports.append(CheckReport(spec.label, traits.mode, passed, findings))
    except Refused as refusal:
        raise InputError(str(refusal)) from None
    finally:
        await session.aclose()
    return reports


def check_each(keywords: dict[str, Any], *, only_one: bool = False) -> list[CheckReport]:
    """Check each backend that the keywords name. The CLI and the Python API both call this."""
    options = Options(CHECK_OPTIONS, keywords)
    shared = vars(options[CheckedBackendOptions])
    workers = min(options[CheckOptions].workers, 2)
    memory = BackendOptions(**shared, workers=workers, backend_concurrency=2)
    specs = plan_backends(memory)
    if not specs:
        raise InputError("Name a backend, such as --backend my_backend.py:MyClass.")
    if only_one and len(specs) > 1:
        raise InputError("check_backend takes one backend at one setting. Call it once for each.")
    return block_on(_check(specs, memory, options))


def as_json(reports: list[CheckReport]) -> dict[str, Any]:
    return {"format": 1, "passed": all(reports), "backends": [asdict(each) for each in reports]}


def check_backend(backend: Backends, **options: Unpack[types.CheckKeywords]) -> CheckReport:
    """`memtrap adapters check`. In a test: `assert report.passed, str(report)`."""
    return check_each({"backend": backend, **options}, only_one=True)[0]
