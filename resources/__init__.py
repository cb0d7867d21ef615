"""Data sets, lessons, formulas, translations and the icon."""
