"""These modules find the formulas in a lesson's text, and turn their LaTeX into outlines."""
