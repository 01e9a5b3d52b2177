"""Questions about a history."""
