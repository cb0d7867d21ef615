"""What changes while the window is open: the user's work, and how it is being looked at. No Qt."""
