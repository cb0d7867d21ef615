"""These modules hold what changes while the window is open: the user's work, and how it is looked at.

None of them knows Qt.
"""
