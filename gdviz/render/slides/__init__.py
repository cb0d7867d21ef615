"""These modules lay out and paint the words of a lesson's page, on the screen and in exports alike."""
