"""These modules say in words what an analysis has found, for the window and the command line alike."""
