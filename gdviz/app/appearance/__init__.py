"""Colours, sizes and language."""
