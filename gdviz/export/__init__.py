"""These modules say what each export shows, and write its files. They know nothing of the window.

An export may run in a thread of its own. So it paints only on a QImage or into a file, never on a QPixmap.
"""
