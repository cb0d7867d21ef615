"""These modules draw each kind of mark on a canvas."""
