"""Judge: deterministic checks and the LLM judge."""
