"""What is shown, as immutable values, and everything computed from it. No Qt."""
