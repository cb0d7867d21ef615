"""These modules draw a plot's axes, and the marks that stand between them."""
