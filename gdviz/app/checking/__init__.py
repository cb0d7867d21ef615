"""This package is the window's part of "Check my run": the dialog that asks, and the bar that answers."""
