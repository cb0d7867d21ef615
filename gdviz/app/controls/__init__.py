"""This package holds the controls around the panels: the sidebar, the caption and the timeline."""
