"""Small widgets that know nothing of gradient descent."""
