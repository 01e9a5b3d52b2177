"""The OpenAI-compatible server through which a backend reaches the memory model."""
