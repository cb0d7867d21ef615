"""How far the editor lets a page grow. A file that holds more still opens whole."""

MOST_BEATS = 100

# In characters.
LONGEST_LINE = 300  # a title, a headline or a label
LONGEST_CAPTION = 2_000
LONGEST_TEXT = 5_000  # a beat's points, or the speaker's notes
