"""What is computed from a Scene: its runs, frames, curves, marks and worked step."""
