"""These modules make the marks that several panels have in common."""
