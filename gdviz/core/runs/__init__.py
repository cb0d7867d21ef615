"""This package holds runs of descent that can be asked about any step, and their verdicts."""
