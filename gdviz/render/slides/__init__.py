"""The words of a page, laid out and painted: on screen and in exports alike."""
