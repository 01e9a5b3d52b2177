"""Counts a run's readings and verdicts: metrics, statistics, causes and the summary."""
