"""The sorter shows every page of the user's course, and moves, copies and deletes several at once."""
