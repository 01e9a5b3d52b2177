"""Every option, declared once: each field is a flag of the CLI and a keyword of the Python API.

This module needs only the standard library, so that `memtrap --help` stays quick.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

T = TypeVar("T")


def flag(default: T, help: str, metavar: str | None = None, **rules: Any) -> T:
    """`least` is a lower bound; `commas` lets one value hold a list; `negated` adds --no-NAME."""
    return field(default=default, metadata={"help": help, "metavar": metavar, **rules})


@dataclass(frozen=True)
class UpstreamOptions:
    """Official benchmark"""

    upstream: Path | None = flag(
        None, "A MemTrapBench clone: its data, prompts, skill and rubrics.", "DIR"
    )


@dataclass(frozen=True)
class DataOptions(UpstreamOptions):
    """Samples"""

    dataset: tuple[str, ...] = flag(
        (),
        "See `data list`. Default: twins-v2 for adapters, else all the traps.",
        "NAME",
        commas=True,
    )
    benchmark: tuple[Path, ...] = flag(
        (), "Your cases, or a MemTrapBench, LoCoMo, LongMemEval or MemSyco-Bench file.", "PATH"
    )
    data_dir: Path | None = flag(None, "A folder of benchmark files, instead of ours.", "DIR")
    split: Literal["dev", "test"] | None = flag(None, "Only this split.")
    test_limit: int | None = flag(None, "Only the first N samples of each dataset.", "N", least=1)
    spread: int | None = flag(None, "Only N evenly spaced samples of each dataset.", "N", least=1)
    sample: tuple[str, ...] = flag((), "Only the sample, or the pair of twins, with this id.", "ID")


@dataclass(frozen=True)
class BackendOptions:
    """Memory"""

    backend: tuple[Any, ...] = flag(
        (), "name, module:Class or file.py:Class, after an optional label=. May repeat.", "SPEC"
    )
    option: tuple[str, ...] | dict[str, Any] = flag(
        (),
        "key=value for the backend; label.key=value with several. A repeated key is a sweep.",
        "KEY=VALUE",
    )
    backend_python: tuple[Path, ...] | dict[str, Path] = flag(
        (), "Run backends under another Python, after an optional label=.", "PATH"
    )
    top_k: tuple[int, ...] = flag(
        (),
        "Memories to retrieve (the task's: 10 or 5); 1,3,5 is a sweep.",
        "K",
        commas=True,
        least=1,
    )
    memory_tokens: tuple[int, ...] = flag(
        (),
        "Cap on the memory in a prompt (400 for twins); 100,400 is a sweep.",
        "N",
        commas=True,
        least=1,
    )
    memory_model: str | None = flag(None, "The model for backends that extract.", "MODEL")
    memory_temperature: float = flag(0.0, "Its temperature.", "T", least=0)
    memory_max_tokens: int = flag(4096, "Its token limit.", "N", least=1)
    memory_extra: str | dict[str, Any] | None = flag(None, "More fields for its requests.", "JSON")
    workers: int | None = flag(
        None, "Backend processes; 0 runs in this one, for a debugger.", "N", least=0
    )
    backend_concurrency: int | None = flag(
        None, "Histories at once per backend (1, unless it says more).", "N", least=1
    )
    backend_timeout: float = flag(300.0, "Seconds for one call to a backend.", "S", least=0.001)
    engine: Literal["local", "ray"] = flag("local", "Where backends run: here, or on a cluster.")
    ray_address: str | None = flag(
        None, "The Ray cluster (RAY_ADDRESS, or this machine's).", "HOST:PORT"
    )


@dataclass(frozen=True)
class ReaderOptions:
    """Reading memories"""

    reader_model: str | None = flag(
        None,
        "Reads twins' memories that are no copies (the memory or first target model).",
        "MODEL",
    )


@dataclass(frozen=True)
class StageOptions:
    """Why a pair was lost"""

    stages: bool = flag(
        True, "Read the backend's stored(), and search deeper where that is free.", negated=True
    )


@dataclass(frozen=True)
class MustPassOptions:
    """Testing"""

    must_pass: bool = flag(False, "No statistics: name each sample that fails, and exit 1 if any.")


@dataclass(frozen=True)
class FileOptions:
    """Retrieved memory"""

    retrieved_dir: Path | None = flag(None, "A folder of <dataset>.json files.", "DIR")
    retrieved: Path | None = flag(None, "One retrieved-memory file.", "FILE")
    retrieved_questions: bool = flag(
        False, "Ask the file's questions, even if most are not the benchmark's."
    )
    memory_tokens: tuple[int, ...] = flag(
        (), "Cap on the memory in a prompt (400 for twins).", "N", commas=True, least=1
    )
    baselines: bool = flag(False, "Also answer with no memory, for resistance and benefit.")


@dataclass(frozen=True)
class TargetOptions:
    """Target models"""

    target_models: tuple[str, ...] = flag(
        (), "Ids at the endpoint, or local:<hub id or folder>.", "MODEL...", commas=True
    )
    target_temperature: float = flag(0.0, "Their temperature.", "T", least=0)
    target_max_tokens: int | None = flag(
        None, "Their token limit (1024; 256 if local).", "N", least=1
    )
    target_extra: str | dict[str, Any] | None = flag(
        None, "More fields for their requests.", "JSON"
    )
    repeats: int = flag(1, "Ask everything N times.", "N", least=1)


@dataclass(frozen=True)
class PromptOptions:
    """Prompts"""

    prompt: Path | None = flag(None, "Your template for answers with retrieved memory.", "FILE")
    no_memory_prompt: Path | None = flag(None, "Your template for answers without it.", "FILE")
    brief: bool = flag(False, "Ask for one short sentence, in every condition.")


@dataclass(frozen=True)
class SkillOptions:
    """Skill"""

    skill: bool = flag(
        False, "Put the AdaptiveMem skill, on when to trust memory, before the prompt."
    )
    gating_prefix: Path | None = flag(None, "Your skill file; implies --skill.", "FILE")


@dataclass(frozen=True)
class ConditionOptions:
    """Conditions"""

    baselines: bool = flag(True, "Also answer with no memory, and without the skill.", negated=True)
    control_arms: bool = flag(False, "Add the skill alone, and unrelated memory of equal length.")
    explain: bool = flag(False, "Find the memories that flip each trapped answer.")


@dataclass(frozen=True)
class JudgeOptions:
    """Judging"""

    judge_model: str | None = flag(None, "An LLM judge, instead of the samples' checks.", "MODEL")
    judge_prompt: Path | None = flag(None, "Your rubric, instead of ours.", "FILE")
    placeholder: tuple[str, ...] = flag((), "Fill a template's {NAME} with FIELD.", "NAME=FIELD")
    pass_score: float | None = flag(
        None, "The mean score that passes, for rubrics that give only scores.", "X"
    )
    judge_temperature: float = flag(0.0, "The judge's temperature.", "T", least=0)
    judge_max_tokens: int = flag(2048, "Its token limit.", "N", least=1)
    judge_extra: str | dict[str, Any] | None = flag(None, "More fields for its requests.", "JSON")
    no_judge: bool = flag(False, "Collect answers without scoring them.")


@dataclass(frozen=True)
class AnswerOptions:
    """Answers made elsewhere"""

    model: str = flag("elsewhere", "The name under which tables show who answered.", "NAME")


@dataclass(frozen=True)
class CallOptions:
    """Calls and cost"""

    concurrency: int = flag(16, "Endpoint calls in flight.", "N", least=1)
    timeout: float = flag(120.0, "Seconds for one endpoint call.", "S", least=0.001)
    retries: int = flag(5, "Further tries after a passing fault.", "N", least=0)
    price: tuple[str, ...] = flag(
        (),
        "Dollars a million tokens: in, out and, if given, cached input.",
        "MODEL=IN,OUT[,CACHED]",
    )
    max_cost: float | None = flag(
        None, "Stop, resumably, before this many dollars.", "USD", least=0
    )
    cache_dir: Path | None = flag(None, "Where calls and embeddings are cached.", "DIR")
    no_cache: bool = flag(False, "Neither read nor write the cache.")


@dataclass(frozen=True)
class OutputOptions:
    """Run"""

    output_dir: Path | None = flag(
        None, "Default: results, or skill_results with the skill.", "DIR"
    )
    cost_file: Path | None = flag(None, "Default: cost.json in the output folder.", "FILE")
    resume: bool = flag(False, "Finish the folder's latest run, and retry its errors.")
    dry_run: bool = flag(False, "Estimate calls, tokens and cost; call no model.")


@dataclass(frozen=True)
class LayoutOptions:
    """Layout"""

    columns: tuple[str, ...] = flag(
        (), "Metrics, k, budget, memory_tokens, ingest, query, dimensions.", "NAME", commas=True
    )
    by: Literal["scenario"] | None = flag(None, "Spread the first metric over the scenarios.")
    intervals: Literal["full", "compact", "none"] = flag("full", "Compact leaves out the counts.")
    bold: bool = flag(False, "Set each column's best value in bold (Markdown and LaTeX).")
    published: bool = flag(False, "Add the MemTrapBench paper's rows, labelled as published.")


_RETRIEVING = (DataOptions, BackendOptions, ReaderOptions, StageOptions, MustPassOptions)
_ANSWERING = (TargetOptions, PromptOptions, JudgeOptions, CallOptions, OutputOptions)
COMMAND_OPTIONS: dict[str, tuple[type, ...]] = {
    "retrieve": (*_RETRIEVING, CallOptions, OutputOptions),
    "run": (*_RETRIEVING, SkillOptions, ConditionOptions, *_ANSWERING),
    "no-memory": (DataOptions, *_ANSWERING),
    "with-memory": (DataOptions, *_ANSWERING),
    "combined": (DataOptions, *_ANSWERING),
    "retrieved": (DataOptions, FileOptions, ReaderOptions, SkillOptions, *_ANSWERING),
    "prompts": (
        DataOptions,
        BackendOptions,
        SkillOptions,
        PromptOptions,
        CallOptions,
        OutputOptions,
    ),
    "answers": (AnswerOptions, UpstreamOptions, JudgeOptions, CallOptions, OutputOptions),
    "reread": (ReaderOptions, CallOptions, OutputOptions),
    "rejudge": (UpstreamOptions, JudgeOptions, CallOptions, OutputOptions),
}
