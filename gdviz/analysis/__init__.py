"""An Analysis is all that is computed from a Scene, and a Frame is one moment of it."""
