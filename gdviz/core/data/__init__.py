"""This package holds tables of numbers, the examples taken from them, and their scaling."""
