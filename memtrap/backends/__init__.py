"""Retrieve: the backend contract, loading, and tracing and rendering memories."""
