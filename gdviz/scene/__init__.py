"""The values that say what is shown: scenes, pages, lessons and the built-in data."""
