"""These modules deal with the computer itself: its folders, threads and screen saver, and crashes."""
