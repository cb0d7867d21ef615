"""How to descend: update rules, batches, learning rates, and the settings that choose them."""
