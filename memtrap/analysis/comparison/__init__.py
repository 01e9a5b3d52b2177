"""Is B better than A? Paired differences, baselines and the gate."""
