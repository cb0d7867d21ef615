"""These modules make exercises from a scene, and work out their answers."""
