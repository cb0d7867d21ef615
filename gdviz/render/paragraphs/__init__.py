"""These modules break words and formulas into lines, and paint them. All wrapped text comes from here."""
