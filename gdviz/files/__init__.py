"""This package reads and writes .gdviz files, preferences, pictures and CSV."""
