"""The key-value store."""

from memtrap.base.cache import Cache


def test_a_thread_that_outlives_the_run_finds_a_closed_cache_empty(caplog):
    cache = Cache(None)
    cache.put({"a": b"1"})
    assert cache.get(["a", "b"]) == {"a": b"1"}
    cache.close()
    cache.put({"b": b"2"})
    cache.remove(["a"])
    assert (cache.get(["a", "b"]), caplog.text) == ({}, "")
