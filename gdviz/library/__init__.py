"""What `import gdviz` gives: descend(), check() and show(), and their results."""
