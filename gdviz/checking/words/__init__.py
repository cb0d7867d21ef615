"""This package puts a check into words, for the window, the command line and Python alike."""
