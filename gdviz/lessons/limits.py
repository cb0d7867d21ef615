"""These limits say how far the editor lets a page grow. A file that holds more still opens whole."""

MOST_BEATS = 100
MOST_WEEKS = 52

# These lengths count characters.
LONGEST_LINE = 300  # It limits a title, a headline or a label.
LONGEST_CAPTION = 2_000
LONGEST_TEXT = 5_000  # It limits a beat's points, or the speaker's notes.
