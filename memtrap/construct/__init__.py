"""Seeds to dialogues, and the quality gates."""
