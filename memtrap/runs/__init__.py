"""The runner, its plans, its record store and its exports."""
