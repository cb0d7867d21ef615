"""Where gdviz keeps its own files, and what it does with an unexpected error."""
