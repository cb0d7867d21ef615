"""These modules set exercises for a whole class, and mark the class's answers."""
