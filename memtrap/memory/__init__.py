"""Retrieve: the backend contract, registry, embedder and workers."""
