import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap_adapters._batches import batches, pieces


@given(st.text("a .\n。猫🙂", max_size=200), st.integers(8, 40))
@pytest.mark.slow
def test_pieces_fit_and_lose_nothing(text, limit):
    parts = list(pieces(text, limit))
    assert "".join(parts) == text
    assert all(len(part.encode()) <= limit for part in parts)


@given(st.lists(st.integers(0, 12)), st.integers(1, 4))
def test_batches_fit_and_keep_the_order(sizes, most):
    found = list(batches(sizes, int, 10, most))
    assert [size for batch in found for size in batch] == sizes
    assert all(len(batch) == 1 or (1 < len(batch) <= most and sum(batch) <= 10) for batch in found)
