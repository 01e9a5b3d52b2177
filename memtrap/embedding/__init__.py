"""The shared, cached embedder."""

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
