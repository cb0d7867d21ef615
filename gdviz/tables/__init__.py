"""The one reader of tables, for the window and the command line alike. Start with read.py."""
