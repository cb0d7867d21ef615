"""This package looks for the α, the start and the reading with which a descent reproduces a printout."""
