"""This package works out the shapes of J within a box: its contours and its surface."""
