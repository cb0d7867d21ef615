"""This package works out the shapes of J within a box: its contours, and the paths over its surface."""
