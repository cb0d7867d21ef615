"""Making one Scene from another, or from a caller's arrays and options."""
