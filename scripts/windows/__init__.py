"""Building and testing gdviz for Windows. docs/installing.md says how."""
