"""These modules draw the marks that look different on a plot in three dimensions."""
