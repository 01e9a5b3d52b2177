"""What torch needs around it on a GPU: full precision, and a plain word when memory runs out."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from memtrap.base.errors import RunStopped

# By its words, since torch raises several types for it, and loaders wrap those.
_FULL = re.compile(r"(CUDA|HIP|MPS)\b.*out of memory|CUBLAS_STATUS_ALLOC_FAILED")


class GpuFull(RunStopped):
    """A model, or the work that it was given, does not fit in the GPU's free memory."""


@contextmanager
def computing(model: str) -> Iterator[None]:
    import torch

    # Caches are shared between devices, so a GPU must not round to TF32, as some containers ask.
    # It is not set back, since another thread may be computing.
    torch.set_float32_matmul_precision("highest")
    try:
        yield
    except Exception as error:
        if not _FULL.search(str(error)):
            raise
        raise GpuFull(
            f'The GPU has too little free memory for "{model}" in fp32. Free some, or keep off an '
            'NVIDIA GPU with CUDA_VISIBLE_DEVICES="".'
        ) from None
