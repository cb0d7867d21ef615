"""These modules find the tables in a grid, and tell the header and the body of each from other rows."""
