"""These modules project a plot that is seen in three dimensions, and find what its surface hides."""
