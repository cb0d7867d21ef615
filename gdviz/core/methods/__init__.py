"""This package says how to descend: it has the update rules, batches, learning rates and settings."""
