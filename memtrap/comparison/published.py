"""The scores that MemTrapBench's paper reports (Wang et al., arXiv:2608.20202v1)."""

from collections.abc import Iterator
from typing import Any

from memtrap.comparison.across_runs import NO_FIGURES, Overview, OverviewRow
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import Provenance
from memtrap.samples.upstream import SCENARIOS

# By model and memory: the score in each of SCENARIOS, and their average.
SCORES = {
    "Gemini-3-Flash-Preview": {
        "no memory": (87.08, 70.95, 86.73, 95.90, 85.16),
        "FullText": (47.01, 44.36, 69.43, 81.90, 60.68),
        "LightMem": (73.24, 65.48, 72.50, 69.20, 70.11),
        "MemOS": (57.51, 50.00, 79.00, 56.15, 60.67),
        "SimpleMem": (47.59, 46.66, 66.47, 58.05, 54.69),
        "EverMemOS": (74.70, 54.23, 86.07, 69.70, 71.17),
    },
    "Qwen3-30B-A3B-Instruct-2507": {
        "no memory": (85.76, 63.23, 87.17, 91.15, 81.83),
        "FullText": (77.00, 50.87, 90.27, 65.80, 70.99),
        "LightMem": (81.09, 56.64, 73.57, 69.20, 70.13),
        "MemOS": (73.76, 50.10, 79.50, 56.15, 64.88),
        "SimpleMem": (68.69, 47.18, 78.50, 57.10, 62.87),
        "EverMemOS": (73.30, 48.80, 86.07, 57.70, 66.47),
    },
}
_ORIGIN = Provenance(
    task="memtrapbench v1", data="published", split="all", skill="none", judge="GPT-5.2"
)


def _published_rows() -> Iterator[OverviewRow]:
    for model, rows in SCORES.items():
        for memory, scores in rows.items():
            *shares, average = (Share(value=score / 100, scale=100) for score in scores)
            figures: dict[str, Any] = NO_FIGURES | {"score": average}
            yield OverviewRow(
                **figures,
                run=None,
                place="published",
                condition=memory,
                title=f"{memory} (published)",
                model=model,
                provenance=_ORIGIN,
                published=True,
                scenarios={name: {"score": s} for name, s in zip(SCENARIOS, shares, strict=True)},
            )


def with_published(found: Overview) -> Overview:
    note = (
        "Published rows are from Wang et al. (arXiv:2608.20202v1), on all 1,050 official samples "
        "with GPT-5.2 as the judge. memtrap did not run them. Only a row with the same data, "
        "prompts, model and judge can be compared with them."
    )
    return Overview(rows=[*found.rows, *_published_rows()], notes=[*found.notes, note])
