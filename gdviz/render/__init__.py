"""The renderer turns marks into pixels, in the same way for the screen and for every export."""
