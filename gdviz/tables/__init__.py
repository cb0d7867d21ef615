"""This package is the one reader of tables, for the window and the command line alike.

Start with read.py, which takes a file through three stages:

1. formats/ turns the file's bytes into a grid, which is numbered rows of text cells.
2. layout/ finds a table among those rows, and tells its header from its body.
3. cells/ turns the text of each column into numbers.

The result is the ImportedTable of table.py, which chooses x and y among the columns.
"""
