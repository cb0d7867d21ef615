"""These modules build and test gdviz for Windows. docs/installing.md says how."""
