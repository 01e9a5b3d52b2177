"""Twins: pairs of histories that differ only in whether a rule holds."""
