"""Numbers, runs and formulas put into words, for the window and the command line alike."""
