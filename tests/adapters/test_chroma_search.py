import numpy as np

from memtrap import Context, Turn
from memtrap_adapters.chroma import Chroma

VECTORS = np.random.default_rng(0).normal(size=(1040, 128)).astype(np.float32)
VECTORS /= np.linalg.norm(VECTORS, axis=1)[:, None]


class Lookup:
    """Random vectors, the hardest case for an approximate index."""

    def split(self, texts):
        return [[text] for text in texts]

    def embed(self, texts, query=False):
        return VECTORS[list(map(int, texts))]


def test_a_long_historys_top_k_is_the_exact_one():
    backend = Chroma(Context(Lookup(), None, "memtrap-long-history"))
    backend.ingest([Turn("user", str(index), index) for index in range(1000)])
    found = [[m.sources[0] for m in backend.retrieve(str(n), 10)] for n in range(1000, 1040)]
    backend.close()
    assert found == (-VECTORS[1000:] @ VECTORS[:1000].T).argsort()[:, :10].tolist()
