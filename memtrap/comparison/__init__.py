"""Sets runs side by side: paired tests, baselines and the gate."""
