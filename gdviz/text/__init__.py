"""These modules put numbers, runs and formulas into words, for the window and the command line alike."""
