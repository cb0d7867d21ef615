"""Figures, animations and handouts."""
