"""The mathematics. Begin with gradient_descent.py."""
