"""These widgets take a student's answers, and a lecturer's homework and marks."""
