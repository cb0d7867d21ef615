"""These modules turn the text of cells into numbers, whether it holds numbers, dates or two words."""
