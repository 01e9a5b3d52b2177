"""Starts and opens runs. Each keyword is a flag of the matching command, with _ for -."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Unpack, cast

from memtrap.api import types
from memtrap.api.apart import has_cases_beside, start_apart
from memtrap.api.stored_run import StoredRun, start
from memtrap.backends.spec import Backends
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, suggest
from memtrap.base.keywords import Options
from memtrap.base.options import COMMAND_OPTIONS, DataOptions
from memtrap.metrics.failures import Failure, failures
from memtrap.runs.estimate import Estimate
from memtrap.runs.export_layout import REPORT_FILE
from memtrap.runs.runner import Progress
from memtrap.runs.store import Store
from memtrap.suites.questions.from_a_run import FROM_A_RUN
from memtrap.suites.questions.planning import PLANNERS
from memtrap.suites.questions.suite import Questions

EVAL_MODES = ("no-memory", "with-memory", "retrieved", "combined")


class Run:
    """A stored run. Get one from `load_run`, or from a function that starts one."""

    def __init__(self, stored: StoredRun) -> None:
        self._stored, self._store = stored, stored.store

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @property
    def id(self) -> str:
        return self._store.manifest.id

    @property
    def path(self) -> Path:
        return self._store.path

    @property
    def cases(self) -> Run | None:
        """The run of your cases, if the call that gave this one ran them beside it."""
        return Run(self._stored.cases) if self._stored.cases else None

    def summary(self) -> types.Summary:
        """Every metric, as `--json` prints it."""
        return cast(types.Summary, self._stored.summary.model_dump(mode="json"))

    def failures(self) -> list[Failure]:
        """Each wrong answer with its cause; in a run without answers, each faulty retrieval."""
        return list(failures(self._store, self._stored.results))

    def report(self, path: str | Path | None = None) -> Path:
        """Write the run as one offline HTML page, by default report.html in its output folder."""
        file = self._store.output_dir / REPORT_FILE if path is None else Path(path)
        if file.is_dir() or file.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{file}: not the name of an HTML file. Name one such as report.html.")
        try:
            self._stored.write_report(file)
        except OSError as error:
            raise InputError(
                f"{file}: cannot write there ({error.strerror}). Choose another path."
            ) from None
        return file

    def export(
        self, output_dir: str | Path | None = None, cost_file: str | Path | None = None
    ) -> list[Path]:
        """Write the retrieved-memory, answer, verdict, cost and report files again."""
        folder = Path(output_dir or self._store.output_dir)
        return self._stored.export(folder, Path(cost_file) if cost_file else None)


def load_run(path: str | Path) -> Run:
    """Open a run's folder, or the latest run of an output folder."""
    return Run(StoredRun(Store.find(Path(path))))


def start_questions(
    command: str, keywords: Mapping[str, Any], progress: Progress | None = None, *earlier: Path
) -> StoredRun | Estimate:
    """Run, or estimate, a command. `earlier` is the run it starts from, and a file of answers."""
    planner = PLANNERS.get(command) or partial(
        FROM_A_RUN[command], Store.find(earlier[0]), *earlier[1:]
    )
    options = Options(COMMAND_OPTIONS[command], keywords)
    if command in ("retrieve", "run") and has_cases_beside(options[DataOptions]):
        each = partial(start_questions, command, progress=progress)
        return start_apart(command, each, options, keywords)
    suite = Questions(command, planner, options, *earlier[1:])
    return start(suite, options, Environment.load(), progress)


def _path(run: Run | str | Path) -> Path:
    return run.path if isinstance(run, Run) else Path(run)


def _whole_run(command: str, keywords: Mapping[str, Any], *earlier: Path) -> Run:
    if keywords.get("dry_run"):
        raise InputError("For a dry run, call memtrap.estimate with the same keywords.")
    stored = start_questions(command, keywords, None, *earlier)
    assert isinstance(stored, StoredRun)
    stored.raise_if_stopped()
    stored.raise_if_failed()
    return Run(stored)


def run(backend: Backends, **options: Unpack[types.RunKeywords]) -> Run:
    """`memtrap adapters run`. `backend` is a name, a class, a list of them, or a dict by label."""
    return _whole_run("run", {"backend": backend, **options})


def retrieve(backend: Backends, **options: Unpack[types.RetrieveKeywords]) -> Run:
    """`memtrap adapters retrieve`: retrieval alone, with no target model."""
    return _whole_run("retrieve", {"backend": backend, **options})


def evaluate(mode: str, **options: Unpack[types.EvaluateKeywords]) -> Run:
    """`memtrap eval MODE`: no-memory, with-memory, retrieved or combined."""
    if mode not in EVAL_MODES:
        raise InputError(f'Unknown mode "{mode}". {suggest(mode, EVAL_MODES)}')
    return _whole_run(mode, options)


def rejudge(run: Run | str | Path, **options: Unpack[types.RejudgeKeywords]) -> Run:
    """`memtrap eval rejudge`: a new run that judges the stored answers of `run`."""
    return _whole_run("rejudge", options, _path(run))


def reread(run: Run | str | Path, **options: Unpack[types.RereadKeywords]) -> Run:
    """`memtrap eval reread`: a new run that reads the retrievals of `run` with today's scoring."""
    return _whole_run("reread", options, _path(run))


def export_prompts(backend: Backends = (), **options: Unpack[types.PromptsKeywords]) -> Run:
    """`memtrap eval prompts`: writes prompts.jsonl in the output folder, and calls no target."""
    return _whole_run("prompts", {"backend": backend, **options})


def score_answers(
    run: Run | str | Path, answers: str | Path, **options: Unpack[types.AnswersKeywords]
) -> Run:
    """`memtrap eval answers`: a new run that judges a file of answers to the prompts of `run`."""
    return _whole_run("answers", options, _path(run), Path(answers))


def estimate(command: str = "run", **options: Unpack[types.EstimateKeywords]) -> types.Estimate:
    """`--dry-run` of run, retrieve or an eval mode: its calls, tokens and cost."""
    known = ("run", "retrieve", *EVAL_MODES)
    if command not in known:
        raise InputError(f'Unknown command "{command}". {suggest(command, known)}')
    result = start_questions(command, {**options, "dry_run": True})
    assert isinstance(result, Estimate)
    return cast(types.Estimate, result.model_dump(mode="json"))
