"""These widgets lay the panels out, show them, and pass them the pointer."""
