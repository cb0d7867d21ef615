"""These modules make up the window: its state, its commands, its controls and its dialogs."""
