"""These modules hold the window's export commands, and make thumbnails without stalling it."""
