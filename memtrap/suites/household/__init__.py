"""The household memory-conflict suite: episodes, simulator, grader and agents."""
