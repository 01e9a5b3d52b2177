"""Runs the construction steps, with the run's own model layer where a model is named."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, RunStopped
from memtrap.base.keywords import Options
from memtrap.base.notices import notice
from memtrap.base.options import BackendOptions, CallOptions, DataOptions
from memtrap.construct import assisted
from memtrap.construct.arrange import SHIPPED_ARRANGEMENT, arrange
from memtrap.construct.gate import Finding, inspect
from memtrap.construct.library import Library, load_filler, load_library
from memtrap.construct.options import GateOptions, GenerateOptions
from memtrap.construct.output import check_datasets, write_datasets
from memtrap.construct.seeds import Seed
from memtrap.construct.twins.filler import log_files, read_filler
from memtrap.construct.twins.sparse import HISTORY_TOKENS, build_twins
from memtrap.models.cached import Cached
from memtrap.models.chat import ModelError, ModelSettings
from memtrap.models.faults import Refused
from memtrap.models.registry import check_prices, model_settings
from memtrap.runs.session import Session
from memtrap.samples.schema import History, Sample
from memtrap.tasks.selection import Selection
from memtrap.tasks.twins.task import TWINS

T = TypeVar("T")
_REPLY_TOKENS = 4096
_WRITING_TEMPERATURE = 0.7


@dataclass(frozen=True)
class Built:
    samples: int
    findings: list[Finding]
    files: list[Path]


def passes(findings: Iterable[Finding]) -> bool:
    return all(finding.level == "warning" for finding in findings)


class _Builder:
    def __init__(self, options: Options, environment: Environment) -> None:
        calls, judge = options[CallOptions], options[GateOptions]
        generator = options[GenerateOptions].generator_model
        self._session = Session(BackendOptions(), calls, environment)
        self._judge = self._writer = None
        if judge.judge_model:
            self._judge = model_settings("judge", judge.judge_model, environment, 0, _REPLY_TOKENS)
        if generator:
            self._writer = model_settings(
                "target", generator, environment, _WRITING_TEMPERATURE, _REPLY_TOKENS
            )
        models = [model for model in (self._judge, self._writer) if model]
        check_prices(models, calls)
        if models:
            self._session.open_models(models, None)

    async def aclose(self) -> None:
        await self._session.aclose()

    async def _each(
        self,
        settings: ModelSettings,
        items: Iterable[T],
        do: Callable[[Cached, T], Awaitable[None]],
    ) -> None:
        async def jobs() -> AsyncIterator[T]:
            for item in items:
                yield item

        session, model = self._session, self._session.models[settings]
        await session.schedule(jobs(), lambda item: do(model, item), session.width([settings]))
        if reason := session.stop.reason:
            raise (InputError if isinstance(reason, Refused) else RunStopped)(str(reason))

    async def validate(self, histories: Iterable[History]) -> list[Finding]:
        """`histories` is read twice when there is a judge."""
        findings, judged = inspect(histories), []

        async def review(model: Cached, pair: tuple[History, Sample]) -> None:
            judged.extend(await assisted.review(model, *pair))

        if self._judge:
            await self._each(self._judge, ((h, s) for h in histories for s in h.samples), review)
        return findings + sorted(judged, key=lambda finding: (finding.dataset, finding.sample))

    async def _write_dialogues(
        self, writer: ModelSettings, library: Library
    ) -> tuple[Library, list[Finding]]:
        written, errors = {}, []

        async def write(model: Cached, seed: Seed) -> None:
            try:
                written[seed.id] = await assisted.write_dialogue(model, seed)
            except ModelError as error:
                errors.append(
                    Finding(
                        dataset=seed.dataset,
                        sample=seed.id,
                        level="error",
                        text=f"generator: {error}",
                    )
                )

        await self._each(writer, library.seeds, write)
        return replace(library, seeds=[written[name] for name in sorted(written)]), errors

    async def generate(self, options: GenerateOptions) -> Built:
        """Files are written only if every sample passes gate one."""
        library, errors = load_library(options.seeds), list[Finding]()
        if options.history_tokens or options.filler:
            if not library.twins:
                name = "--filler" if options.filler else "--history-tokens"
                raise InputError(f"{name} is for twins, and no seed is a twin's. Drop it.")
            library = replace(library, seeds=[])
        folder = options.output_dir or Path("data" if options == GenerateOptions() else "generated")
        if self._writer:
            # Nothing is built yet, but the datasets' names are known.
            names: list[str] = [seed.dataset for seed in library.seeds]
            names += ["helpful" for seed in library.seeds if seed.control]
            names += [TWINS.name] if library.twins else []
            check_datasets(dict.fromkeys(names, ()), folder, share_twins=True)
            library, errors = await self._write_dialogues(self._writer, library)
        for seed in library.seeds:
            if not seed.trap:
                raise InputError(
                    f'The seed "{seed.id}" has no "trap". Write one, or name a --generator-model.'
                )
        if errors:
            return Built(0, errors, [])
        if not options.seeds and options.seed != SHIPPED_ARRANGEMENT:
            notice(
                "The arrangement is new, but its questions and answers are public. "
                "For a hidden split, write --seeds."
            )
        datasets = arrange(library, options.seed)
        if library.twins:
            tokens = options.history_tokens or HISTORY_TOKENS
            filler = (
                read_filler(options.filler, tokens, library.twins)
                if options.filler
                else [[exchange] for exchange in load_filler(library)]
            )
            datasets[TWINS.name] = build_twins(library.twins, filler, options.seed, tokens)
        histories = [history for own in datasets.values() for history in own]
        check_datasets(datasets, folder, share_twins=True, inputs=log_files(options.filler))
        findings = await self.validate(histories)
        files = write_datasets(datasets, folder, share_twins=True) if passes(findings) else []
        return Built(sum(len(history.samples) for history in histories), findings, files)


async def generate(options: Options, environment: Environment) -> Built:
    async with aclosing(_Builder(options, environment)) as builder:
        return await builder.generate(options[GenerateOptions])


async def validate(options: Options, environment: Environment) -> Built:
    selection = Selection(options[DataOptions])
    async with aclosing(_Builder(options, environment)) as builder:
        findings = await builder.validate(selection)
    return Built(sum(dataset.samples for dataset in selection.datasets), findings, [])
