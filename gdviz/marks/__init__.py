"""This is the language in which panels speak to the renderer. It has no Qt and no pixels.

A mark is a small value that says what to draw, in the data's own units. `panel.py` says what a panel is.
"""
