"""This package knows the slips that students make: the wrong descents of each, its words and its fix."""
