"""Checking what a student's own program printed. It never runs their code. See docs/mathematics.md."""
