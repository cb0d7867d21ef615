"""Writing a lesson, beside the live page."""
