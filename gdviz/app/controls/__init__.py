"""The controls around the panels."""
