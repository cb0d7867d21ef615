"""The shapes of J: contours and surfaces, within a box."""
