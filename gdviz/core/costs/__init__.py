"""This package holds the costs J that can be descended. objective.py says what they have in common."""
