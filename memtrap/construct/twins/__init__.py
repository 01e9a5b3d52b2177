"""Builds twins from seeds, and checks their pairs."""
