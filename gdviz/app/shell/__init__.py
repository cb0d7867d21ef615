"""The window's large parts: its main area, its files, and presenting."""
