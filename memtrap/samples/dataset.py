"""What a run records of a benchmark file."""

from collections.abc import Collection

from pydantic import BaseModel

from memtrap.samples import upstream


class DatasetInfo(BaseModel):
    """What a run records of one dataset. The hashes are of content, not of its spelling."""

    name: str
    path: str
    shipped: bool
    # It is a file of the --upstream checkout.
    official: bool = False
    # The version of each task that it has samples of.
    tasks: dict[str, int] = {}
    samples: int = 0
    filtered_out: int = 0
    file_hash: str = ""
    selection_hash: str = ""

    @property
    def full_size(self) -> int:
        """How many samples it has, or as a file of the checkout, should have."""
        own = self.samples + self.filtered_out
        return upstream.DATASETS[self.name].size if self.official else own


def is_official(datasets: Collection[DatasetInfo]) -> bool:
    """Whether some are an --upstream checkout's, and each of those has the official count."""
    return {d.samples + d.filtered_out == d.full_size for d in datasets if d.official} == {True}
