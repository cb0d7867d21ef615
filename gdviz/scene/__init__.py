"""This package holds the Scene, its parts, and the data and functions that come with gdviz."""
