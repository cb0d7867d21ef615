"""A canvas takes shapes and text in pixels, and keeps them as strokes that any QPainter can paint."""
