"""An edit makes one Scene from another. This package also makes them from arrays and options."""
