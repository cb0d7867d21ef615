"""This package holds small widgets that know nothing of gradient descent."""
