"""These modules start Qt and set its language, which both the window and the exports need."""
