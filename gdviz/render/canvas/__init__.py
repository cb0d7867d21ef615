"""Painting shapes and text, the same on screen and in exports."""
