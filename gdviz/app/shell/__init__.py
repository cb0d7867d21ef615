"""These modules are the window's large parts: its main area, its files, its waiting, and presenting."""
