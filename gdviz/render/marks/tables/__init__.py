"""This package lays out, draws and scrolls every table, on the screen and in print."""
