"""This package holds the mathematics. Begin with gradient_descent.py."""
