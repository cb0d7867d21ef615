"""These modules set the window's colours, sizes and language."""
