"""This package lets the user write a lesson, beside the live page."""
