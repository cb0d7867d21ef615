"""The widgets that lay panels out and show them."""
