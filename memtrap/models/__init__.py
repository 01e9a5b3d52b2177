"""Answer: the chat protocol, its providers, and the wrappers for cache and cost."""
