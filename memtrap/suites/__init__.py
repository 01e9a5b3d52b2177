"""What is played and how it is scored. Each package implements `runs.runner.Suite`."""
