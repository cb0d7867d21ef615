"""These modules turn the bytes of a file into a grid of cells. recognition.py chooses among them."""
