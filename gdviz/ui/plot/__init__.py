"""What panels are built from: a canvas, axes, and the pictures that several of them share."""
