"""This package holds the window's dialogs and message boxes."""
