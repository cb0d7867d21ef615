"""These modules make exercises, and mark the answers to them."""
