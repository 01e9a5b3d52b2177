"""Load: the sample schema and the readers."""
