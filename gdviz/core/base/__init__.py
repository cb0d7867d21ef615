"""This package holds what all the mathematics is made of: arrays, symbols and immutable records."""
